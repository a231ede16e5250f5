/** Everyday English in small letters, with no punctuation. */
export const LETTER =
  'dear harry i have spent the last week in the archive at kew going through the boxes that jodie sent over from the ' +
  'embassy most of the papers are routine but one folder contains a series of letters between the quartermaster and a ' +
  'shipping agent in lisbon and i am now quite sure that they were used to move the stolen paintings out of the country ' +
  'the agent mentions six crates which were to be loaded at night and marked as machine parts and he asks that the ' +
  'usual payment be made through the bank in geneva';

const NAMES: Readonly<Record<string, string>> = {
  en: 'English',
  de: 'German',
  fr: 'French',
  es: 'Spanish',
  it: 'Italian',
  pt: 'Portuguese',
  nl: 'Dutch',
  la: 'Latin',
  pl: 'Polish',
  sv: 'Swedish',
  tr: 'Turkish',
  ru: 'Russian',
  uk: 'Ukrainian',
  el: 'Greek',
};

/** The built-in languages. Each has a pack, `models/<code>.model`. */
export const languages: readonly { readonly code: string; readonly name: string }[] = Object.freeze(
  Object.entries(NAMES).map(([code, name]) => Object.freeze({ code, name })),
);

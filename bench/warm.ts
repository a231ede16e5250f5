// The easiest texts, in a library that has already been used, beside the first release.
import { deepStrictEqual } from 'node:assert';
import { crack, encode } from 'codebreaker';
import { type Row, race } from './measure.js';
import { FIRST_RELEASE, releasedLibrary } from './released.js';

const SENTENCES = [
  'The key is under the flower pot.',
  'Meet me at the old bridge after sunset.',
  'we will leave the city before the first train arrives',
  'Nobody in the village could remember a winter as cold as this one.',
  'When you reach the top of the hill, turn left and follow the wall until you see a wooden gate.',
  'She had never been to the sea before, and she stood for a long time on the sand, watching the boats come home.',
  'The committee met on Tuesday to discuss the new library. After three hours they had agreed on the colour of the ' +
    'doors, but not on where the money would come from.',
  'It was late in the evening when the letter came. My father read it twice, put it in his pocket, and went out into ' +
    'the garden without a word. We did not learn what it said until many years later, when the house was being sold.',
];

const WARMING_ROUNDS = 50;

const FORMS: Record<string, (sentence: string, at: number) => string> = {
  'a Caesar': (sentence, at) => encode(sentence, 3 * at + 1),
  base64: (sentence) => btoa(sentence),
};

export async function* rows(): AsyncGenerator<Row> {
  const released = await releasedLibrary(FIRST_RELEASE);
  for (const [name, form] of Object.entries(FORMS)) {
    const texts = SENTENCES.map(form);
    const total = { ours: 0, theirs: 0 };
    for (const read of [crack, released.crack])
      for (let round = 0; round < WARMING_ROUNDS; round++)
        deepStrictEqual(
          texts.map((text) => read(text).text),
          SENTENCES,
        );
    // One call is brief enough that some run of it is not interrupted, even on a busy machine.
    for (const text of texts) {
      const { ours, theirs } = race(
        () => crack(text),
        () => released.crack(text),
      );
      total.ours += ours;
      total.theirs += theirs;
    }
    const work = `\`crack\`, warm, ${name} of each of ${texts.length} sentences of 25 to 200 letters`;
    yield { work, beside: `\`${FIRST_RELEASE}\``, ...total };
  }
}

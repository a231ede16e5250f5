// The texts that the odds in an unsolved verdict are fitted on: the kinds that the order knows, and those not written in A–Z.
import { asPrinted, clubPuzzles, Library, Setter } from '../eval/setter.js';
import { Dice, lettersOf, readCorpus, withoutAccents } from '../eval/texts.js';
import { builtIn } from '../src/ciphers/built-in.js';
import { encode } from '../src/ciphers/codec.js';
import { upTo } from '../src/numbers.js';
import { resolveAlphabet } from '../src/text/alphabet.js';
import { drawCase, KINDS } from './order-cases.js';

export interface Source {
  /** A kind of the order by its place, a cipher by its name, or `none`. */
  kind: number | string;
  weight: number;
  isNoise: boolean;
  draw(setter: Setter, letters: number): string;
}

const LETTERS = { least: 30, most: 600 };
const PUZZLES = await clubPuzzles();
const IN_OTHER_SIGNS = [
  ...['polybius', 'seriatedpolybius', 'nihilist', 'adfgx', 'adfgvx', 'symbols', 'homophonic', 'acahomophonic'],
  ...['checkerboard', 'straddling', 'monomedinome', 'grandpre', 'pollux', 'morbit'],
];

function inOtherSigns(cipher: string): Source {
  const puzzles = PUZZLES.filter((puzzle) => puzzle.cipher === cipher);
  const { weight, randomKey } = builtIn.get(cipher);
  function draw(setter: Setter, letters: number): string {
    const { dice } = setter;
    if (puzzles.length > 0 && dice.between(0, 1) === 0) return setter.set(dice.pick(puzzles), letters).ciphertext;
    const key = randomKey((bound) => dice.between(0, bound - 1), resolveAlphabet());
    const coded = encode(dice.between(0, 2) === 0 ? setter.words(letters) : setter.joined(letters), { cipher, key });
    return /^(\w\w ?)+$/.test(coded) && dice.between(0, 2) === 0 ? asPrinted(coded) : coded;
  }
  return { kind: cipher, weight, isNoise: false, draw };
}

const bytesOf = (dice: Dice, count: number): Buffer => Buffer.from(upTo(count).map(() => dice.between(0, 255)));

const xor: Source = {
  kind: 'xor',
  weight: builtIn.get('xor').weight,
  isNoise: false,
  draw(setter, letters) {
    const { dice } = setter;
    const key = `0x${bytesOf(dice, dice.pick([1, dice.between(2, 12), dice.between(13, 64)])).toString('hex')}`;
    return encode(setter.words(letters), [{ cipher: dice.pick(['hex', 'base64']) }, { cipher: 'xor', key }]);
  },
};

/** Modern ciphers, book ciphers, pads of digits and all else that we lack. The weights are estimates. */
const NOISE: [weight: number, draw: (dice: Dice, length: number) => string][] = [
  [16, (dice, length) => bytesOf(dice, length).toString(dice.pick(['hex', 'base64'] as const))],
  [
    4,
    (dice, length) => {
      const digits = upTo(2 * length).map(() => dice.between(0, 9));
      return dice.pick([String, asPrinted, (text: string) => asPrinted(text, 2)])(digits.join(''));
    },
  ],
  [
    4,
    (dice, length) => {
      const most = dice.pick([9, 26, 50, 99, 255, 999]);
      return Array.from({ length }, () => dice.between(1, most)).join(dice.pick([' ', ', ', '-']));
    },
  ],
  [
    2,
    (dice, length) => {
      const signs = dice.shuffled('!#$%&()*+<=>?@[]^{|}~ABCDEFGHIJKLMNOPQRSTUVWXYZ').slice(0, dice.between(2, 40));
      return Array.from({ length }, () => dice.pick(signs)).join('');
    },
  ],
];

export const SOURCES: Source[] = [
  ...KINDS.map((kind, place) => ({
    kind: place,
    weight: kind.weight,
    isNoise: kind.solvers.length === 0,
    draw: (setter: Setter, letters: number) => drawCase(setter, kind, letters),
  })),
  ...IN_OTHER_SIGNS.map(inOtherSigns),
  xor,
  ...NOISE.map(([weight, draw]) => ({
    kind: 'none',
    weight,
    isNoise: true,
    draw: ({ dice }: Setter, letters: number) => draw(dice, letters),
  })),
];

/** The text of a source in one round. It is the same in every run. */
export function casesFrom(corpora: string): (source: number, round: number) => string {
  const library = new Library(withoutAccents(readCorpus(corpora, 'en', 'train').slice(0, 1_000_000)));
  return (source, round) => {
    const setter = new Setter(new Dice(`${source} in round ${round}`), library);
    for (;;) {
      const share = setter.dice.between(0, 999) / 1000;
      const letters = Math.round(LETTERS.least * (LETTERS.most / LETTERS.least) ** share);
      try {
        const text = SOURCES[source].draw(setter, letters);
        if (lettersOf(text).length >= LETTERS.least || typeof SOURCES[source].kind === 'string') return text;
      } catch {
        // A club's puzzle may have no key for this length.
      }
    }
  };
}

// Vigenère over keyed alphabets, in the four forms of the American Cryptogram Association. The cipher alphabet slides under
// the plain one until the next letter of the indicator word stands under one agreed plain letter.
import { type Field, optional } from '../../keys/field.js';
import { capitalsAt, FOR_ALPHABET, keyedAlphabet, keyword } from '../../keys/letters.js';
import { inverseOf, modulo } from '../../numbers.js';
import type { Cipher } from '../definition.js';
import { keystreamCipher } from './keystream.js';

/** Which of the key's keywords makes each alphabet. One that has none is straight. */
export interface Keying {
  plain?: number;
  cipher?: number;
}

export const QUAGMIRES = {
  quagmire1: { plain: 0 },
  quagmire2: { cipher: 0 },
  quagmire3: { plain: 0, cipher: 0 },
  quagmire4: { plain: 0, cipher: 1 },
} as const;

export type QuagmireName = keyof typeof QUAGMIRES;

/** The plain letter that the indicator stands under, unless the key names one. The ACA's four examples all follow this. */
export function usualAnchor(keying: Keying, plain: ArrayLike<number>): number {
  return keying.cipher === undefined ? 0 : plain[0];
}

const word = keyword();

const anchor: Field<number> = {
  type: 'text',
  label: 'Under the letter',
  description: 'the plain letter that it stands under',
  example: '',
  parse(text, context) {
    const letters = word.parse(text, context);
    return letters?.length === 1 ? letters[0] : undefined;
  },
  print: (letter, { alphabet }) => capitalsAt([letter], alphabet),
};

function quagmire<const Name extends QuagmireName>(facts: {
  name: Name;
  title: string;
  description: string;
}): Cipher<Name> {
  const keying: Keying = QUAGMIRES[facts.name];
  const keywordOf = (alphabet: string, example: string): Field<number[]> =>
    keyword({ ...FOR_ALPHABET, label: `Keyword of ${alphabet}`, description: `the keyword of ${alphabet}`, example });
  const keywords: Record<string, Field<number[]>> = keying.cipher === 1
    ? { plain: keywordOf('the plain alphabet', 'GARDEN'), cipher: keywordOf('the cipher alphabet', 'WINTER') }
    : { keyword: keywordOf('the alphabet', 'GARDEN') };
  const indicator = keyword({ label: 'Indicator', description: 'the indicator word' });
  const fields = { ...keywords, indicator, anchor: optional(anchor, undefined) };
  return keystreamCipher({ ...facts, fields, split: (text) => text.split(',') }, (direction, key, alphabet) => {
    const words = Object.keys(keywords).map((name) => (key as Record<string, unknown>)[name] as number[]);
    const [plain, cipher] = [keying.plain, keying.cipher].map((which) =>
      keyedAlphabet(which === undefined ? [] : words[which], alphabet.size),
    );
    const [plainPlaces, cipherPlaces] = [inverseOf(plain), inverseOf(cipher)];
    const slides = key.indicator.map(
      (letter) => cipherPlaces[letter] - plainPlaces[key.anchor ?? usualAnchor(keying, plain)],
    );
    return {
      convert: (letter, position) =>
        direction === 'encode'
          ? cipher[modulo(plainPlaces[letter] + slides[position % slides.length], alphabet.size)]
          : plain[modulo(cipherPlaces[letter] - slides[position % slides.length], alphabet.size)],
      keyAt: (position) => capitalsAt([key.indicator[position % slides.length]], alphabet),
      period: slides.length,
    };
  });
}

export const quagmire1: Cipher<'quagmire1'> = quagmire({
  name: 'quagmire1',
  title: 'Quagmire I',
  description: 'Vigenère with a keyed plain alphabet.',
});

export const quagmire2: Cipher<'quagmire2'> = quagmire({
  name: 'quagmire2',
  title: 'Quagmire II',
  description: 'Vigenère with a keyed cipher alphabet.',
});

export const quagmire3: Cipher<'quagmire3'> = quagmire({
  name: 'quagmire3',
  title: 'Quagmire III',
  description: 'Vigenère with one keyed alphabet on both sides: the keyed Vigenère of Kryptos.',
});

export const quagmire4: Cipher<'quagmire4'> = quagmire({
  name: 'quagmire4',
  title: 'Quagmire IV',
  description: 'Vigenère with two different keyed alphabets.',
});

// The fields that have few values: numbers, choices and options.
import { range } from '../numbers.js';
import type { Field, Key, Wording } from './field.js';

/** The integers of a text such as "-3" or "5,8"; none if it holds anything else. */
export function integersOf(text: Key): number[] {
  const parts = String(text)
    .trim()
    .replaceAll('−', '-')
    .split(/[\s,]+/);
  return parts.every((part) => /^[-+]?\d{1,15}$/.test(part)) ? parts.map(Number) : [];
}

type Pricing<Value> = Pick<Field<Value>, 'draw' | 'bits' | 'values'>;

interface IntegerParts extends Wording, Pricing<number>, Pick<Field<number>, 'lengthOf'> {
  /** The bounds of what may be written. */
  least?: number;
  most?: number;
  /** What is searched and drawn, with equal chances, unless the other parts say more. */
  searched?: readonly [first: number, last: number];
}

export function integer({ least = -Infinity, most = Infinity, searched, ...parts }: IntegerParts): Field<number> {
  const { values = searched && (() => range(...searched)) } = parts;
  return {
    type: 'integer',
    label: 'Number',
    description: 'a whole number',
    example: '',
    parse(text, { written }) {
      const [value, extra] = String(written) === text && typeof written === 'number' ? [written] : integersOf(text);
      return value >= least && value <= most && extra === undefined ? value : undefined;
    },
    print: String,
    ...(searched && {
      draw: (random) => searched[0] + random(searched[1] - searched[0] + 1),
      bits: () => Math.log2(searched[1] - searched[0] + 1),
    }),
    ...parts,
    values,
  };
}

/** "a, b or c" */
export function listed(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words[0];
}

/** One of some words, which are in small letters. Each is searched, and as likely as any other, unless the parts say more. */
export function choice<const Word extends string>(words: readonly Word[], parts: Wording & Pricing<Word>): Field<Word> {
  return {
    type: 'choice',
    label: 'Form',
    description: listed(words),
    example: words[0],
    choices: words.map((word) => ({ word, description: word })),
    parse: (text) => words.find((word) => word === text.trim().toLowerCase()),
    print: String,
    draw: (random) => words[random(words.length)],
    bits: () => Math.log2(words.length),
    values: () => words,
    ...parts,
  };
}

/**
 * A word that may end a key, given with what each word means. The first is the usual one, and is mostly the empty word.
 * Only that is searched and drawn, unless the parts say more.
 */
export function option<const Word extends string>(
  label: string,
  meanings: Readonly<Record<Word, string>>,
  parts: Pricing<NoInfer<Word>> = {},
): Field<Word> {
  const named = Object.keys(meanings).filter((word) => word !== '') as Word[];
  // An object lists words that are numbers before all others.
  const words = '' in meanings ? ['' as Word, ...named] : named;
  return {
    type: 'option',
    label,
    description: named.length > 1 ? listed(named) : `${named[0]}, or none`,
    example: named[0],
    choices: words.map((word) => ({ word, description: meanings[word] })),
    absent: { value: words[0] },
    parse: (text) => text as Word,
    print: String,
    ...parts,
  };
}

// What a ciphertext costs under a key that is given as the texts of its fields. It works for any cipher, by its own `decode`.

import type { Cipher } from '../../ciphers/definition.js';
import { squareNamesIn } from '../../ciphers/square/several.js';
import type { Key } from '../../ciphers/types.js';
import type { Value } from '../../ciphers/value.js';
import { unlessRefused } from '../../errors.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Texts } from '../../keys/format.js';
import { JOINED } from '../../model/style.js';
import type { Alphabet } from '../../text/alphabet.js';
import { type CribReward, cribReward } from '../crib.js';
import type { Hints, Problem } from '../solver.js';

/** So many characters of a plaintext are scored: to pick from a list, and to anneal. */
export const SCORED = { listed: 96, annealed: 320 } as const;
/** Where letters are written as numbers or codes, a plain one takes up to so many characters. */
const MOST_GROWTH = 6;
/** In milliseconds: for each key, for each square in it, and for each character that it decodes. */
const KEY_WORK = { fixed: 0.006, square: 0.008, character: 0.00004 };
/** In milliseconds, for each word of a list and each cipher. */
const KEYWORD_WORK = 0.03;
/** Where no cipher is named, a list of up to so many words is tried for all that take one, and a longer for the likeliest. */
const UNNAMED = { words: 2000, all: 50, likeliest: 4 };
/** Costs are counted from that of random letters, so that a key gains nothing by giving fewer. */
const RANDOM_LETTER_BITS = 4.7;
/** For each character that is neither a letter nor a single break. */
const SIGN_BITS = 1;

/** As much of the ciphertext as it takes to give so many characters. */
function partOf({ scope, keeps, reads }: Cipher, { value, whole, head }: Problem, scored: number): Value {
  if (reads === 'bytes') return value.slice(0, scored);
  if (scope === 'whole') return whole;
  return head.slice(0, keeps === 'layout' || !/\d/.test(head) ? scored : MOST_GROWTH * scored);
}

export function keyWork(cipher: Cipher, problem: Problem, scored: number): number {
  const squares = squareNamesIn(cipher.format.fields).length;
  return KEY_WORK.fixed + KEY_WORK.square * squares + KEY_WORK.character * partOf(cipher, problem, scored).length;
}

/** The work that a call gets for a list of keywords: enough to go through it for each cipher that it is tried for. */
export function keywordsWork({ keywords }: Hints, isNamed: boolean): number {
  const count = keywords?.count ?? 0;
  return KEYWORD_WORK * (isNamed ? count : UNNAMED.all * Math.min(count, UNNAMED.words) + UNNAMED.likeliest * count);
}

export function keyOf({ format }: Cipher, texts: Texts): Key {
  const key = format.join(texts);
  return format.info?.type === 'integer' && key !== null ? Number(key) : key;
}

const UTF8 = new TextDecoder();

export class Reader {
  private readonly part: Value;
  private readonly quadgrams: number;
  private readonly reward: CribReward;

  constructor(
    private readonly cipher: Cipher,
    private readonly problem: Problem,
    private readonly alphabet: Alphabet,
    private readonly scored: number,
  ) {
    const { language, hints } = problem;
    this.part = partOf(cipher, problem, scored);
    this.quadgrams = language.kernel.run.tableOf(language.gramTables(JOINED), 4);
    this.reward = cribReward(language.speller, hints.cribs);
  }

  /** In bits, by quadgrams. Infinite for a key that the cipher refuses. */
  bitsOf(key: Key): number {
    const decoded = unlessRefused(() => this.cipher.decode(this.part, key, this.alphabet));
    if (decoded === undefined) return Number.POSITIVE_INFINITY;
    const start =
      typeof decoded === 'string' ? decoded.slice(0, 2 * this.scored) : UTF8.decode(decoded.subarray(0, this.scored));
    const { kernel, speller } = this.problem.language;
    const { text } = kernel;
    const symbols = speller.forWords(start, JOINED, text);
    let letters = 0;
    for (let i = 0; i < symbols; i++) if (text[i] !== 0) text[letters++] = text[i];
    const signBits = this.cipher.reads === 'bytes' ? SIGN_BITS * (start.length - symbols) : 0;
    const gramBits = kernel.run.gramsCost(this.quadgrams, letters) / COST_PER_BIT;
    return gramBits - RANDOM_LETTER_BITS * letters + signBits - this.reward(text, letters);
  }
}

// One key for rows that must each come out by themselves, as those of a table do.

import { decode } from '../../ciphers/codec.js';
import { catalogueFor } from '../../ciphers/plugins/index.js';
import { cribForm } from '../../solvers/crib.js';
import type { BatchResult } from '../crack.js';
import { crackAsync } from '../crack.js';
import type { CrackOptions, CrackResult } from '../types.js';
import { isPiecewise } from './ciphers.js';
import { unreadAmong } from './proofread.js';

export interface CrackedRows {
  /** Less its texts and alternatives. */
  result: CrackResult;
  /** The plaintext of the next row. */
  read(text: string): string;
}

/** Rows under a layer are usually encoded one by one. Undefined unless decoding them so gives the same letters. */
function readingsApart(
  texts: readonly string[],
  { steps, text }: CrackResult,
  options: CrackOptions,
): string[] | undefined {
  try {
    const rows = texts.map((row) => decode(row, steps, options));
    const isSame = (order: string[]): boolean => cribForm(order.join('')) === cribForm(text);
    return isSame(rows) || isSame(rows.toReversed()) ? rows : undefined;
  } catch {
    return undefined;
  }
}

/** Rows under another key cast doubt on the best key, so that is judged again on the rows that it reads. */
async function crackMost(texts: readonly string[], options: CrackOptions): Promise<BatchResult> {
  const found = await crackAsync(texts, options);
  if (found.status === 'solved' || found.stopped || !isPiecewise(catalogueFor(options), found.steps)) return found;
  const pieces = texts.map((coded) => ({ coded, text: decode(coded, found.steps, options), language: found.language }));
  const unread = unreadAmong(pieces, options);
  const read = texts.filter((_, at) => !unread[at]);
  if (read.length === 0 || read.length === texts.length) return found;
  const again = await crackAsync(read, options);
  return again.status === 'solved' && JSON.stringify(again.steps) === JSON.stringify(found.steps) ? again : found;
}

/** The key that reads the most rows. `unreadAmong` tells which rows it does not read. */
export async function crackRows(texts: readonly string[], options: CrackOptions): Promise<CrackedRows> {
  const found = await crackMost(texts, { ...options, stretches: false });
  const { messages, spaced: _, parts: __, ...rest } = found;
  const result = { ...rest, text: '', alternatives: [] };
  if (isPiecewise(catalogueFor(options), result.steps))
    return { result, read: (text) => decode(text, result.steps, options) };
  const rows = readingsApart(texts, found, options) ?? messages;
  if (rows.length !== texts.length) {
    const diagnosis = {
      tried: [found.cipher],
      looksLike: 'Its rows decode only when joined; read it as text, not as a table.',
    };
    return { result: { ...result, status: 'unsolved', confidence: 0, diagnosis }, read: () => '' };
  }
  let next = 0;
  return { result, read: () => rows[next++] };
}

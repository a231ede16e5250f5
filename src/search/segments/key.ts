// A key as the model of a paste knows it.
import type { Catalogue } from '../../ciphers/catalogue.js';
import { JOINT, type Range } from '../../ciphers/clear.js';
import { tryDecoding } from '../../ciphers/steps.js';
import type { Step } from '../../ciphers/types.js';
import type { Style } from '../../model/style.js';
import { PRICES, SEGMENT_PRICES } from '../../prices.js';
import type { Hypothesis } from '../ranking.js';
import { annotationsOf, stepsOf } from '../result.js';
import type { CrackResult } from '../types.js';
import { canShare, isRead } from './assemble.js';
import type { Coded, Paste, Path, Voice } from './paste.js';
import { joined, type Trial } from './trial.js';

/** Some steps, as an account of some stretches. */
export interface Key extends Coded, Voice {
  steps: Step[];
  style: Style;
  /** The search that found it, and its result then. One that is unsolved only shows where to search again. */
  trial: Trial;
  result: CrackResult;
  isFitted: boolean;
  /** Its solver has seen to it that its reading holds nothing more. */
  isConclusive?: boolean;
  /** What its reading costs at most as noise, for having been unpacked. */
  packedBits: number;
  /** Where it has a character for each of the text's: what it makes of the text from `offset` on. */
  aligned?: { reading: string; offset: number };
  /** Otherwise: its one stretch, and what it makes of that, as a paste of its own. */
  range?: Range;
  inner?: Paste<Key>;
  /** Its reading costs about as much as its stretch does as noise, so what passes for a note in it may be there by chance. */
  mayBeChance?: boolean;
  /** It holds nothing that looks unread, and leaves nothing out. */
  isClean: boolean;
}

export function isLetterwise(catalogue: Catalogue, steps: readonly Step[]): boolean {
  return steps.every(({ cipher, clear }) => clear === undefined && catalogue.get(cipher).scope === 'letter');
}

/** How many characters of a text the first of the steps passes over, as it does a comment. */
export function ignoredBy(catalogue: Catalogue, [first]: readonly Step[], text: string): number {
  const definition = first && catalogue.get(first.cipher);
  return definition?.kind === 'layer' ? (definition.ignoredIn?.(text) ?? 0) : 0;
}

/** What the steps make of each stretch, with their key running on. Undefined unless each keeps its length. */
export function readTogether(
  catalogue: Catalogue,
  text: string,
  ranges: readonly Range[],
  steps: readonly Step[],
): string[] | undefined {
  const decoded = tryDecoding(catalogue, joined(text, ranges), steps);
  if (typeof decoded !== 'string') return undefined;
  const pieces = ranges.length === 1 ? [decoded] : decoded.split(JOINT);
  return pieces.length === ranges.length && pieces.every(({ length }, i) => length === ranges[i][1] - ranges[i][0])
    ? pieces
    : undefined;
}

export function keyOf(trial: Trial, hypothesis: Hypothesis, result: CrackResult): Key {
  const { node, bits, scale, skipped, verdict, isFitted } = hypothesis;
  const stepBits = (bits - skipped * PRICES.skippedCharacter) / scale - verdict.bits;
  return {
    steps: isRead(result) ? result.steps : stepsOf(hypothesis),
    stepBits,
    standing: 'new',
    language: verdict.saved > 0 ? verdict.language : null,
    style: verdict.style,
    isJoined: verdict.style.isJoined,
    trial,
    result,
    isFitted,
    packedBits: node.packedBits,
    isClean: true,
  };
}

/** The same key on all of its trial's text, with the result that it gives there. Undefined if it cannot decode that. */
export function withNothingClear(key: Key): Key | undefined {
  const { catalogue, text: coded } = key.trial;
  const steps = key.steps.map(({ clear: _clear, ...step }) => step);
  const text = tryDecoding(catalogue, coded, steps);
  if (typeof text !== 'string') return undefined;
  const { spaced: _spaced, coordinates: _coordinates, ...result } = key.result;
  const annotations = isRead(result) ? annotationsOf(catalogue, text, steps, key) : {};
  return { ...key, steps, result: { ...result, text, steps, ...annotations, alternatives: [] } };
}

/** The stretches of each key on a path. */
export function usesOf({ segments }: Path<Key>): Map<Key, Range[]> {
  const uses = new Map<Key, Range[]>();
  for (const { owner, range } of segments) {
    if (typeof owner === 'string') continue;
    if (!uses.has(owner)) uses.set(owner, []);
    uses.get(owner)?.push(owner.range ?? range);
  }
  return uses;
}

/** Whether no search stands behind a key, or its steps would not give just these stretches the text that was weighed. */
export function isLoose(text: string, { aligned, steps, result, trial }: Key, ranges: readonly Range[]): boolean {
  const { catalogue } = trial;
  if (aligned === undefined) return false;
  const sets = canShare(catalogue, steps) ? [ranges] : ranges.map((range) => [range]);
  const isAsWeighed = (some: readonly Range[]): boolean | undefined =>
    readTogether(catalogue, text, some, steps)?.every((piece, i) =>
      aligned.reading.startsWith(piece, some[i][0] - aligned.offset),
    );
  return !isRead(result) || !sets.every(isAsWeighed);
}

/** By how many bits a key's segments are ahead of their being clear text, once the key is paid for in full. */
export function leadOf(paste: Paste<Key>, { segments }: Path<Key>, key: Key): number {
  const cutBits = paste.cuts.bits;
  let lead = key.standing === 'known' ? SEGMENT_PRICES.borrowedKey - paste.openingBits - key.stepBits : 0;
  for (const [i, { owner, range, units, bits }] of segments.entries()) {
    if (owner !== key) continue;
    const [before, after] = [segments[i - 1], segments[i + 1]].map((each) => each?.owner === 'clear');
    lead += paste.as('clear', range).bits - bits + (before ? 0 : cutBits[units[0]]) - (after ? cutBits[units[1]] : 0);
  }
  return lead;
}

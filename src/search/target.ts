import { cipheredRanges } from '../ciphers/clear.js';
import type { Step } from '../ciphers/types.js';
import { takeOutCodes } from '../model/codes.js';
import { composed } from '../model/letters.js';
import { type Profile, profileOf } from '../model/profile.js';
import { type Style, stylesOf } from '../model/style.js';
import type { Stage } from './stage.js';

/** A stage, and which part of it is taken to be enciphered. */
export interface Target {
  stage: Stage;
  clear?: Step['clear'];
  /** The cost of naming that part. */
  bits: number;
  whole: string;
  sample: string;
  head: string;
  profile: Profile;
  styles: Style[];
  hasCodes: boolean;
}

const CLEAR_BITS = 1;
const CLEAR_SIGNS: Readonly<Record<NonNullable<Step['clear']>, RegExp>> = {
  brackets: /\[[^[\]\r\n]*\]/,
  wrapper: /\{[^{}\r\n]+\}/,
};

/** The ways in which part of a text could be in the clear. */
export function clearsIn(text: string): NonNullable<Step['clear']>[] {
  return (['wrapper', 'brackets'] as const).filter((clear) => CLEAR_SIGNS[clear].test(text));
}

/** The ciphers pass over a BOM, so it parts the stretches without counting as a character. */
function cipheredPart(text: string, clear: Step['clear']): string {
  return cipheredRanges(text, clear)
    .map(([start, end]) => text.slice(start, end))
    .join('\ufeff');
}

/** One UTF-16 unit for each letter. One that has no composed form is in no alphabet. */
function forSolvers(text: string): string {
  return composed(text).replace(/[^\s\d!-@][\u0300-\u036f]+/g, '\ufffd');
}

function targetOf(stage: Stage, clear?: Step['clear']): Target {
  const sample = forSolvers(cipheredPart(stage.sample, clear));
  return {
    stage,
    clear,
    bits: clear === undefined ? 0 : CLEAR_BITS,
    whole: cipheredPart(stage.text, clear),
    sample,
    head: stage.isSampled ? forSolvers(cipheredPart(stage.head, clear)) : sample,
    profile: profileOf(sample),
    styles: stylesOf(sample),
    hasCodes: takeOutCodes(sample) !== undefined,
  };
}

export function targetsOf(stage: Stage): Target[] {
  const all = targetOf(stage);
  const lettersOf = ({ profile }: Target): number => profile.scripts.reduce((sum, { letters }) => sum + letters, 0);
  const partial = clearsIn(stage.sample).map((clear) => targetOf(stage, clear));
  return [all, ...partial.filter((target) => lettersOf(target) > 0 && lettersOf(target) < lettersOf(all))];
}

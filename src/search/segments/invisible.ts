// A text is searched as it looks. This gives the readings back to the text as it is.
import type { Catalogue } from '../../ciphers/catalogue.js';
import { tryDecoding } from '../../ciphers/steps.js';
import { visibleForm } from '../../text/invisible.js';
import type { CrackResult, Reading } from '../types.js';

/** Where the steps pass over invisible characters by themselves, those stay. Otherwise the first step drops them. */
function restored<R extends Reading>(catalogue: Catalogue, text: string, reading: R): R {
  const decoded = tryDecoding(catalogue, text, reading.steps);
  if (typeof decoded === 'string' && visibleForm(decoded) === visibleForm(reading.text))
    return { ...reading, text: decoded };
  return { ...reading, steps: reading.steps.map((step, i) => (i === 0 ? { ...step, visibleOnly: true } : step)) };
}

export function withInvisible(catalogue: Catalogue, text: string, result: CrackResult): CrackResult {
  if (visibleForm(text) === text) return result;
  return {
    ...restored(catalogue, text, result),
    alternatives: result.alternatives.map((reading) => restored(catalogue, text, reading)),
  };
}

import { CodebreakerError } from '../errors.js';

/** The size of whatever has to be in memory at once: a row, a line with a key of its own, a transposed text. */
export const MAX_RECORD = 16_000_000;
export const MAX_JSON_DEPTH = 1000;
export const MAX_BATCHES = 1_000_000;
export const MAX_WORDLIST_LENGTH = 256_000_000;
export const MAX_KEYWORDS_LENGTH = 64_000_000;
export const MAX_MODEL_BYTES = 256_000_000;
export const MAX_JOBS = 256;
/** The characters of a table's text column that `--json` gathers into batches. */
export const MAX_GATHERED = 200_000_000;

export function pastLimit(subject: string, limit: number, unit: string, advice?: string): CodebreakerError {
  const message = `${subject} is past the limit of ${limit.toLocaleString('en')} ${unit}`;
  return new CodebreakerError(advice ? `${message}; ${advice}` : message, { code: 'LIMIT_EXCEEDED' });
}

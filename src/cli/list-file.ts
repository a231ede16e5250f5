// A list of words that a flag names.
import { CodebreakerError } from '../errors.js';
import { type Input, withInput } from '../node/input/input.js';
import { STANDARD_INPUT } from '../node/input/source.js';
import { tell } from './terminal.js';

/** `--encoding` may be meant for the messages alone, so a list that is plainly Unicode is read as that. */
export async function loadList<List>(
  flag: string,
  path: string,
  encoding: string | undefined,
  read: (input: Input) => Promise<List>,
): Promise<List> {
  const onWarning = (message: string): void => tell([`codebreaker: ${flag} ${path}: ${message}`], 'yellow');
  try {
    return await withInput(path === '-' ? STANDARD_INPUT : path, { unlessUnicode: encoding, onWarning }, read);
  } catch (cause) {
    throw new CodebreakerError(`${flag} ${path}: ${(cause as Error).message}`, { cause });
  }
}

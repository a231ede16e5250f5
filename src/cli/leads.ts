// The leads of a diagnosis in words, and the command that follows them up.
import type { Diagnosis } from '../search/types.js';
import type { CrackFlags } from './crack-options.js';
import type { Origin } from './job.js';
import { oneLine } from './terminal.js';

/** A longer text is not written out in a command. */
const MAX_TYPED_LENGTH = 600;

export function forShell(word: string): string {
  return /^[\w./:@+,=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function share(chance: number): string {
  return chance < 0.005 ? '<1%' : `${Math.round(100 * chance)}%`;
}

export function describeOdds({ likely, twoCiphers = 0, period }: Diagnosis): string[] {
  if (!likely?.length) return [];
  const named = likely.map(({ cipher, chance }) => `${cipher} ${share(chance)}`);
  const rest = likely.reduce((left, { chance }) => left - chance, 1 - twoCiphers);
  const two = twoCiphers >= 0.005 ? `two ciphers in a row ${share(twoCiphers)}, ` : '';
  return [
    `likeliest: ${named.join(', ')}; ${two}none of these ${share(rest)}`,
    ...(period === undefined ? [] : [`period: ${period}`]),
  ];
}

/** What was run: enough to run it again. `text` is what the input held, if that is text. */
export interface Invocation {
  flags: CrackFlags;
  origin: Origin;
  text?: string;
}

/** What came through a pipe is given with -t. Where that cannot be typed, a name stands for its file. */
function inputOf({ origin, text }: Invocation): string[] {
  if (typeof origin === 'string' && origin !== '-' && !/^\/(?:dev|proc)\//.test(origin))
    return oneLine(origin) === origin ? [origin.startsWith('-') ? `./${origin}` : origin] : ['FILE'];
  const lines = text !== undefined && text.length <= MAX_TYPED_LENGTH ? text.split(/\r?\n/) : [];
  return lines.length > 0 && lines.every((line) => oneLine(line) === line)
    ? lines.flatMap((line) => ['-t', line])
    : ['FILE'];
}

/** The same command, with the ciphers, the effort and the timeout of `next`. */
export function commandFor(next: NonNullable<Diagnosis['next']>, invocation: Invocation): string {
  const { language, alphabet, crib, cribAt, key, keywords, pin, model, plugin, encoding } = invocation.flags;
  const input = inputOf(invocation);
  const options = {
    cipher: next.cipher?.join(','),
    effort: next.effort,
    timeout: next.timeout,
    language: language && [language].flat().join(','),
    ...{ alphabet, crib, 'crib-at': cribAt, key, keywords, pin, model, plugin },
    encoding: input[0] === '-t' ? undefined : encoding,
  };
  const words = Object.entries(options).flatMap(([name, given]) =>
    [given ?? []].flat().flatMap((value) => [`--${name}`, String(value)]),
  );
  // A file may bear the name of a command.
  return ['codebreaker', 'crack', ...words, ...input].map(forShell).join(' ');
}

export function describePack({ code, name }: NonNullable<Diagnosis['language']>): string {
  const pack = `${code ?? 'new'}.model`;
  const named = name === null ? '' : ` --name ${name}`;
  return `to check it, make a pack from any long text: codebreaker train TEXT${named} -o ${pack}, then add --model ${pack}`;
}

/**
 * What kind of thing went wrong. These strings are stable, and messages are not.
 * - `INVALID_ARGUMENT`: an argument, option or key is wrong.
 * - `INVALID_INPUT`: the text, table or word list is not what it has to be.
 * - `INVALID_PACK`: a language pack is missing or damaged.
 * - `LIMIT_EXCEEDED`: something is past a stated limit.
 * - `READ_FAILED`, `WRITE_FAILED`: a file or stream failed; `cause` holds the system's error.
 * - `UNAVAILABLE`: the system refuses something else that is needed, such as memory or a port.
 */
export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'INVALID_INPUT'
  | 'INVALID_PACK'
  | 'LIMIT_EXCEEDED'
  | 'READ_FAILED'
  | 'WRITE_FAILED'
  | 'UNAVAILABLE';

/** A mistake in what the caller gave us: an argument, a key, a file. The message is one line, fit to show to a user. */
export class CodebreakerError extends Error {
  override readonly name = 'CodebreakerError';
  readonly code: ErrorCode;

  constructor(message: string, options?: { code?: ErrorCode; cause?: unknown }) {
    super(message, options);
    this.code = options?.code ?? 'INVALID_ARGUMENT';
  }
}

/** For a text, table or word list that is not what it has to be. */
export function invalidInput(message: string, cause?: unknown): CodebreakerError {
  return new CodebreakerError(message, { code: 'INVALID_INPUT', ...(cause !== undefined && { cause }) });
}

/** A short description of a wrong value, for error messages. */
function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return value.length === 0 ? 'an empty array' : 'an array';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function wrongArgument(name: string, expected: string, value: unknown): CodebreakerError {
  return new CodebreakerError(`${name} must be ${expected}, not ${describeValue(value)}`);
}

export function checkString(name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw wrongArgument(name, 'a string', value);
}

export function checkStrings(name: string, value: unknown): asserts value is readonly string[] {
  if (!Array.isArray(value)) throw wrongArgument(name, 'an array of strings', value);
  for (let i = 0; i < value.length; i++) {
    if (typeof value[i] !== 'string') throw wrongArgument(`${name}[${i}]`, 'a string', value[i]);
  }
}

export function checkOptions(value: unknown): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw wrongArgument('options', 'an object', value);
  }
}

/** Undefined where the work is refused, as a key is that a cipher cannot have. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof CodebreakerError) return undefined;
    throw error;
  }
}

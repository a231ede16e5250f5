/** A mistake in what the caller gave us: an argument, a key, a file. The message is one line, fit to show to a user. */
export class CodebreakerError extends Error {
  override readonly name = 'CodebreakerError';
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

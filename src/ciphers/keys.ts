import { type CodebreakerError, wrongArgument } from '../errors.js';
import type { WrittenKeyInfo } from './layer.js';

export function wrongKey(
  { name, key: info }: { name: string; key: WrittenKeyInfo | null },
  key: unknown,
): CodebreakerError {
  return wrongArgument(`the key of ${name}`, `${info?.description}, such as ${info?.example}`, key);
}

import type { CrackProgress } from 'codebreaker';
import type { Kind } from './jobs.js';

/** `stop` asks for the best answer so far; `drop` says that no answer is wanted any more. */
export type Request =
  { id: number; action: 'run'; kind: Kind; input: unknown } | { id: number; action: 'stop' | 'drop' };

export interface Reply {
  id: number;
  progress?: CrackProgress;
  output?: unknown;
  error?: string;
}

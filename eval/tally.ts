import { type CrackOptions, type CrackResult, crack } from 'codebreaker';
import { lettersOf } from './texts.js';

export interface Case {
  ciphertext: string;
  /** Undefined for noise. */
  plaintext?: string;
  options?: CrackOptions;
}

export interface Outcome extends Case {
  result: CrackResult;
  milliseconds: number;
  /** The share of the plaintext's letters that the best reading has in their place. */
  accuracy: number;
}

export interface Run {
  corpora: string;
  /** Multiplies the number of cases in each row. */
  scale: number;
  /** A row takes no further case once it has used so much processor time. */
  seconds: number;
  /** Only the rows whose name matches are run. */
  filter: RegExp;
  showsMisses: boolean;
  /** `train` is for tuning, so that `dev` is only ever measured. */
  half: 'dev' | 'train';
}

export function attempt(each: Case, options?: CrackOptions): Outcome {
  // Processor time and no timeout, so that a busy machine changes neither the times nor the answers.
  const start = process.cpuUsage();
  const result = crack(each.ciphertext, { timeout: Number.POSITIVE_INFINITY, ...options, ...each.options });
  const { user, system } = process.cpuUsage(start);
  const milliseconds = (user + system) / 1000;
  // A mark for what is not known holds the place of a letter.
  const text = result.damage ? result.text.replaceAll('?', 'ø') : result.text;
  const [wanted, found] = [lettersOf(each.plaintext ?? ''), lettersOf(text)];
  const accuracy = wanted.filter((letter, i) => letter === found[i]).length / (wanted.length || 1);
  return { ...each, result, milliseconds, accuracy };
}

export function isSolved({ result }: Outcome): boolean {
  return result.status === 'solved';
}

export function percent(part: number): string {
  return Number.isNaN(part) ? '–' : `${(100 * part).toFixed(part > 0.99 || part < 0.01 ? 2 : 1)}%`;
}

export function shareOf<Item>(items: Item[], test: (item: Item) => boolean): string {
  return percent(items.filter(test).length / items.length);
}

export function medianTime(outcomes: Outcome[]): string {
  const times = outcomes.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  return `${Number(times[times.length >> 1].toPrecision(2))} ms`;
}

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(...cells: string[]): void {
  console.log();
  printRow(...cells);
  console.log(`|${'---|'.repeat(cells.length)}`);
}

export function printMisses({ showsMisses }: Run, misses: Outcome[]): void {
  for (const { ciphertext, plaintext, result } of showsMisses ? misses.slice(0, 12) : []) {
    const { status, confidence, language, steps, text, diagnosis } = result;
    console.error(
      `  ${(plaintext ?? ciphertext).slice(0, 300)}\n  ${text.slice(0, 300)}\n    ${status} ${confidence} ${language} ${JSON.stringify(steps)} ${diagnosis?.looksLike ?? ''}`,
    );
  }
}

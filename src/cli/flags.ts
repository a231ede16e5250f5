// The flags that several commands share, and the checks on their values.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS, type TableOptions } from '../node/table/table.js';

export interface FileFlags extends TableOptions {
  text?: string[];
  output?: string;
  encoding?: string;
  outputEncoding?: string;
  json?: boolean;
  quiet?: boolean;
  top?: number;
  each?: boolean;
  words?: string;
  keywords?: string;
  model?: string[];
  plugin?: string[];
  steps?: string;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For flags that may be repeated or hold a list: `--language en,de`. */
export function collectList(value: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .toLowerCase()
      .trim()
      .split(/\s*,\s*/),
  ];
}

export function integer(low: number, high: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= low && Number(value) <= high) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
  };
}

export function shift(value: string): string {
  if (/^[-+]?\d+$/.test(value.trim())) return value.trim();
  throw new InvalidArgumentError('Give a whole number, such as 3 or -3.');
}

export function number(value: string): number {
  if (value.trim() !== '' && Number(value) >= 0) return Number(value);
  throw new InvalidArgumentError('Give a number, such as 2 or 0.5.');
}

export function effort(value: string): number | 'max' {
  if (value.trim().toLowerCase() === 'max') return 'max';
  if (value.trim() !== '' && Number(value) >= 0) return Number(value);
  throw new InvalidArgumentError('Give a number from 1 to 100, or max.');
}

export function addReadFlags(command: Command, batches: boolean): Command {
  command
    .option('--encoding <name>', 'how files are saved, such as utf-16le or windows-1251 (default: detected)')
    .addOption(new Option('--format <name>', "what files hold (default: by the file's name)").choices(FORMATS))
    .option('--column <name>', 'the column of a CSV, TSV or JSON table that holds the text');
  return batches
    ? command.option('--batch-by <name>', 'the column that groups rows into batches, each with its own key')
    : command;
}

export function addFileFlags(command: Command, { batches = false } = {}): Command {
  command
    .argument('[file...]', 'files to read, also .gz; standard input if there are none, or for -')
    .optionsGroup('Input:')
    .option('-t, --text <text>', 'read this text instead; repeat it for more lines', collect);
  return addReadFlags(command, batches)
    .optionsGroup('Output:')
    .option('-o, --output <file>', 'write to this file, whole or not at all; a solved plaintext may replace its input')
    .option('--output-encoding <name>', "(default: a single input's own, otherwise utf-8)")
    .option('--json', 'print JSON Lines')
    .option('-q, --quiet', 'print no verdict and no progress')
    .optionsGroup('Options:');
}

// A program that prints the text. Cells are bytes that wrap round, the tape is a ring, and input reads as 0.
import { CodebreakerError, invalidInput } from '../../errors.js';
import type { Layer, Suspicion } from '../definition.js';
import { defineLayer } from '../layer.js';
import { headOf } from './signs.js';

const TAPE_SIZE = 1 << 16;
/** A program may take this many steps, and some more for each of its commands. A run of + or > is one step. */
const MAX_STEPS = 5_000_000;
const STEPS_PER_COMMAND = 100;
/** It may print this many bytes more than it has commands. */
const MAX_OUTPUT = 1 << 16;
/** Ook! writes each command as two words, which differ in their punctuation. */
const OOK: Readonly<Record<string, string>> = {
  '.?': '>',
  '?.': '<',
  '..': '+',
  '!!': '-',
  '!.': '.',
  '.!': ',',
  '!?': '[',
  '?!': ']',
};
/** A change of a cell by more than this is shorter as a loop. */
const MAX_PLAIN_CHANGE = 14;

function writeProgram(bytes: Uint8Array): string {
  let program = '';
  let cell = 0;
  for (const byte of bytes) {
    const [sign, change] = [byte > cell ? '+' : '-', Math.abs(byte - cell)];
    const rounds = change > MAX_PLAIN_CHANGE ? Math.floor(Math.sqrt(change)) : 0;
    if (rounds > 0) program += `>${'+'.repeat(rounds)}[<${sign.repeat(Math.floor(change / rounds))}>-]<`;
    program += `${sign.repeat(rounds > 0 ? change % rounds : change)}.`;
    cell = byte;
  }
  return program;
}

function isOok(text: string): boolean {
  return /^(?:\s*(?:ook)?[.?!]){16}/i.test(text) && /[!o]/i.test(text) && !/[^ok.?!\s]/i.test(text);
}

/** Anything but the eight commands is a comment. */
function commandsOf(text: string): string {
  if (!isOok(text)) return text.replace(/[^-+<>[\].,]+/g, '');
  return text.replace(/[^.?!]+/g, '').replace(/..?/g, (pair) => OOK[pair] ?? '');
}

/** Each command's code, and how often it is repeated or, for a bracket, where its partner is. */
function compile(commands: string): { codes: string[]; values: number[] } | undefined {
  const codes: string[] = [];
  const values: number[] = [];
  const open: number[] = [];
  for (const [run] of commands.matchAll(/\++|-+|>+|<+|./g)) {
    const at = codes.push(run[0]) - 1;
    values.push(run.length);
    if (run === '[') open.push(at);
    if (run !== ']') continue;
    const partner = open.pop();
    if (partner === undefined) return undefined;
    [values[partner], values[at]] = [at, partner];
  }
  return open.length === 0 ? { codes, values } : undefined;
}

/** What a program prints, or why it prints nothing. */
function run(text: string): Uint8Array | 'unbalanced' | 'endless' {
  const program = compile(commandsOf(text));
  if (!program) return 'unbalanced';
  const { codes, values } = program;
  const tape = new Uint8Array(TAPE_SIZE);
  const output: number[] = [];
  let steps = MAX_STEPS + STEPS_PER_COMMAND * codes.length;
  for (let at = 0, head = 0; at < codes.length; at++) {
    if (steps-- === 0) return 'endless';
    const code = codes[at];
    if (code === '+') tape[head] += values[at];
    else if (code === '-') tape[head] -= values[at];
    else if (code === '>') head = (head + values[at]) & (TAPE_SIZE - 1);
    else if (code === '<') head = (head - values[at]) & (TAPE_SIZE - 1);
    else if (code === ',') tape[head] = 0;
    else if (code === '.') {
      if (output.push(tape[head]) > MAX_OUTPUT + codes.length) return 'endless';
    } else if ((code === '[') === (tape[head] === 0)) at = values[at];
  }
  return Uint8Array.from(output);
}

function suspectProgram(text: string): Suspicion[] {
  const head = headOf(text);
  if (isOok(head)) return [{ bits: 0 }];
  // No program reaches a printable character without counting up, or down from zero in a loop.
  if (!/\+{4}|[-+]\[[-+<>]{2}/.test(head)) return [];
  return commandsOf(head).length > 0.6 * head.replace(/\s+/g, '').length ? [{ bits: 0 }] : [];
}

export const brainfuck: Layer<'brainfuck'> = defineLayer({
  name: 'brainfuck',
  title: 'Brainfuck',
  family: 'code',
  description: 'Writes a program, in eight signs, that prints the text.',
  holds: 'bytes',
  encode: writeProgram,
  tryDecode(text) {
    const output = run(text);
    return typeof output === 'string' || output.length === 0 ? undefined : output;
  },
  decode(text) {
    const output = run(text);
    if (output === 'endless') {
      const limits = `${MAX_STEPS / 1e6} million steps or ${MAX_OUTPUT / 1024} KB of output`;
      throw new CodebreakerError(`the brainfuck program was stopped: it runs past ${limits}`, {
        code: 'LIMIT_EXCEEDED',
      });
    }
    if (output === 'unbalanced') throw invalidInput('the text is not valid brainfuck: its brackets do not pair up');
    if (output.length === 0 && text.trim() !== '')
      throw invalidInput('the text is not valid brainfuck: it prints nothing');
    return output;
  },
  suspect: suspectProgram,
  ignoredIn: (text) => (isOok(headOf(text)) ? 0 : text.replace(/[-+<>[\].,\s]+/g, '').length),
});

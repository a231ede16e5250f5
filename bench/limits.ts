// `npm run bench:limits` runs the built command on inputs at the far end of what it takes, and holds each run to a bound
// on its time or memory. Needs GNU time and timeout. The bounds on time are for a machine that does nothing else.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { crack, crackAsync, decode, encode, type Step } from 'codebreaker';
import { english, pieces } from './english.js';
import { inFolder, MAIN, shell } from './processes.js';

interface Run {
  seconds: number;
  megabytes: number;
  status: number;
  output: string;
  verdict: string;
}

interface Case {
  input: string;
  text(): string;
  /** The arguments before the file. */
  command?: string;
  /** When Ctrl-C is pressed, in seconds. */
  interruptAt?: number;
  bound: string;
  isMet(run: Run): boolean;
}

const lines = pieces(english(), 76, 20_000).filter((line) => /^[A-Za-z ,.]+$/.test(line));
const prose = (length: number): string => ''.padEnd(length, `${lines.map((line) => line.trim()).join('\n')}\n`);
const layers = (cipher: Step['cipher'], count: number): Step[] => Array(count).fill({ cipher });
const codeOf = (how: Step, length: number): string => ''.padEnd(length, encode(prose(5000), how));
const packedTwice = (text: string): string => gzipSync(gzipSync(text)).toString('base64');

const COLUMNAR: Step = { cipher: 'columnar', key: 'ZEBRAS' };
const PLAYFAIR: Step = { cipher: 'playfair', key: 'MONARCHY' };
/** Too long a text for this cipher's solver, so the search goes on until it is stopped. */
const UNREADABLE: Step = { cipher: 'doublecolumnar', key: 'ZEBRAS/STRIPE' };

function randomLetters(length: number): string {
  let state = 1;
  const next = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return 97 + (state % 26);
  };
  return Buffer.from(Uint8Array.from({ length }, next)).toString();
}

function readCase(input: string, length: number, how: Step | Step[], megabytes = Number.POSITIVE_INFINITY): Case {
  const text = (): string => encode(prose(length), how);
  return {
    input,
    text,
    bound: Number.isFinite(megabytes) ? `read, under ${megabytes} MB` : 'read',
    isMet: (run) => run.status === 0 && run.megabytes < megabytes && run.output === decode(text(), how),
  };
}

const CASES: Case[] = [
  {
    input: '6 million random letters',
    text: () => randomLetters(6e6),
    bound: 'an answer',
    isMet: ({ status, verdict }) => status === 1 && verdict.startsWith('unsolved'),
  },
  readCase('6 MB of hex over XOR', 3e6, [{ cipher: 'hex' }, { cipher: 'xor', key: 'lantern' }]),
  {
    input: '41 layers of base64',
    text: () => encode('Meet me at the old mill tonight', layers('base64', 41)),
    bound: 'names the limit',
    isMet: ({ status, verdict }) => status === 1 && verdict.includes('40 steps'),
  },
  readCase('a columnar of 1 MB', 1e6, COLUMNAR),
  readCase('a columnar of 10 MB', 1e7, COLUMNAR),
  readCase('a Playfair of 10 MB', 1e7, PLAYFAIR),
  { ...readCase('a Vigenère of 10 MB', 1e7, { cipher: 'vigenere', key: 'LANTERN' }, 200), command: '--jobs 2' },
  {
    input: 'a columnar of 10 MB',
    text: () => encode(prose(1e7), COLUMNAR),
    command: '--timeout 1',
    bound: 'under 2 s',
    isMet: ({ verdict, seconds }) => /solved|ambiguous/.test(verdict) && seconds < 2,
  },
  {
    input: 'a double columnar of 10 MB, with Ctrl-C after 3 s',
    text: () => encode(prose(1e7), UNREADABLE),
    command: '--timeout 0',
    interruptAt: 3,
    bound: 'under 4 s',
    isMet: ({ seconds }) => seconds >= 3 && seconds < 4,
  },
  {
    input: 'a short text that unpacks to 60 MB of Morse, with Ctrl-C after 2 s',
    text: () => packedTwice(codeOf({ cipher: 'morse' }, 6e7)),
    command: '--timeout 0',
    interruptAt: 2,
    bound: 'under 3 s',
    isMet: ({ seconds }) => seconds >= 2 && seconds < 3,
  },
  {
    input: 'under 1 KB that unpack to 60 MB of prose',
    text: () => packedTwice('The tide is turning. '.repeat(2_857_143)),
    bound: 'read, under 300 MB',
    isMet: ({ status, output, megabytes }) => status === 0 && output.length > 6e7 && megabytes < 300,
  },
  {
    input: 'under 1 KB that unpack to 60 MB of one letter',
    text: () => packedTwice('a'.repeat(6e7)),
    bound: 'under 300 MB',
    isMet: ({ verdict, megabytes }) => verdict.startsWith('unsolved') && megabytes < 300,
  },
  {
    input: 'one word, and 40 layers of hex',
    text: () => 'Hello',
    command: `encode --cipher "$(yes hex | head -40 | paste -sd,)"`,
    bound: 'names the limit, under 1 s',
    isMet: ({ status, seconds, verdict }) => status === 2 && seconds < 1 && verdict.includes('limit of'),
  },
];

function runOf({ text, command = '', interruptAt }: Case, folder: string): Run {
  writeFileSync(join(folder, 'input'), text());
  const interrupter = interruptAt === undefined ? '' : `timeout --signal INT ${interruptAt}`;
  const line = `${interrupter} "${process.execPath}" "${MAIN}" ${command} input > output 2> verdict`;
  const cost = shell(`env time -q -f '%e %M %x' -o cost ${line}; cat cost`, folder);
  const [seconds, kilobytes, status] = cost.split(' ').map(Number);
  const [output, verdict] = ['output', 'verdict'].map((name) => readFileSync(join(folder, name), 'utf8'));
  return { seconds, megabytes: Math.round(kilobytes / 1000), status, output, verdict };
}

/** The longest time, in seconds, for which `crackAsync` keeps the event loop waiting, and so cannot hear a signal. */
async function longestWait(text: string): Promise<number> {
  let [last, longest] = [performance.now(), 0];
  const note = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(note, 1);
  await crackAsync(text, { timeout: 0 });
  clearInterval(timer);
  note();
  return longest / 1000;
}

/** Each stops a search after so many milliseconds. */
const STOPS = {
  '`crack`, `timeout`': (text: string, ms: number): unknown => crack(text, { timeout: ms / 1000 }),
  '`crackAsync`, `signal`': (text: string, ms: number): unknown =>
    crackAsync(text, { timeout: 0, signal: AbortSignal.timeout(ms) }),
};

/** The longest time, in seconds, from a stop to the result, for stops at various moments of the search. */
async function longestStop(searchFor: (ms: number) => unknown): Promise<number> {
  let longest = 0;
  for (const ms of [50, 100, 150, 400, 1000, 2000, 3500]) {
    const start = performance.now();
    await searchFor(ms);
    longest = Math.max(longest, performance.now() - start - ms);
  }
  return longest / 1000;
}

function print(cells: string[], isMet: boolean): void {
  console.log(`| ${cells.join(' | ')} | ${isMet ? 'yes' : 'NO'} |`);
  if (!isMet) process.exitCode = 1;
}

function* runs(folder: string): Generator<[Case, Run]> {
  for (const each of CASES) yield [each, runOf(each, folder)];
}

console.log('| input | command | time and memory | bound | met |\n|---|---|---|---|---|');
for (const [{ input, command = '', bound, isMet }, run] of inFolder(runs)) {
  const name = command.startsWith('encode') ? 'encode' : `crack ${command}`.trim();
  print([input, `\`${name}\``, `${run.seconds} s, ${run.megabytes} MB`, bound], isMet(run));
}
const mixed = prose(1e5)
  .split(/(?<=\.) /)
  .map((line, i) => encode(line, i % 3 === 0 ? { cipher: 'base64' } : 1 + (i % 25)));
const mixedWait = 1000 * (await longestWait(mixed.join('\n')));
print(
  ['100 KB of mixed lines', '`crackAsync`', `the event loop waits ${mixedWait.toFixed(0)} ms at most`, 'under 100 ms'],
  mixedWait < 100,
);
const SLOW_TO_DECODE: Step[] = [
  COLUMNAR,
  { cipher: 'morse' },
  { cipher: 'leet' },
  { cipher: 'nihilist', key: 'ZEBRAS,RUSSIAN' },
];
for (const how of SLOW_TO_DECODE) {
  const texts = {
    '16 MB': ''.padEnd(16e6, encode(prose(4e6), how)),
    'a short text that unpacks to 60 MB': packedTwice(codeOf(how, 6e7)),
  };
  for (const [size, text] of Object.entries(texts)) {
    for (const [call, search] of Object.entries(STOPS)) {
      const wait = await longestStop((ms) => search(text, ms));
      print([`${size} in ${how.cipher}`, call, `stops in ${wait.toFixed(2)} s at most`, 'under 1 s'], wait < 1);
    }
  }
}

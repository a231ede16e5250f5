// `codebreaker/node`: the command line's streaming, for Node programs.

import { checkedSteps } from '../ciphers/chain.js';
import { catalogueFor } from '../ciphers/plugins/index.js';
import type { PluginOptions } from '../ciphers/plugins/types.js';
import type { Direction, Step } from '../ciphers/types.js';
import { checkOptions, wrongArgument } from '../errors.js';
import type { OrthosOptions } from '../operations/orthos.js';
import { OrthosScan } from '../operations/orthos-scan.js';
import type { PhoenixOptions } from '../operations/phoenix.js';
import type { Wordlist } from '../operations/wordlist.js';
import { XiangliuScan } from '../operations/xiangliu-scan.js';
import type { AsyncOptions } from '../search/crack.js';
import type { CrackResult } from '../search/types.js';
import { Input, type ReadOptions, withInput } from './input/input.js';
import { readBlocks, splitLines } from './input/lines.js';
import type { Source } from './input/source.js';
import { readWords } from './input/wordlist.js';
import { scanInput, writeReadings } from './jobs/batch.js';
import { judge } from './jobs/crack.js';
import { type EachOptions, EachRunner } from './jobs/each.js';
import { phoenixBlocks, UNCRACKED } from './jobs/phoenix.js';
import { recoded } from './jobs/recode.js';
import { type Write, writerTo } from './output/output.js';
import { isSameFile } from './output/same-file.js';
import { type Destination, openSink } from './output/sink.js';

export type { Destination, EachOptions, ReadOptions, Source };

type Recipe = number | Step | readonly Step[];

type Operation<Options, Result> = (
  source: Source,
  destination: Destination,
  options?: Options & ReadOptions,
) => Promise<Result>;

/**
 * Writes in the source's encoding. The destination is left alone if `work` fails, or if `keep` rejects its result.
 * `keep` is told whether the destination is the source itself, which only a solved plaintext may replace.
 */
function operation<Options, Result>(
  work: (input: Input, write: Write, options: Options & ReadOptions) => Promise<Result>,
  keep: (result: Result, isSource: boolean) => boolean = () => true,
): Operation<Options, Result> {
  return (source, destination, options = {} as Options & ReadOptions) =>
    withInput(source, options, async (input) => {
      const sink = await openSink(destination);
      try {
        const result = await work(input, writerTo(sink, input), options);
        if (keep(result, isSameFile(source, destination))) await sink.commit();
        return result;
      } finally {
        sink.discard();
      }
    });
}

type Recode = (
  source: Source,
  destination: Destination,
  how: Recipe,
  options?: ReadOptions & PluginOptions,
) => Promise<void>;

function recoder(direction: Direction): Recode {
  return (source, destination, how, options) =>
    operation(async (input, write) => {
      if (typeof how !== 'object' && !Number.isInteger(how)) throw wrongArgument('shift', 'an integer', how);
      const catalogue = catalogueFor(options ?? {});
      const steps = checkedSteps(catalogue, typeof how === 'number' ? [{ cipher: 'caesar', key: how }] : [how].flat());
      for await (const piece of recoded(catalogue, input, steps, direction)) await write(piece);
    })(source, destination, options);
}

export const encodeFile: Recode = recoder('encode');
export const decodeFile: Recode = recoder('decode');

/** Decodes each line by its own shift, and counts the lines. A blank one is not a message. */
export const phoenixFile: Operation<PhoenixOptions, { cracked: number; uncracked: number }> = operation(
  async (input, write, { crib }) => {
    const counts = { cracked: 0, uncracked: 0 };
    for await (const { shifts, chunks } of phoenixBlocks(input.chunks(), crib)) {
      for await (const chunk of chunks) await write(chunk);
      counts.cracked += shifts.filter((shift) => shift >= 0).length;
      counts.uncracked += shifts.filter((shift) => shift === UNCRACKED).length;
    }
    return counts;
  },
);

/** The source is one batch. If no shift gives every word, it is written unchanged. */
export const orthosFile: Operation<OrthosOptions, { shift: number | null }> = operation(
  async (input, write, options) => {
    const shift = await scanInput(input, new OrthosScan(options.words));
    await writeReadings(input, [shift ?? 0], write);
    return { shift };
  },
);

/** The source is one batch. In a tie every reading is written, each under a line that gives its shift. */
export const xiangliuFile: Operation<{ wordlist?: Wordlist }, { shift: number[]; certitude: number }> = operation(
  async (input, write, { wordlist }) => {
    const { shift, certitude } = await scanInput(input, new XiangliuScan(wordlist));
    await writeReadings(input, shift, write);
    return { shift, certitude };
  },
  ({ shift }, isSource) => !isSource || shift.length === 1,
);

/** One key for the whole source. Nothing is written if it stays unsolved. Of a large source, the result's texts may be only the start. */
export const crackFile: Operation<AsyncOptions, CrackResult> = operation(
  async (input, write, options) => {
    const { result, plaintext } = await judge(input, searchOptions(options));
    if (isAnswer(result)) for await (const piece of plaintext()) await write(piece);
    return result;
  },
  (result, isSource) => (isSource ? result.status === 'solved' : isAnswer(result)),
);

function isAnswer({ status }: CrackResult): boolean {
  return status !== 'unsolved';
}

function searchOptions<T extends ReadOptions>(options: T): Omit<T, keyof ReadOptions> {
  const { encoding: _, onWarning: __, onRead: ___, ...rest } = options;
  return rest;
}

/** A key for every line. Strings in `source` are chunks of one text, not lines. Results come in order, each as soon as its line has arrived. */
export async function* crackLines(
  source: Source,
  options: EachOptions & ReadOptions = {},
): AsyncGenerator<CrackResult & { line: number }> {
  checkOptions(options);
  const runner = new EachRunner(searchOptions(options));
  const input = new Input(source, options);
  try {
    for await (const [, { results }] of runner.lines(input, () => ({ print: 'none' }))) yield* results;
  } finally {
    await runner.close();
    input.close();
  }
}

/** The lines of a source without their ends, however it was saved. */
export async function* readLines(source: Source, options: ReadOptions = {}): AsyncGenerator<string> {
  const input = new Input(source, options);
  try {
    for await (const { text } of readBlocks(input.chunks())) yield* splitLines(text).lines;
  } finally {
    input.close();
  }
}

/** The words of a list that may have a header, counts and blank lines. */
export function readWordlist(source: Source, options: ReadOptions = {}): Promise<string[]> {
  return withInput(source, options, readWords);
}

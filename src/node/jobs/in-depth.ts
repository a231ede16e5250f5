// Several small files that are messages in depth. They are read together, and each gets steps that decode it alone.
import { readFileSync, statSync } from 'node:fs';
import { decode } from '../../ciphers/codec.js';
import { inOneMessage, onRawBytes } from '../../ciphers/in-depth.js';
import { asValue, type Value } from '../../ciphers/value.js';
import { crackAsync } from '../../search/crack.js';
import { settingsOf, withEnd } from '../../search/options.js';
import { depthLayoutOf } from '../../search/segments/in-depth.js';
import type { CrackOptions, CrackResult } from '../../search/types.js';
import { isClearSign } from '../../solvers/depth/coincidence.js';
import { flattened } from '../../solvers/depth/layout.js';
import { cipherFor, keyValuesOf, longestOf, messagesOf } from '../../solvers/depth/messages.js';
import { isClean } from '../../solvers/layers.js';
import { VAST_LENGTH } from '../../solvers/sample.js';
import { splitFinalEnd } from '../input/lines.js';
import { formatOfName } from '../table/table.js';
import type { Judgement } from './crack.js';

export interface SharedReading {
  judgement: Judgement;
  /** The key does not come round twice in any file, so no file could be read alone. */
  isLongKey: boolean;
}

/** In hex they must not be vast. */
const MAX_BYTES = VAST_LENGTH / 2 - 1000;

/** Undefined unless all are small files. What is wrong with one is reported when it is opened by itself. */
function contentsOf(paths: readonly string[]): Buffer[] | undefined {
  try {
    const stats = paths.map((path) => (path === '-' || formatOfName(path) ? undefined : statSync(path)));
    const size = stats.reduce((sum, each) => sum + (each?.isFile() ? each.size + 1 : Number.POSITIVE_INFINITY), 0);
    return size <= MAX_BYTES ? paths.map((path) => readFileSync(path)) : undefined;
  } catch {
    return undefined;
  }
}

function judgementOf(all: CrackResult, judged: Value, ending: string, spaced: string | undefined): Judgement {
  const key = (typeof judged === 'string' ? inOneMessage : onRawBytes)(all.key as string);
  const steps = [{ ...all.steps[0], key }];
  const text = asValue(decode(judged, steps)) as string;
  const result = { ...all, key, steps, text, spaced, alternatives: [] };
  return { result, excerpt: false, judged, plaintext: (isSpaced) => [(isSpaced && spaced) || text, ending] };
}

/** By their paths. Undefined unless one key reads them all. */
export async function readFilesInDepth(
  paths: readonly string[],
  options: CrackOptions,
): Promise<Map<string, SharedReading> | undefined> {
  const contents = contentsOf(paths);
  if (contents === undefined) return undefined;
  const isText = contents.every((bytes) => isClean(asValue(bytes)));
  const files = contents.map((bytes): [Value, string] =>
    isText ? splitFinalEnd(String(bytes).replace(/^\ufeff/, '')) : [bytes, '\n'],
  );
  const lines = files.map(([value], i) => (isText ? flattened(value as string) : contents[i].toString('hex')));
  const [text, settings] = [lines.join('\n'), settingsOf(options)];
  const layout = depthLayoutOf(text, settings);
  if (layout?.texts.join('\n') !== text || !(isClearSign(layout.sign) || settings.isNamed)) return undefined;

  const all = await crackAsync(text, { ...withEnd(options), cipher: cipherFor(layout.writing) });
  if (all.status === 'unsolved' || all.unsureColumns === undefined) return undefined;
  const longest = longestOf(messagesOf(lines, layout.writing, 1, MAX_BYTES));
  const isLongKey = 2 * keyValuesOf(settings.catalogue, all.key as string, layout.writing).length > longest;
  const spaced = all.spaced?.split('\n');
  return new Map(
    files.map(([value, ending], i) => [
      paths[i],
      { judgement: judgementOf(all, value, ending, spaced?.[i]), isLongKey },
    ]),
  );
}

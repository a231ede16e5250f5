import { readFileSync, statSync } from 'node:fs';
import { CodebreakerError, wrongArgument } from '../errors.js';
import { readPack } from '../model/format.js';
import type { LanguagePack } from '../model/pack.js';
import { MAX_MODEL_BYTES, pastLimit } from '../node/limits.js';
import { builtInPacks } from '../node/packs.js';
import { reasonOf } from '../node/system-error.js';
import { crackEach } from '../search/each.js';
import { pinsOf } from '../search/pins.js';
import type { CrackOptions, PlacedCrib } from '../search/types.js';
import type { FileFlags } from './flags.js';
import { loadList } from './list-file.js';
import { loadPlugins } from './plugins.js';

export interface CrackFlags
  extends FileFlags,
    Pick<CrackOptions, 'cipher' | 'language' | 'alphabet' | 'effort' | 'timeout'> {
  crib?: string[];
  cribAt?: string[];
  key?: string[];
  pin?: string[];
  model?: string[];
  explain?: boolean;
  spaced?: boolean;
  jobs?: number;
}

function loadPack(path: string): LanguagePack {
  try {
    const stats = statSync(path);
    if (stats.size > MAX_MODEL_BYTES) throw pastLimit('the file', MAX_MODEL_BYTES, 'bytes');
    return readPack(stats.isCharacterDevice() ? new Uint8Array() : readFileSync(path));
  } catch (cause) {
    throw new CodebreakerError(`--model ${path}: ${reasonOf(cause)}`, { code: 'INVALID_PACK', cause });
  }
}

/** The user's packs join the built-in ones, and take the place of any with the same code. */
function modelsOf(paths: string[]): LanguagePack[] {
  const packs = [...builtInPacks, ...paths.map(loadPack)];
  return [...new Map(packs.map((pack) => [pack.code, pack])).values()];
}

function placedCrib(given: string): PlacedCrib {
  const [, place, text] = /^\s*(start|end|0*[1-9]\d{0,14})\s*=(.*)$/is.exec(given) ?? [];
  if (place === undefined)
    throw wrongArgument('--crib-at', 'start=TEXT, end=TEXT, or the number of its first letter, as in 17=TEXT', given);
  return { text, at: Number(place) || (place.toLowerCase() as 'start' | 'end') };
}

function keyOf(given: string[]): CrackOptions['key'] {
  const parts = new Map<string, string>();
  for (const each of given) {
    const [, name, text] = /^\s*([a-z]\w*)\s*=(.*)$/is.exec(each) ?? [];
    if (name === undefined && given.length === 1) return each;
    if (name === undefined)
      throw new CodebreakerError(
        'give --key once with the whole key, or as part=value for each part; a chain of known keys is for `codebreaker decode`',
      );
    if ((parts.get(name) ?? text) !== text) throw new CodebreakerError(`--key gives ${name} two values`);
    parts.set(name, text);
  }
  return Object.fromEntries(parts);
}

async function loadKeywords(path: string, encoding: FileFlags['encoding']): Promise<string[]> {
  const { readKeywords } = await import('../node/input/wordlist.js');
  return loadList('--keywords', path, encoding, readKeywords);
}

/** Throws for a wrong option, before any input is read. */
export async function optionsOf(flags: CrackFlags): Promise<CrackOptions> {
  const { cipher, language, alphabet, top, effort, timeout } = flags;
  const crib = (flags.crib ?? flags.cribAt) && [...(flags.crib ?? []), ...(flags.cribAt ?? []).map(placedCrib)];
  const pins = flags.pin && pinsOf(flags.pin);
  const models = flags.model && modelsOf(flags.model);
  const plugins = flags.plugin && (await loadPlugins(flags.plugin));
  const key = flags.key && keyOf(flags.key);
  const keywords = flags.keywords === undefined ? undefined : await loadKeywords(flags.keywords, flags.encoding);
  const options = { cipher, language, alphabet, crib, key, keywords, top, effort, timeout, pins, models, plugins };
  crackEach([], options);
  return options;
}

/** For many texts in one run, of which the first that is unsolved would keep all the others waiting. */
export function checkEnds({ effort, timeout }: CrackFlags): void {
  if (effort === 'max' && !timeout)
    throw new CodebreakerError('with --each or a table, --effort max needs a --timeout for each text');
}

export function checkTableFlags(flags: CrackFlags): void {
  const { explain, top, json, spaced, each } = flags;
  checkEnds(flags);
  if (explain) throw new CodebreakerError('--explain is for one text, not for a table');
  if (spaced && !each) throw new CodebreakerError('in a table, --spaced needs --each');
  if (top && !json) throw new CodebreakerError('a table has room for one reading a row; use --top with --json');
}

// Language packs and options as plain data, which can be sent to another thread.
import { builtInPacks } from '#packs';
import { readHeader } from '../../model/format.js';
import type { LanguagePack } from '../../model/pack.js';
import type { CrackOptions } from '../types.js';

/** A built-in pack by its place, or any other with its bytes. */
export type SentPack = number | { code: string; name: string; bytes: Uint8Array };

export type SentOptions = Omit<CrackOptions, 'models' | 'signal' | 'onProgress'> & { models?: SentPack[] };

export function sentPack(pack: LanguagePack): SentPack {
  if (builtInPacks.includes(pack)) return builtInPacks.indexOf(pack);
  const { sections } = readHeader((start, end) => pack.read(start, end));
  // A copy, because a view would be sent with the whole of its buffer.
  return { code: pack.code, name: pack.name, bytes: new Uint8Array(pack.read(0, sections.pairs.end)) };
}

export function receivedPack(pack: SentPack): LanguagePack {
  if (typeof pack === 'number') return builtInPacks[pack];
  return { code: pack.code, name: pack.name, read: (start, end) => pack.bytes.subarray(start, end) };
}

export function sentOptions(options: CrackOptions): SentOptions {
  const { cipher, language, alphabet, crib, key, keywords, pins, models, stretches, top, effort, timeout } = options;
  return {
    cipher,
    language,
    alphabet,
    crib,
    key,
    keywords,
    pins,
    models: models?.map(sentPack),
    stretches,
    top,
    effort,
    timeout,
  };
}

export function receivedOptions(options: SentOptions): CrackOptions {
  return { ...options, models: options.models?.map(receivedPack) };
}

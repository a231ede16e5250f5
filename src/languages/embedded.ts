import type { LanguagePack } from '../model/pack.js';

/** A pack that a bundler can carry. Only the part that is asked for is decoded. */
export function embeddedPack(code: string, name: string, base64: string): LanguagePack {
  return {
    code,
    name,
    read(start: number, end: number): Uint8Array {
      const skipped = start % 3;
      const characters = atob(base64.slice(((start - skipped) / 3) * 4, Math.ceil(end / 3) * 4));
      const bytes = new Uint8Array(Math.max(0, Math.min(characters.length - skipped, end - start)));
      for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(skipped + i);
      return bytes;
    },
  };
}

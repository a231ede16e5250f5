/** A language model, as a plain value. Its bytes are read when a search first needs them. */
export interface LanguagePack {
  /** ISO 639-1 for the built-in packs. */
  readonly code: string;
  readonly name: string;
  /** The bytes of the pack's file from `start` up to `end`, or to the end of the file if that comes first. */
  read(start: number, end: number): Uint8Array;
}

// A field is one part of a key, such as a shift, a keyword or an order of columns. It reads, writes, draws, prices and
// changes its own values, so that neither a cipher nor a solver has to.
import { unlessRefused } from '../errors.js';
import type { Alphabet } from '../text/alphabet.js';
import type { Random } from './random.js';

/** A key as users write it. A shift is a number; any other key is a string that holds all its fields; null is none. */
export type Key = number | string | null;

/** A key that has been read: the value of each field, by its name. */
export type Values = Readonly<Record<string, unknown>>;

/** A field, described so that a form or a help text can be made from it. */
export interface FieldInfo {
  readonly name: string;
  readonly type: 'integer' | 'choice' | 'option' | 'keyword' | 'order' | 'alphabet' | 'square' | 'matrix' | 'text';
  readonly label: string;
  /** What to give, as a phrase that can follow "must be". */
  readonly description: string;
  /** Empty where the example key leaves it out. */
  readonly example: string;
  readonly required: boolean;
  /** What stands between it and the field before. */
  readonly separator: string;
  /** Of a choice, and of an option. An option's word may end the key, and its first is taken where none does. */
  readonly choices?: readonly { readonly word: string; readonly description: string }[];
}

/** What the meaning of a field may depend on. */
export interface Context {
  readonly alphabet: Alphabet;
  /** The key's options, and the fields before this one. */
  readonly key: Values;
}

export interface ParseContext extends Context {
  /** For error messages. */
  readonly cipher: string;
  readonly written: Key;
  /** The text of each field but the options. */
  readonly parts: readonly (string | undefined)[];
}

/** How to search a field that has too many values to try them all. */
export interface Space<Value> {
  /** The lengths that are searched, each by itself: a move keeps the length. */
  readonly lengths: readonly number[];
  /** Any value of a length, with equal chances. */
  start(length: number, random: Random, alphabet: Alphabet): Value;
  /** A new value that differs a little. */
  move(value: Value, random: Random, alphabet: Alphabet): Value;
  /** The value turned round by one step, in each way. That is many moves away, and yet may give nearly the same text. */
  turns?(value: Value, alphabet: Alphabet): Value[];
}

/** What a declaration may say about any field. */
export type Wording = Partial<Pick<FieldInfo, 'label' | 'description' | 'example' | 'separator'>>;

export interface Field<Value = unknown> extends Pick<FieldInfo, 'type' | 'label' | 'description' | 'choices'> {
  readonly example: string;
  readonly separator?: string;
  /** Present if the field may be left out. */
  readonly absent?: { readonly value: Value };
  /** Whether white space can be its value. Otherwise a blank text is a field that is left out. */
  readonly takesBlanks?: boolean;
  /** Undefined for a text that is no value. It may throw an error that says more. */
  parse(text: string, context: ParseContext): Value | undefined;
  print(value: Value, context: Context): string;
  /** A value such as a setter would choose. A field that may be left out needs none. */
  draw?(random: Random, alphabet: Alphabet): Value;
  /** The cost of naming a value, by what setters choose. Without this it is free. */
  bits?(value: Value, context: Context): number;
  /** For a field with few values: those that are searched. */
  values?(context: Context): readonly Value[];
  readonly space?: Space<Value>;
  /** For the field that has what a caller means by the key's length, period or width. */
  lengthOf?(value: Value): number;
  /** For a field that a keyword can fill: whether it takes the letters as they are, ranks them, keys an alphabet, or is bytes. */
  readonly keyed?: 'letters' | 'ranks' | 'alphabet' | 'bytes';
  /** The other texts that setters make of a keyword, such as a square along each route. The same number for any word. */
  variants?(keyword: string): string[];
  /** Whether a value has all that a caller gives of it. By default the two must be alike, but for each `?`. */
  agrees?(value: Value, given: string, context: Context): boolean;
}

/** What a field makes of a text by itself. Undefined for one that it refuses. */
export function valueIn<Value>(field: Field<Value>, text: string, { alphabet, key }: Context): Value | undefined {
  return unlessRefused(() => field.parse(text, { alphabet, key, cipher: '', written: text, parts: [] }));
}

/** The same field, with a value for where it is left out. */
export function optional<Value, Absent = Value>(field: Field<Value>, value: Absent): Field<Value | Absent> {
  return { ...field, absent: { value } };
}

/** A field that may be left out, and that is only ever read: a layer's key is printed by the code that suspects it. */
export function optionalText<Value, Absent>(
  parts: Pick<Field<Value>, 'label' | 'description' | 'example' | 'parse' | 'takesBlanks'>,
  absent: Absent,
): Field<Value | Absent> {
  return optional<Value, Absent>({ type: 'text', print: String, ...parts }, absent);
}

// The key of a cipher in symbols: what each symbol stands for.
import { CodebreakerError } from '../../errors.js';
import { alphabets } from '../../text/alphabet.js';
import { charactersOf, type Scan, scan, withoutInnerSpace } from './notation.js';

/** For each symbol: its small letter or other character, a space, or nothing for a null. */
export type SymbolTable = ReadonlyMap<string, string>;

const NAMES: ReadonlyMap<string, string> = new Map([
  [' ', 'space'],
  ['', 'null'],
]);

export function nameOf(plain: string): string {
  return NAMES.get(plain) ?? plain;
}

/** A comma parts the symbols of a list, unless it stands where a symbol is due. */
function listOf(text: string): string[] {
  return Array.from(text.matchAll(/(,|[^,]+)(?:,|$)/g), ([, symbol]) => charactersOf(symbol).join(''));
}

function entriesOf(key: string): [plain: string, symbols: string[]][] | undefined {
  const fields = key.trim().split(/\s+|(?<=[^=,]),(?=(?:[a-z]|space|null)=[^,\s])/i);
  const pairs = fields.map((field) => /^(space|null|.)=(.+)$/iu.exec(field.normalize('NFC')));
  if (pairs.every((pair) => pair !== null)) {
    const plainOf = (name: string): string => [...NAMES].find((entry) => entry[1] === name)?.[0] ?? name;
    return pairs.map(([, name, list]) => [plainOf(name.toLowerCase()), listOf(list)]);
  }
  const lists = fields.length > 1 ? [fields] : [charactersOf(fields[0]), listOf(fields[0])];
  return lists.find(({ length }) => length === alphabets.en.length)?.map((list, i) => [alphabets.en[i], listOf(list)]);
}

/** Undefined for a text that is no table. `cipher` is for an error that says more. */
export function readTable(text: string, cipher: string): SymbolTable | undefined {
  const entries = entriesOf(text);
  if (entries === undefined || entries.some(([, symbols]) => symbols.length === 0 || symbols.includes('')))
    return undefined;
  const pairs = entries.flatMap(([plain, symbols]) => symbols.map((symbol) => [symbol, plain]));
  // Among single characters the space can be a symbol too, and is then written out.
  const hasSpace = pairs.every(([symbol]) => symbol === 'space' || charactersOf(symbol).length === 1);
  const table = new Map<string, string>();
  for (const [written, plain] of pairs) {
    const symbol = hasSpace && written === 'space' ? ' ' : written;
    const earlier = table.get(symbol) ?? plain;
    if (earlier !== plain)
      throw new CodebreakerError(
        `the key of ${cipher} has ${written} for both ${nameOf(earlier)} and ${nameOf(plain)}`,
      );
    table.set(symbol, plain);
  }
  return table;
}

/** For each plain character: its symbols. */
export function symbolsByPlain(table: SymbolTable): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (const [symbol, plain] of table) {
    if (!lists.has(plain)) lists.set(plain, []);
    lists.get(plain)?.push(symbol);
  }
  return lists;
}

/** Letters come first, in order. */
export function sortedLists(table: SymbolTable): [plain: string, symbols: string[]][] {
  const rankOf = (plain: string): number => (plain < 'a' ? 0x110000 : 0) + (plain.codePointAt(0) ?? 0x100);
  return [...symbolsByPlain(table)].sort(([a], [b]) => rankOf(a) - rankOf(b));
}

export function writeTable(table: SymbolTable): string {
  return sortedLists(table)
    .map(([plain, symbols]) => `${nameOf(plain)}=${symbols.map(nameOf).join()}`)
    .join(' ');
}

/** The table with the other case of each symbol, where that is no symbol of its own. A capital stands for a capital. */
export function withBothCases(table: SymbolTable): SymbolTable {
  const others = [...table].flatMap(([symbol, plain]): [string, string][] =>
    [symbol.toLowerCase(), symbol.toUpperCase()]
      .filter((other) => other.length === symbol.length)
      .map((other) => [other, other === symbol.toLowerCase() ? plain : plain.toUpperCase()]),
  );
  return new Map([...others, ...table]);
}

/** The characters that a table's symbols are made of, and the width that they share, if any. */
export function notationOf(table: SymbolTable): { parts: Set<string>; width: number | undefined } {
  const symbols = [...withBothCases(table).keys()].map(charactersOf);
  const width = symbols.every(({ length }) => length === symbols[0].length) ? symbols[0].length : undefined;
  const parts = new Set(symbols.flat());
  if (width !== 1 && [...parts].some((part) => /^\d$/.test(part))) for (const digit of '0123456789') parts.add(digit);
  return { parts, width };
}

export function scanWith(table: SymbolTable, text: string): Scan {
  const { parts, width } = notationOf(table);
  const { symbols, gaps } = scan(charactersOf(text), (character) => parts.has(character), width);
  // With a symbol for the space, the text's own white space is only layout.
  return { symbols, gaps: [...table.values()].includes(' ') ? withoutInnerSpace(gaps) : gaps };
}

// The cells of a cipher's squares that the caller gives.
import { squareNamesIn } from '../../ciphers/square/several.js';
import { valueIn } from '../../keys/field.js';
import { fieldsFor, isLength, textFor } from '../../keys/part.js';
import { inFull, isCells, signsOf, UNKNOWN } from '../../keys/pattern.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Hints } from '../solver.js';
import type { Target } from './target.js';

/**
 * For each square, its cells with `?` for those that are open. Undefined if none is given. A keyword may be for any of
 * several squares, and `turn` says which to take it for.
 */
export function givenCells(
  { cipher: { format }, plain }: Target,
  { key = {} }: Hints,
  turn: number,
): string[] | undefined {
  const names = squareNamesIn(format.fields);
  const context = { alphabet: resolveAlphabet(), key: { letters: format.fields.letters?.absent?.value } };
  const masks = names.map(() => UNKNOWN.repeat(plain.cells.length));
  for (const [part, given] of Object.entries(key)) {
    const fields = isLength(format, part) ? [] : fieldsFor(format, part).filter((name) => names.includes(name));
    if (fields.length === 0) continue;
    const name = fields[turn % fields.length];
    const field = format.fields[name];
    const text = textFor(field, part, given, context);
    const whole = text.includes(UNKNOWN) ? undefined : valueIn(field, text, context);
    const cells = whole ? [...inFull(field, whole, context)] : isCells(field, text) ? signsOf(text) : [];
    const fits =
      cells.length === plain.cells.length && cells.every((cell) => cell === UNKNOWN || plain.cells.includes(cell));
    if (fits) masks[names.indexOf(name)] = cells.join('');
  }
  return masks.some((mask) => /[^?]/.test(mask)) ? masks : undefined;
}

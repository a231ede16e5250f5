// Each letter becomes the labels of its row and its column in a square, and the labels are then transposed.
import { CodebreakerError, invalidInput } from '../../errors.js';
import { option } from '../../keys/few.js';
import type { KeyOf } from '../../keys/format.js';
import { order } from '../../keys/order.js';
import { type Side, Square, square as squareField, withDigitsAfterLetters } from '../../keys/square.js';
import { inverseOf } from '../../numbers.js';
import { type Cipher, defineCipher } from '../definition.js';
import type { Layout } from '../shapes.js';
import { drawSquare } from '../square/picture.js';
import { arrangeBlocks } from './block.js';
import { arrangeColumns } from './columnar.js';
import { withoutFillers } from './fillers.js';
import { drawGrid } from './picture.js';

const DIGITS = option('Digits', { '': 'The digits follow the letters', a1: 'The digits 1 to 0 follow A to J' });

/** A keyword may hold a slash of its own. Where the key has none, a comma parts the two. */
function splitKey(text: string): string[] {
  const cut = text.includes('/') ? text.lastIndexOf('/') : text.indexOf(',');
  return [text.slice(0, Math.max(cut, 0)), text.slice(cut + 1)];
}

function defineFractionating<const Name extends string>(name: Name, side: Side, example: string): Cipher<Name> {
  const labels = name.toUpperCase();
  const keyed = squareField({
    side,
    description: `a keyword or all ${side * side} cells for the square`,
    example: 'PAINVIN',
  });
  const common = {
    square: {
      ...keyed,
      parse(text, context) {
        if (context.key.digits !== 'a1') return keyed.parse(text, context);
        if (/[\d?]/.test(text)) throw new CodebreakerError('with ,a1 the keyword of the square must be letters');
        const letters = keyed.parse(text, context)?.cells.replace(/\d/g, '');
        return letters === undefined ? undefined : new Square(withDigitsAfterLetters(letters));
      },
    } satisfies typeof keyed,
    ranks: order({ description: 'a keyword or ranks for the columns', example, separator: '/', drawn: [5, 9] }),
    reading: option('Direction', { '': 'Read off by columns', block: 'Read off by rows' }),
  };
  const arrange = (length: number, { ranks, reading }: KeyOf<typeof common>): Layout =>
    (reading === 'block' ? arrangeBlocks : arrangeColumns)(length, ranks);
  function labelsIn(text: string): string {
    const coded = text.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');
    const stray = new RegExp(`[^${labels}]`, 'u').exec(coded)?.[0];
    if (stray !== undefined) throw invalidInput(`the text is not valid ${name}: "${stray}" is not one of ${labels}`);
    return coded;
  }

  const cipher = defineCipher({
    name,
    title: labels,
    family: 'square',
    description: `Writes each letter as its row and column in a ${side}×${side} square, and transposes these by columns.`,
    fields: (side === 6 ? { ...common, digits: DIGITS } : common) as typeof common,
    split: splitKey,
    encode(text, key) {
      const halves = key.square.cellsOf(text).flatMap((cell) => [Math.floor(cell / side), cell % side]);
      return Array.from(arrange(halves.length, key).order, (place) => labels[halves[place]]).join('');
    },
    decode(text, key) {
      const coded = labelsIn(text);
      const sources = inverseOf(arrange(coded.length, key).order);
      const half = (place: number): number => labels.indexOf(coded[sources[place]]);
      // An odd label at the end only fills up the last row.
      return key.square.spell(
        Array.from({ length: coded.length >> 1 }, (_, at) => side * half(2 * at) + half(2 * at + 1)),
      );
    },
    depict(text, key) {
      const coded = labelsIn(text);
      return [
        drawSquare(key.square, 'Square', labels),
        ...drawGrid('Columns', arrange(coded.length, key), (place) => coded[place]),
      ];
    },
  });
  return { ...cipher, readable: withoutFillers };
}

export const adfgx: Cipher<'adfgx'> = defineFractionating('adfgx', 5, 'CARGO');
export const adfgvx: Cipher<'adfgvx'> = defineFractionating('adfgvx', 6, 'PRIVACY');

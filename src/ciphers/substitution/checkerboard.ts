// The ACA's checkerboard: a Polybius square whose rows and columns are labelled by one word each, or by two.
import { CodebreakerError } from '../../errors.js';
import type { Field } from '../../keys/field.js';
import type { KeyOf } from '../../keys/format.js';
import { randomOrder } from '../../keys/random.js';
import { A_TO_Z, square } from '../../keys/square.js';
import { upTo } from '../../numbers.js';
import { type Cipher, defineCipher } from '../definition.js';
import { bareKey, type Codes, fromCodes, rowsOf } from './codes.js';

function labelWords(lines: 'rows' | 'columns', example: string): Field<string[]> {
  return {
    type: 'text',
    label: lines === 'rows' ? 'Row labels' : 'Column labels',
    description: `a word that labels the ${lines}, or two with a slash between them`,
    example,
    keyed: 'letters',
    parse(text, { cipher }) {
      if (!/^[A-Z\d]+(?:\/[A-Z\d]+)?$/.test(bareKey(text))) return undefined;
      const words = bareKey(text).split('/');
      const twice = /(.).*\1/.exec(words.join(''))?.[1];
      if (twice === undefined) return words;
      throw new CodebreakerError(`the labels of the ${lines} of ${cipher} have ${twice} twice`);
    },
    print: (words) => words.join('/'),
    draw: (random) => [Array.from(randomOrder(random, A_TO_Z.length).slice(0, 5), (at) => A_TO_Z[at]).join('')],
  };
}

const fields = {
  square: square({ example: 'KNIGHTS', isLarge: ([, rows = '']) => bareKey(rows).split('/')[0].length === 6 }),
  rows: labelWords('rows', 'BLACK'),
  columns: labelWords('columns', 'WHITE'),
};

function codesOf({ square: { cells, side }, rows, columns }: KeyOf<typeof fields>): Codes {
  if ([...rows, ...columns].some(({ length }) => length !== side))
    throw new CodebreakerError(`a ${side}×${side} square of checkerboard needs words of ${side} labels`);
  const entries = Array.from(cells, (letter, cell) =>
    rows.flatMap((row) =>
      columns.map((column) => [row[Math.floor(cell / side)] + column[cell % side], letter] as const),
    ),
  );
  return { meanings: new Map(entries.flat()), standIns: { J: 'I' } };
}

export const checkerboard: Cipher<'checkerboard'> = defineCipher({
  name: 'checkerboard',
  title: 'Checkerboard',
  description: 'Writes each letter as its row and column in a square that is labelled with words.',
  fields,
  ...fromCodes('checkerboard', ' ', codesOf),
  depict(_, { square: { cells, side }, rows, columns }) {
    const [rowLabels, columnLabels] = [rows, columns].map((words) =>
      upTo(side).map((line) => words.map((word) => word[line]).join('')),
    );
    return [{ kind: 'square', title: 'Square', cells: rowsOf(cells, side), rowLabels, columnLabels }];
  },
});

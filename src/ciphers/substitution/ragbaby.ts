// The ACA's Ragbaby. The letters of the nth word are numbered from n, and each moves that far along a keyed alphabet.
import { option } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import type { KeyOf } from '../../keys/format.js';
import { randomOrder } from '../../keys/random.js';
import { A_TO_Z, withoutAccents } from '../../keys/square.js';
import { modulo } from '../../numbers.js';
import { TextBuilder } from '../../text/builder.js';
import { type Cipher, defineCipher } from '../definition.js';
import { bareKey, keyedCells } from './codes.js';

/** I stands for J too, and W for X. */
export const RAGBABY_LETTERS: string = A_TO_Z.replace(/[JX]/g, '');

const PICTURED_LETTERS = 40;

const paired = (capitals: string): string => capitals.replaceAll('J', 'I').replaceAll('X', 'W');

const alphabet: Field<string> = {
  type: 'alphabet',
  label: 'Alphabet',
  description: 'a keyword, or the whole alphabet in its order (? where unknown)',
  example: 'GROSBEAK',
  keyed: 'alphabet',
  parse: (text, { key }) =>
    key.size === '26' ? keyedCells(bareKey(text), A_TO_Z) : keyedCells(paired(bareKey(text)), RAGBABY_LETTERS),
  print: String,
  draw: (random) => Array.from(randomOrder(random, RAGBABY_LETTERS.length), (at) => RAGBABY_LETTERS[at]).join(''),
};

const fields = {
  alphabet,
  size: option<'' | '26'>('Letters', { '': '24 letters, with I for J and W for X', '26': 'All 26 letters' }),
};

/** Calls `visit` with the place and the number of each letter. A hyphen, which clubs print as =, or an apostrophe ends no word. */
export function numberLetters(text: string, visit: (at: number, number: number) => void): void {
  let [word, number, last] = [0, 0, Number.NaN];
  for (let at = 0; at < text.length; at++) {
    const small = text.charCodeAt(at) | 0x20;
    if (small < 0x61 || small > 0x7a) continue;
    const isSameWord = last === at - 1 || (last === at - 2 && "'’-=".includes(text[at - 1]));
    number = isSameWord ? number + 1 : ++word;
    last = at;
    visit(at, number);
  }
}

function moved(text: string, { alphabet: letters }: KeyOf<typeof fields>, direction: 1 | -1): string {
  const places = Array.from(letters.length === A_TO_Z.length ? A_TO_Z : paired(A_TO_Z), (each) =>
    letters.indexOf(each),
  );
  const output = new TextBuilder();
  let copied = 0;
  numberLetters(text, (at, number) => {
    const code = text.charCodeAt(at);
    output.addSlice(text, copied, at);
    output.add(
      letters.charCodeAt(modulo(places[(code & 0x1f) - 1] + direction * number, letters.length)) | (code & 0x20),
    );
    copied = at + 1;
  });
  output.addSlice(text, copied, text.length);
  return output.finish();
}

export const ragbaby: Cipher<'ragbaby'> = defineCipher({
  name: 'ragbaby',
  title: 'Ragbaby',
  family: 'substitution',
  description: 'Moves each letter along a keyed alphabet, by the number of its word and its place in that word.',
  fields,
  keeps: 'layout',
  scope: 'prefix',
  encode: (text, key) => moved(withoutAccents(text), key, 1),
  decode: (text, key) => moved(text, key, -1),
  depict(text, key) {
    const start = text.slice(0, 10 * PICTURED_LETTERS);
    const plain = moved(start, key, -1);
    const columns: string[][] = [];
    numberLetters(start, (at, number) =>
      columns.push([
        start[at].toUpperCase(),
        String(1 + ((number - 1) % key.alphabet.length)),
        plain[at].toLowerCase(),
      ]),
    );
    const rowLabels = ['cipher', 'shift', 'plain'];
    const cells = rowLabels.map((_, row) => columns.slice(0, PICTURED_LETTERS).map((column) => column[row]));
    return [
      { kind: 'square', title: 'Keyed alphabet', cells: [[...key.alphabet]] },
      { kind: 'keystream', title: 'Each letter and its shift', cells, rowLabels },
    ];
  },
});

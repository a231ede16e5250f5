// Declares Slidefair, a cipher that Codebreaker lacks, and has it broken: node own-cipher.mjs
// As a plug-in for the command line: codebreaker --plugin own-cipher.mjs FILE
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const turn = (letter) => (letter + 26) % 26;

// The alphabet stands over itself, slid by the key's next letter. A pair marks two corners of a rectangle in these two rows,
// and becomes the other two. A pair that lies in one column moves a column on instead.
function slide(letters, keyword, step) {
  const result = [...letters];
  for (let at = 0; at + 1 < letters.length; at += 2) {
    const by = keyword[(at / 2) % keyword.length];
    const [top, bottom] = [letters[at], letters[at + 1]];
    const isColumn = turn(top + by) === bottom;
    result[at] = turn(isColumn ? top + step : bottom - by);
    result[at + 1] = turn(isColumn ? bottom + step : top + by);
  }
  return result;
}

const slidefair = {
  name: 'my-slidefair',
  title: 'Slidefair',
  key: { keyword: { type: 'keyword' } },
  encode: (letters, { keyword }) => slide(letters, keyword, 1),
  decode: (letters, { keyword }) => slide(letters, keyword, -1),
};
export default slidefair;

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const { crack, encode } = await import('codebreaker');
  const plugins = [slidefair];
  const message = `The ferry leaves at dawn, so bring the maps and the spare lantern to the old boathouse, and tell nobody in
the village where we are going or when we mean to be back.`;
  const puzzle = encode(message, { cipher: 'my-slidefair', key: 'HARBOUR' }, { plugins });
  const { status, cipher, key, text } = crack(puzzle, { plugins });
  console.log(`${puzzle}\n\n${status}: ${cipher}, key ${key}\n${text}`);
}

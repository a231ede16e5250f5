import type { ParseContext } from '../../keys/field.js';
import { capitalsAt, completed, mixedAlphabet, parseAlphabet, parseKeyedPair } from '../../keys/letters.js';
import { upTo } from '../../numbers.js';
import { type Cipher, defineCipher } from '../definition.js';
import { fromTable } from '../table.js';

const MAX_PICTURE_LETTERS = 200;

const cipherAlphabet = mixedAlphabet({
  label: 'Cipher alphabet',
  description:
    'a keyword, perhaps with its type and shift (FLOWERS,K3,5), or the cipher letters for the whole alphabet in order (? where unknown)',
  example: 'QWERTYUIOPASDFGHJKLZXCVBNM',
});

/** The clubs' three ways with one keyword, under each shift. */
const variants = (keyword: string): string[] =>
  [1, 2, 3].flatMap((type) => upTo(26).map((shift) => `${keyword},K${type},${shift}`));

const parse = (text: string, context: ParseContext): number[] | undefined =>
  parseAlphabet(text, context) ?? parseKeyedPair(text, context);

export const substitution: Cipher<'substitution'> = defineCipher({
  name: 'substitution',
  title: 'Substitution',
  family: 'substitution',
  takesPins: true,
  description: 'Replaces each letter with its own partner, as in a cryptogram.',
  // The picture shows which letters are unknown.
  fields: { letters: { ...cipherAlphabet, parse, variants } },
  ...fromTable(({ letters }: { letters: number[] }) => completed(letters)),
  depict(_, { letters }, alphabet) {
    const shown = letters.slice(0, MAX_PICTURE_LETTERS);
    const cells = [
      shown.map((cipher) => (cipher < 0 ? '' : capitalsAt([cipher], alphabet))),
      shown.map((_cipher, plain) => String.fromCodePoint(alphabet.lower[plain])),
    ];
    return [{ kind: 'symbols', title: 'Cipher alphabet over plain alphabet', cells }];
  },
});

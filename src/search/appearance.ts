// What an unread text looks like, in a sentence.
import type { Judge } from '../model/judge.js';
import { lettersIn } from '../solvers/ciphertext.js';
import { headOf } from '../solvers/sample.js';
import { frequencyFit, isUneven } from '../stats/letters.js';
import type { Node } from './node.js';

const TOO_SHORT = 12;
/** Letter frequencies say little about fewer letters than this. */
const ENOUGH_FOR_FREQUENCIES = 60;
const FEW_SYMBOLS = 6;

const BYTE_FORMS: readonly [RegExp, string][] = [
  [/^(?:[01]{8}\s*){4,}$/, 'bytes in binary'],
  [/^(?=.*[a-f])(?=.*\d)(?:[\da-f]{2}[\s:]?){6,}$/is, 'bytes in hex'],
  [/^(?=.*[2-7])[A-Z2-7\r\n]{16,}=*$/s, 'bytes in base32'],
  [/^(?=.*[\d+/=])(?=.*[a-z])(?=.*[A-Z])[\w+/\r\n-]{12,}=*$/s, 'bytes in base64'],
];

function describeNumbers(text: string): string | undefined {
  const numbers: string[] = text.match(/\d+/g) ?? [];
  if (numbers.length === 0 || /[^\d\s,;:./|-]/.test(text)) return undefined;
  const digits = [...new Set(numbers.join(''))].sort();
  const range = `the digits ${digits[0]} to ${digits.at(-1)}`;
  const isPaired =
    numbers.every(({ length }) => length === 2) || (digits.length <= FEW_SYMBOLS && numbers.join('').length % 2 === 0);
  if (isPaired && digits.length > 2 && Number(digits.at(-1)) - Number(digits[0]) < FEW_SYMBOLS)
    return `It is pairs of ${range}, as the places in a square are.`;
  if (numbers.length < 3 || numbers[0].length > 9) return `It has no letters, only ${range}.`;
  const values = numbers.map(Number);
  return `It is numbers from ${Math.min(...values)} to ${Math.max(...values)}, of which ${new Set(values).size} differ.`;
}

function describeLetters(node: Node, judge: Judge): string {
  const [ciphertext] = node.ciphertexts;
  const [{ script, letters }] = ciphertext.profile.scripts;
  const languages = judge.languagesIn(script);
  if (languages.length === 0) return 'It is in a script that none of the languages tried is written in.';
  if (letters < TOO_SHORT) return `It is too short to be sure of: ${letters} letter${letters > 1 ? 's' : ''}.`;
  if (letters < ENOUGH_FOR_FREQUENCIES)
    return `No key that was tried reads it. At ${letters} letters it may be too short for its key: a crib or pins would help.`;
  if (languages.some((language) => frequencyFit(ciphertext, language) > 0.35))
    return 'It has the letter frequencies of plain text: perhaps another transposition, or another language.';
  return isUneven(ciphertext.sample)
    ? 'Its letters are as uneven as a language’s: perhaps a substitution in another language, or two ciphers in a row.'
    : 'Its letters are evenly spread: random letters, a very long key, or a cipher that is not tried.';
}

export function describeAppearance(node: Node, judge: Judge): string {
  const text = headOf(node.text).trim();
  if (!node.isText || /[^\P{Cc}\s]|\ufffd/u.test(text)) return 'It looks like random bytes, not text.';
  if (text === '') return 'It is empty.';
  const bytes = BYTE_FORMS.find(([pattern]) => pattern.test(text))?.[1];
  if (bytes !== undefined) return `It looks like random ${bytes}: a hash, a key or modern encryption.`;
  const [ciphertext] = node.ciphertexts;
  const symbols = [...ciphertext.measures.symbols.keys()];
  const numbers = describeNumbers(text);
  if (numbers !== undefined) return numbers;
  if (symbols.length <= FEW_SYMBOLS && text.length > 4 * symbols.length)
    return `It is written with only ${symbols.length === 1 ? 'the sign' : `the ${symbols.length} signs`} ${symbols.sort().join(' ')}.`;
  if (lettersIn(ciphertext) === 0) return 'It has no letters.';
  if (2 * lettersIn(ciphertext) < ciphertext.sample.replace(/\s/g, '').length)
    return `It is written with ${symbols.length} different signs, most of them not letters.`;
  return describeLetters(node, judge);
}

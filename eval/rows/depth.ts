// Messages in depth: several under one long key, each from its start.
import { encode } from 'codebreaker';
import type { Row, Rows, Sources } from '../table.js';
import type { Outcome } from '../tally.js';
import type { Dice } from '../texts.js';

const COUNT = 50;
const KEY_LENGTH = 100;

/** Line by line: 95% of the characters are right, of those that lie beside another message. */
function hasMostCharacters({ plaintext = '', result }: Outcome): boolean {
  const [wanted, found] = [plaintext, result.text].map((text) => text.split('\n'));
  const shared = wanted.map(({ length }) => length).sort((a, b) => b - a)[1];
  const marks = wanted.flatMap((line, row) =>
    Array.from(line.slice(0, shared), (each, at) => each === found[row]?.[at]),
  );
  return result.status !== 'unsolved' && marks.filter(Boolean).length >= 0.95 * marks.length;
}

export function rows({ text }: Sources): Rows {
  const sentences = text('en')
    .split('\n')
    .filter((line) => /^[ -~]+$/.test(line));

  /** As it was written, from the start of a sentence, and cut off wherever the length is reached. */
  function messageOf(dice: Dice, length: number, form: (sentence: string) => string): string {
    let message = '';
    for (let at = dice.between(0, sentences.length - 1); message.length < length; at++)
      message += form(`${sentences[at % sentences.length]} `);
    return message.slice(0, length);
  }

  type Kind = (dice: Dice, keyLength: number) => { cipher: string; key: string; form: (sentence: string) => string };
  const bytes: Kind = (dice, length) => ({
    cipher: 'xorpad',
    key: `0x${Buffer.from(Array.from({ length }, () => dice.between(0, 255))).toString('hex')}`,
    form: String,
  });
  const letters: Kind = (dice, length) => ({
    cipher: 'depth',
    key: dice.letters(length),
    form: (sentence) => sentence.toUpperCase().replace(/[^A-Z]/g, ''),
  });

  const row = (kind: Kind, messages: number, [least, most]: number[], keyLength: number = KEY_LENGTH): Row => ({
    count: COUNT,
    isRead: hasMostCharacters,
    draw(dice) {
      const { form, ...step } = kind(dice, keyLength);
      const plaintext = Array.from({ length: messages }, () => messageOf(dice, dice.between(least, most), form)).join(
        '\n',
      );
      return { plaintext, ciphertext: encode(plaintext, step) };
    },
  });

  return {
    'ten messages of 60 bytes under one pad': row(bytes, 10, [60, 60]),
    'ten messages of 30 to 90 bytes under one pad': row(bytes, 10, [30, 90]),
    'five messages of 60 bytes under one pad': row(bytes, 5, [60, 60]),
    'three messages of 60 bytes under one pad': row(bytes, 3, [60, 60]),
    'five messages of 30 to 90 bytes under a pad of 7': row(bytes, 5, [30, 90], 7),
    'ten messages of 60 letters under one key': row(letters, 10, [60, 60]),
    'eight messages of 30 to 40 letters under one key': row(letters, 8, [30, 40]),
    'five messages of 60 letters under one key': row(letters, 5, [60, 60]),
    'five messages of 30 to 90 letters under a key of 7': row(letters, 5, [30, 90], 7),
    'three messages of 30 to 90 letters under a key of 7': row(letters, 3, [30, 90], 7),
  };
}

// Texts of many kinds that no search can read, the same on every run.
import { Dice } from '../eval/texts.js';
import { english } from './english.js';

type Draw = (dice: Dice) => string;

const WORDS = english()
  .slice(0, 100_000)
  .match(/\b[a-z]{2,}\b/g) as string[];
/** Each letter is drawn as often as English has it. */
const LETTERS = WORDS.join('');
const TITLES = ['Puzzle 9', 'Here is the next part of the message:', 'Good luck!', 'Found on the back of the map'];

const some = (count: number, draw: () => string, joint = ''): string => Array.from({ length: count }, draw).join(joint);
const from = (dice: Dice, signs: string, count: number): string => some(count, () => dice.pick([...signs]));
const bytes = (dice: Dice, count: number): Buffer =>
  Buffer.from(Array.from({ length: count }, () => dice.between(0, 255)));
const falseWords = (dice: Dice, count: number): string => some(count, () => dice.letters(dice.between(2, 8)), ' ');

function prose(dice: Dice, words: number): string {
  const start = dice.between(0, WORDS.length - words);
  return WORDS.slice(start, start + words).join(' ');
}

function shifted(text: string, shiftAt: (place: number) => number): string {
  return text.replace(/[a-z]/g, (letter, at) =>
    String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + shiftAt(at)) % 26)),
  );
}

const underPad = (dice: Dice, text: string): string => shifted(text, () => dice.between(0, 25));
const uneven = (dice: Dice, count: number): string => some(count, () => dice.pick(LETTERS));

/** Each draws a piece, and a text is as many pieces as it takes. */
const KINDS: Record<string, Draw> = {
  'random letters': (dice) => dice.letters(100).toUpperCase(),
  'groups of five': (dice) => `${dice.letters(5).toUpperCase()} `,
  'lines of groups': (dice) => `${some(10, () => dice.letters(5).toUpperCase(), ' ')}\n`,
  'false words': (dice) => `${falseWords(dice, 10)} `,
  'short lines, each under a one-time pad': (dice) => `${underPad(dice, prose(dice, 5))}\n`,
  'paragraphs under a one-time pad': (dice) => `${underPad(dice, prose(dice, 40))}.\n\n`,
  'one false word a line': (dice) => `${dice.letters(dice.between(8, 14))}\n`,
  digits: (dice) => from(dice, '0123456789', 100),
  numbers: (dice) => `${dice.between(1, 99)} `,
  'pairs of the digits 1 to 5': (dice) => `${from(dice, '12345', 2)} `,
  bits: (dice) => from(dice, '01', 100),
  'dots and dashes': (dice) => `${from(dice, '.-', dice.between(1, 4))} `,
  'the letters ADFGVX': (dice) => from(dice, 'ADFGVX', 100),
  symbols: (dice) => from(dice, '!@#$%^&*()+=<>?/|~;:', 100),
  'printable characters': (dice) => some(100, () => String.fromCharCode(dice.between(32, 126))),
  'base64 of noise': (dice) => bytes(dice, 75).toString('base64'),
  'lines of base64 of noise': (dice) => `${bytes(dice, dice.between(12, 40)).toString('base64')}\n`,
  'base64 of false words': (dice) => btoa(falseWords(dice, 30).slice(0, 75)),
  'hex of noise': (dice) => bytes(dice, 50).toString('hex'),
  'hex of random letters': (dice) => Buffer.from(dice.letters(50)).toString('hex'),
  'shuffled prose': (dice) => dice.shuffled(prose(dice, 60)).join(''),
  'letters as frequent as in English': (dice) => uneven(dice, 100).toUpperCase(),
  'the same, shifted': (dice) => shifted(uneven(dice, 100), () => 7),
  'the same, under a period of 5': (dice) => shifted(uneven(dice, 100), (at) => [3, 20, 11, 7, 16][at % 5]),
  'Cyrillic false words': (dice) => `${from(dice, 'абвгдежзиклмнопрстуфхцчшыэюя', dice.between(2, 8))} `,
  'Greek letters': (dice) => from(dice, 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ', 100),
  'Chinese characters': (dice) => some(100, () => String.fromCharCode(dice.between(0x4e00, 0x4e40))),
  'titles and noise': (dice) => `${dice.pick(TITLES)}\n${falseWords(dice, 12)}\n\n`,
  'prose with noise in it': (dice) => `${prose(dice, 8)} ${falseWords(dice, 8)}. `,
  flags: (dice) => `${dice.letters(4)}{${some(4, () => dice.letters(dice.between(3, 7)), '_')}}\n`,
  'brackets and braces': (dice) => `${falseWords(dice, 8)} [${prose(dice, 2)}] {${dice.letters(9)}} `,
};

export function unreadableTexts(length: number): { kind: string; text: string }[] {
  return Object.entries(KINDS).map(([kind, draw]) => {
    const dice = new Dice(`${length} ${kind}`);
    let text = '';
    while (text.length < length) text += draw(dice);
    return { kind, text: text.slice(0, length) };
  });
}

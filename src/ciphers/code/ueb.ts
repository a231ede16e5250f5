// Uncontracted Unified English Braille. Numbers in brackets are sections of The Rules of Unified English Braille (2013).
import { remembering } from '../../remembering.js';
import { TextBuilder } from '../../text/builder.js';
import { bareCapital, lazily, noCodeFor, UNKNOWN } from './spelling.js';

/** The cell with no dots. Each dot adds a bit to its code. */
export const BLANK: number = 0x2800;
const LETTERS = '⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵';
/** Each mark is followed by its cells. This quotation mark is the one that neither opens nor closes. */
const MARKS = String.raw`,⠂ ;⠆ :⠒ .⠲ !⠖ ?⠦ '⠄ -⠤ "⠠⠶ (⠐⠣ )⠐⠜ [⠨⠣ ]⠨⠜ {⠸⠣ }⠸⠜ <⠈⠣ >⠈⠜ /⠸⠌ \⠸⠡ |⠸⠳ _⠨⠤ @⠈⠁ &⠈⠯ #⠸⠹
  +⠐⠖ =⠐⠶ *⠐⠔ %⠨⠴ ~⠈⠔ ^⠈⠢ $⠈⠎ £⠈⠇ €⠈⠑ °⠘⠚`;
/** Read, but written as one of those above: the other quotation marks, and the dash. */
const OTHER_MARKS = `"⠴ "⠘⠦ "⠘⠴ '⠠⠦ '⠠⠴ —⠠⠤`;
/** After the number sign, these letters are the digits from 0. */
const DIGITS = 'jabcdefghi';
const NUMBER = '⠼';
/** It ends a number before one of those letters, and tells a question mark from an opening quotation mark. */
const GRADE_1 = '⠰';
const [OPENING, CLOSING] = '⠦⠴';
const CAPITALS = { letter: '⠠', word: '⠠⠠', passage: '⠠⠠⠠', end: '⠠⠄' };
/** So many words in capitals are a passage (8.5). */
const PASSAGE_WORDS = 3;

const tables = lazily(() => {
  const letters = Array.from(LETTERS, (cell, at) => String.fromCharCode(97 + at) + cell);
  const written = [...letters, ...MARKS.split(/\s+/), ' ⠀'];
  return {
    cells: new Map(written.map((entry) => [entry[0], entry.slice(1)])),
    characters: new Map([...written, ...OTHER_MARKS.split(' ')].map((entry) => [entry.slice(1), entry[0]])),
  };
});

/** One cell is both the opening quotation mark and the question mark. It is the first where a word starts (7.5, 7.6). */
const startsWord = (before: string): boolean => /^[\s([{"'—-]?$/.test(before);

/** The signs for capitals, by the place of the character that they stand before. */
function capitalSigns(text: string): Map<number, string> {
  const signs = new Map<number, string>();
  function markWord({ 0: word, index: start }: RegExpExecArray): void {
    for (const { 0: capitals, index } of word.matchAll(/[A-Z]+/g)) {
      signs.set(start + index, capitals.length > 1 ? CAPITALS.word : CAPITALS.letter);
      const end = index + capitals.length;
      if (capitals.length > 1 && /[a-z]/.test(word.charAt(end))) signs.set(start + end, CAPITALS.end);
    }
  }
  function markRun(run: RegExpExecArray[]): void {
    if (run.length < PASSAGE_WORDS) return void run.forEach(markWord);
    const [first, last] = [run[0], run[run.length - 1]];
    signs.set(first.index + first[0].search(/[A-Z]/), CAPITALS.passage).set(last.index + last[0].length, CAPITALS.end);
  }
  const run: RegExpExecArray[] = [];
  for (const word of text.matchAll(/\S+/g)) {
    if (/[a-z]/.test(word[0])) {
      markRun(run.splice(0));
      markWord(word);
    } else if (/[A-Z]/.test(word[0])) run.push(word);
  }
  markRun(run);
  return signs;
}

export function writeUeb(accented: string): string {
  const { cells } = tables();
  const text = accented.replace(/[^\r\n]/gu, (character) => {
    const capital = bareCapital(character);
    if (!cells.has(capital.toLowerCase()) && !/\d/.test(character)) noCodeFor(character, 'braille');
    return character === character.toLowerCase() ? capital.toLowerCase() : capital;
  });
  const capitals = capitalSigns(text);
  let [written, inNumber, inQuotes] = ['', false, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at].toLowerCase();
    const isDigit = /\d/.test(character);
    const isFirst = startsWord(text.charAt(at - 1));
    if (capitals.has(at)) written += capitals.get(at);
    else if (isDigit && !inNumber) written += NUMBER;
    else if ((inNumber && DIGITS.includes(character)) || (character === '?' && isFirst)) written += GRADE_1;
    inNumber = isDigit || (inNumber && /[.,]/.test(character));
    if (character === '"' && (inQuotes || (isFirst && /[^\s!")]/.test(text.charAt(at + 1))))) {
      written += inQuotes ? CLOSING : OPENING;
      inQuotes = !inQuotes;
    } else written += cells.get(isDigit ? DIGITS[Number(character)] : character) ?? character;
  }
  return written + (capitals.get(text.length) ?? '');
}

/** The signs of more than one cell, a number with its digits, and else any one character. */
const SIGN = /⠠⠠⠠?|⠠[⠄⠶⠦⠴⠤]|⠼[⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠲⠂]+|⠰⠦|[⠐⠸⠨⠈⠘].|[\s\S]/uy;
const LONG_SIGN_STARTS = new Set(Array.from('⠠⠼⠰⠐⠸⠨⠈⠘', (cell) => cell.charCodeAt(0)));
/** What follows an opening quotation mark is no space, and no mark that ends a sentence or an aside. */
const QUOTED = /^⠦*(?!⠐⠜)[^\s⠀⠦⠴⠖]/;

function meaningOf(sign: string): string {
  const { characters } = tables();
  if (sign === GRADE_1 + OPENING) return '?';
  if (sign === GRADE_1) return '';
  if (sign[0] === NUMBER && sign.length > 1)
    return Array.from(sign.slice(1), meaningOf)
      .join('')
      .replace(/[a-j]/g, (letter) => String(DIGITS.indexOf(letter)));
  return characters.get(sign) ?? (/[⠀-⠿]/.test(sign) ? UNKNOWN + (characters.get(sign[1]) ?? '') : sign);
}

/** What each cell means by itself. */
const singleCells = lazily(() => Array.from({ length: 64 }, (_, dots) => meaningOf(String.fromCharCode(BLANK + dots))));

export function readUeb(cells: string): string {
  const capitalsSigns = Object.values(CAPITALS);
  const known = remembering(meaningOf);
  const single = singleCells();
  const output = new TextBuilder();
  let [last, capitals] = ['', CAPITALS.end];
  for (let at = 0; at < cells.length; ) {
    const index = at;
    SIGN.lastIndex = at;
    const sign = LONG_SIGN_STARTS.has(cells.charCodeAt(at)) ? (SIGN.exec(cells) as string[])[0] : cells[at];
    at += sign.length;
    if (sign[0] === CAPITALS.letter && capitalsSigns.includes(sign)) {
      if (capitals !== CAPITALS.passage || sign === CAPITALS.end) capitals = sign;
      continue;
    }
    const opens = sign === OPENING && startsWord(last) && QUOTED.test(cells.slice(index, index + 8));
    const meaning = opens ? '"' : (sign.length === 1 && single[cells.charCodeAt(index) - BLANK]) || known(sign);
    const written = capitals === CAPITALS.end ? meaning : meaning.toUpperCase();
    output.addSlice(written, 0, written.length);
    last = meaning[meaning.length - 1] ?? last;
    // The sign for a word holds up to the first character that is no letter (8.4).
    if (capitals === CAPITALS.letter || (capitals === CAPITALS.word && /[^a-z]/.test(meaning))) capitals = CAPITALS.end;
  }
  return output.finish();
}

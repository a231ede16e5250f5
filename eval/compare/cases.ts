// The cases of the comparison. Each is seeded by its own number, so a smaller run is the start of a larger one.

import { encode, type Step } from 'codebreaker';
import { builtIn } from '../../src/ciphers/built-in.js';
import { declaration } from '../../test/prose.js';
import { Dice, lettersOf, Prose, readCorpus, withoutAccents } from '../texts.js';
import { LAYOUTS, type Piece, printed } from './layouts.js';
import { drawPuzzle, drawRarePuzzle, KEYED, type Puzzle, puzzleOf, RARE, type Sentences, stepOf } from './puzzles.js';
import { technicalTexts } from './technical.js';

export interface Case {
  group: 'tidy' | 'crossed' | 'short' | 'technical' | 'unreadable';
  /** The rows that it counts in. */
  rows: string[];
  input: string;
  /** A cipher to leave out of the search. */
  without?: Step['cipher'];
  /** Undefined for noise. */
  pieces?: Piece[];
  /** For a crossed case: its puzzle alone. */
  tidy?: Case;
}

/** Of a full run. */
const COUNTS = {
  puzzles: 600,
  layoutsEach: 5,
  rareEach: 1,
  rareLayoutsEach: 3,
  manyLines: 10,
  documentsEach: 30,
  technicalEach: 100,
  short: 120,
  leftOutEach: 2,
  noise: 40,
};

/** A prime, and so a small run has some of each family, and a full run has every cipher. */
const STRIDE = 101;

function caseOf(group: Case['group'], rows: string[], pieces: Piece[]): Case {
  const input = pieces.map((piece) => (typeof piece === 'string' ? piece : piece.coded)).join('');
  return { group, rows, input, pieces };
}

function crossed(dice: Dice, sentences: Sentences, puzzle: Puzzle, row: string, layouts: number): Case[] {
  const tidy = caseOf('tidy', ['tidy'], [printed(puzzle)]);
  const laidOut = dice.shuffled(Object.entries(LAYOUTS)).flatMap(([name, layout]) => {
    const pieces = layout(puzzle, dice, sentences);
    return pieces ? [{ ...caseOf('crossed', [`layout: ${name}`, `cipher: ${row}`], pieces), tidy }] : [];
  });
  return [tidy, ...laidOut.slice(0, layouts)];
}

function common(dice: Dice, sentences: Sentences): Case[] {
  const puzzle = drawPuzzle(dice, sentences);
  return crossed(dice, sentences, puzzle, puzzle.name, COUNTS.layoutsEach);
}

function rare(dice: Dice, sentences: Sentences, at: number): Case[] {
  const puzzle = drawRarePuzzle(dice, sentences, RARE[at % RARE.length]);
  return crossed(dice, sentences, puzzle, 'each of the others', COUNTS.rareLayoutsEach);
}

function manyLines(dice: Dice, sentences: Sentences): Case {
  const lines = Array.from({ length: dice.between(20, 100) }, () => printed(drawPuzzle(dice, sentences, true)));
  return caseOf(
    'crossed',
    ['layout: many lines'],
    lines.flatMap((line) => [line, '\n']),
  );
}

const WHOLE_CIPHERS: Step['cipher'][] = ['caesar', 'vigenere', 'vigenere', 'substitution', 'autokey', 'base64'];

/** All of a longer text under one key, whatever it holds. Stretches of it may pass for clear, or for another cipher. */
function enciphered(dice: Dice, kind: string, draw: () => string, at: number): Case {
  let plain = draw();
  for (const letters = dice.pick([300, 1000, 4000]); lettersOf(plain).length < letters; ) plain += `\n${draw()}`;
  const coded = encode(plain, stepOf(dice, WHOLE_CIPHERS[at % WHOLE_CIPHERS.length]));
  return caseOf('crossed', [`enciphered: ${kind}`], [{ coded, plain }]);
}

/** Lengths at which some are read and some are not, since a row that stands at 100% can show no gain. */
const SHORT: [Step['cipher'], Puzzle['form'], number][] = [
  ['substitution', 'words', 26],
  ['substitution', 'run', 55],
  ['vigenere', 'words', 15],
  ['vigenere', 'run', 22],
  ['autokey', 'run', 20],
  ['columnar', 'run', 15],
];

function short(dice: Dice, sentences: Sentences, at: number): Case {
  const [cipher, form, letters] = SHORT[at % SHORT.length];
  const puzzle = puzzleOf(new Prose(sentences(dice, 1000)).run(dice, letters), [stepOf(dice, cipher)], form);
  return caseOf('short', [`short: ${cipher}`], [printed(puzzle)]);
}

/** Another cipher may well read it, as a Caesar is an affine cipher too. */
function leftOut(dice: Dice, sentences: Sentences, at: number): Case {
  const cipher = KEYED[at % KEYED.length];
  const steps = [...(builtIn.get(cipher).reads === 'bytes' ? [stepOf(dice, 'hex')] : []), stepOf(dice, cipher)];
  const puzzle = puzzleOf(sentences(dice, dice.between(20, 120)), steps, dice.pick(['words', 'run']));
  const title = dice.pick(['', '', 'Puzzle 9\n']);
  return { ...caseOf('unreadable', ['its cipher left out'], [title, printed(puzzle)]), without: cipher };
}

function noise(dice: Dice, sentences: Sentences): Case {
  const junk = dice.pick([
    () => Array.from({ length: dice.between(6, 12) }, () => dice.letters(dice.between(2, 8))).join(' '),
    () => Array.from({ length: dice.between(5, 9) }, () => dice.letters(5).toUpperCase()).join(' '),
    () => Array.from({ length: dice.between(14, 24) }, () => dice.between(1, 99)).join(' '),
  ])();
  const [before, after] = dice.pick([
    ['', ''],
    ['Ciphertext: ', ''],
    [`${sentences(dice, 60)}\n`, `\n${sentences(dice, 30)}`],
  ]);
  return { group: 'unreadable', rows: ['noise'], input: before + junk + after };
}

function linesOf(corpora: string | undefined, half: 'dev' | 'train'): string[] {
  if (corpora === undefined) return declaration('en').split(/(?<=[.,;])\s+/);
  // The packs have not seen this part of the training text, so it can be tuned on.
  return withoutAccents(readCorpus(corpora, half === 'dev' ? 'en' : 'en-fiction', half).slice(0, 1_000_000))
    .split('\n')
    .filter((line) => /^[A-Z].*[.?!]$/.test(line));
}

/** `scale` is the share of a full run. Without `corpora`, the prose is the Universal Declaration of Human Rights. */
export function casesOf(corpora: string | undefined, half: 'dev' | 'train', scale: number): Case[] {
  const anyLines = linesOf(corpora, half);
  const lines = anyLines.filter((line) => /^[a-zA-Z ,;']{3,118}[.?!,;]$/.test(line));
  const sentences: Sentences = (dice, letters) => {
    let text = dice.pick(lines);
    while (lettersOf(text).length < letters) text += ` ${dice.pick(lines)}`;
    return text;
  };
  const drawn = (name: string, count: number, draw: (dice: Dice, at: number) => Case | Case[]): Case[] =>
    Array.from({ length: Math.ceil(count * scale) }, (_, at) => draw(new Dice(`${at} ${half} ${name}`), at)).flat();
  const technical = technicalTexts(half);
  const documents = {
    prose: (dice: Dice) => dice.pick(anyLines),
    documentation: technical.documentation,
    code: technical.code,
  };
  return [
    ...drawn('crossed', COUNTS.puzzles, (dice) => common(dice, sentences)),
    ...drawn('rare', COUNTS.rareEach * RARE.length, (dice, at) => rare(dice, sentences, STRIDE * at)),
    ...drawn('many lines', COUNTS.manyLines, (dice) => manyLines(dice, sentences)),
    ...Object.entries(documents).flatMap(([kind, draw]) =>
      drawn(`enciphered ${kind}`, COUNTS.documentsEach, (dice, at) => enciphered(dice, kind, () => draw(dice), at)),
    ),
    ...Object.entries(technical).flatMap(([kind, draw]) =>
      drawn(kind, COUNTS.technicalEach, (dice) => caseOf('technical', [`plain: ${kind}`], [draw(dice)])),
    ),
    ...drawn('short', COUNTS.short, (dice, at) => short(dice, sentences, at)),
    ...drawn('left out', COUNTS.leftOutEach * KEYED.length, (dice, at) => leftOut(dice, sentences, STRIDE * at)),
    ...drawn('noise', COUNTS.noise, (dice) => noise(dice, sentences)),
  ];
}

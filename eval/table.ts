// One table of the evaluation. Each file in rows/ exports `rows(sources)`, and gets a table of its own.
import { type CrackOptions, encode, type Step } from 'codebreaker';
import {
  attempt,
  type Case,
  isSolved,
  medianTime,
  type Outcome,
  percent,
  printHead,
  printMisses,
  printRow,
  type Run,
  shareOf,
} from './tally.js';
import { Dice, Prose, readCorpus, withoutAccents } from './texts.js';

export type Draw = (dice: Dice) => Case;

export interface Row {
  draw: Draw;
  /** 200 by default. */
  count?: number;
  options?: CrackOptions;
  /** By default, 95% of the letters are right. */
  isRead?: (outcome: Outcome) => boolean;
  /** Something else that can go wrong in this row. It is counted in a last column. */
  fault?: { name: string; isIn: (outcome: Outcome) => boolean };
}

export type Rows = Record<string, Draw | Row>;

/** The texts that cases are drawn from. */
export interface Sources {
  /** Sentences as they were written, one a line. */
  text(language: string): string;
  prose(language: string): Prose;
  /** Prose without accents. */
  bare(language: string): Prose;
}

/** So much of the training text is enough to tune on. */
const MAX_LENGTH = 1_000_000;

export function sourcesOf({ corpora, half }: Run): Sources {
  function remembered<Made>(make: (language: string) => Made): (language: string) => Made {
    const made = new Map<string, Made>();
    return (language) => {
      if (!made.has(language)) made.set(language, make(language));
      return made.get(language) as Made;
    };
  }
  const text = remembered((language) => readCorpus(corpora, language, half).slice(0, MAX_LENGTH));
  return {
    text,
    prose: remembered((language) => new Prose(text(language))),
    bare: remembered((language) => new Prose(withoutAccents(text(language)))),
  };
}

export function enciphered(plaintext: string, steps: Step | Step[]): Case {
  return { plaintext, ciphertext: encode(plaintext, steps) };
}

const hasMostLetters = ({ accuracy }: Outcome): boolean => accuracy >= 0.95;

export function printTable(run: Run, title: string, rows: Rows): void {
  const chosen = Object.entries(rows).filter(([name]) => run.filter.test(name));
  if (chosen.length === 0) return;
  printHead(
    title,
    'cases',
    'read',
    'wrong letters',
    'called solved',
    'solved, not read',
    'ambiguous, not read',
    'median time',
    ...(chosen.some(([, row]) => 'fault' in row) ? ['other faults'] : []),
  );
  for (const [name, row] of chosen) {
    const {
      draw,
      count = 200,
      options,
      fault,
      isRead = hasMostLetters,
    }: Row = typeof row === 'function' ? { draw: row } : row;
    const dice = new Dice(name);
    const outcomes: Outcome[] = [];
    for (let spent = 0; outcomes.length < count * run.scale && spent < 1000 * run.seconds; ) {
      outcomes.push(attempt(draw(dice), options));
      spent += outcomes[outcomes.length - 1].milliseconds;
    }
    const texts = outcomes.filter(({ plaintext }) => plaintext !== undefined);
    const unread = outcomes.filter((outcome) => outcome.plaintext === undefined || !isRead(outcome));
    printRow(
      name,
      outcomes.length,
      shareOf(texts, isRead),
      percent(texts.reduce((sum, { accuracy }) => sum + 1 - accuracy, 0) / texts.length),
      shareOf(outcomes, isSolved),
      unread.filter(isSolved).length,
      unread.filter(({ result }) => result.status === 'ambiguous').length,
      medianTime(outcomes),
      ...(fault ? [`${outcomes.filter(fault.isIn).length} ${fault.name}`] : []),
    );
    printMisses(
      run,
      outcomes.filter(
        (each) =>
          fault?.isIn(each) ||
          (unread.includes(each) && (each.plaintext !== undefined || each.result.status !== 'unsolved')),
      ),
    );
  }
}

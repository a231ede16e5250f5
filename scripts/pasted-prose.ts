// The prose that layouts are counted on.
import { type Dice, readCorpus } from '../eval/texts.js';

const SOURCES = ['en', 'en-fiction', 'en-dialogue', 'en-oanc', 'de', 'fr', 'es'];
export const CHARACTERS_PER_SOURCE = 600_000;
/** Puzzles are odder than any corpus, so this share of each choice is spread evenly. */
export const ODD_SHARE = 0.15;

/** Sentences as people paste them: run on or a line each, and some in one case or without their punctuation. */
function proseOf(corpus: string, dice: Dice): string[] {
  const sentences = corpus.slice(0, CHARACTERS_PER_SOURCE).split('\n');
  const bare = (text: string): string => text.replace(/[^\p{L}\d\s]/gu, '');
  const forms: ((text: string) => string)[] = [
    ...Array(10).fill(String),
    (text) => text.toUpperCase(),
    (text) => bare(text).toUpperCase(),
    (text) => bare(text).toLowerCase(),
    (text) => bare(text).toLowerCase(),
    (text) => text.replace(/(.{1,60}) /g, '$1\n'),
    (text) => text.replace(/(.{1,72}) /g, '$1\n'),
  ];
  return Array.from({ length: sentences.length >> 2 }, (_, i) =>
    dice.pick(forms)(sentences.slice(4 * i, 4 * i + 4).join(dice.pick([' ', ' ', '\n']))),
  );
}

export function pastedProse(corpora: string, dice: Dice): string[] {
  return SOURCES.flatMap((source) => proseOf(readCorpus(corpora, source, 'train'), dice));
}

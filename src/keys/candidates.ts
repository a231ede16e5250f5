// A caller's list of keywords, one of which made the key.
import { upTo } from '../numbers.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { valueIn } from './field.js';
import { inReadingOrder } from './order.js';
import { asKeyword, type FoundField, keywordIn } from './part.js';
import { inFull, UNKNOWN } from './pattern.js';

/** So many words go to a job together, or more where that would make too many jobs. */
const BATCH = { least: 1000, count: 200 };

/** The form in which words are compared: in capitals, without accents, spaces or punctuation. */
const bare = (word: string): string => asKeyword({}, word, { alphabet: resolveAlphabet() }).toUpperCase();

/** A square may have I for J. */
const withoutJ = (letter: string): string => (letter === 'J' ? 'I' : letter);

function fits(pattern: string, word: string): boolean {
  for (let at = 0; at < pattern.length; at++) if (pattern[at] !== word[at] && pattern[at] !== UNKNOWN) return false;
  return true;
}

/** Whether a word's letters, each taken once, are the first of these cells. */
function opens(word: string, cells: string): boolean {
  for (let at = 0, used = 0; at < word.length; at++) {
    const cell = cells.includes(word[at]) ? cells.indexOf(word[at]) : cells.indexOf(withoutJ(word[at]));
    if (cell > used) return false;
    if (cell === used) used++;
  }
  return true;
}

/** The bare words, and their places among them by their length and by their first letter. */
interface Index {
  words: string[];
  shelves: Map<number | string, number[]>;
}

export class Candidates {
  readonly count: number;
  readonly batches: readonly (readonly string[])[];
  private knownIndex?: Index;
  private readonly narrowed: Map<string, Candidates> = new Map();

  constructor(private readonly words: readonly string[]) {
    this.count = words.length;
    const size = Math.max(BATCH.least, Math.ceil(words.length / BATCH.count));
    this.batches = upTo(Math.ceil(words.length / size)).map((batch) => words.slice(batch * size, (batch + 1) * size));
  }

  private get index(): Index {
    if (this.knownIndex) return this.knownIndex;
    const index: Index = { words: this.words.map(bare), shelves: new Map() };
    const shelve = (shelf: number | string, place: number): unknown =>
      index.shelves.get(shelf)?.push(place) ?? index.shelves.set(shelf, [place]);
    for (const [place, word] of index.words.entries()) {
      shelve(word.length, place);
      shelve(withoutJ(word[0]), place);
    }
    this.knownIndex = index;
    return index;
  }

  /** The words, as they were given, of one length or one first letter whose bare forms pass a test. */
  private on(shelf: number | string, test: (word: string) => boolean): string[] {
    const { words, shelves } = this.index;
    return (shelves.get(shelf) ?? []).filter((place) => test(words[place])).map((place) => this.words[place]);
  }

  /** Those that a keyword with `?` for its unknown letters could be. */
  matching(given: string): Candidates {
    const pattern = bare(given);
    const known = this.narrowed.get(pattern) ?? new Candidates(this.on(pattern.length, (word) => fits(pattern, word)));
    this.narrowed.set(pattern, known);
    return known;
  }

  /** Whether a field is written as one of the words. It may have `?` for a letter that its text does not use. */
  spells({ field, text = '' }: FoundField): boolean {
    if (!field.keyed) return false;
    const written = bare(keywordIn(field, text));
    const shelf = written[0] === UNKNOWN ? written.length : withoutJ(written[0]);
    return this.on(shelf, (word) => word.length === written.length && fits(written, word)).length > 0;
  }

  /** Whether one of the words makes a field's order or alphabet, though that is written in another way. */
  makes({ field, text = '', value, context }: FoundField): boolean {
    if (value === undefined || (field.keyed !== 'ranks' && field.keyed !== 'alphabet')) return false;
    const full = inFull(field, value, context);
    const gives = (word: string): boolean => {
      const made = valueIn(field, asKeyword(field, word, context), context);
      return made !== undefined && inFull(field, made, context) === full;
    };
    if (field.keyed === 'ranks') {
      const turns = inReadingOrder((full.match(full.includes(',') ? /\d+/g : /\d/g) ?? []).map(Number));
      const isInTurn = (word: string): boolean =>
        turns.every((column, turn) => turn === 0 || word[turns[turn - 1]] <= word[column]);
      return this.on(turns.length, isInTurn).some(gives);
    }
    // Words with the same letters in the same order make the same alphabet, whatever its route.
    const head = [...new Set(bare(keywordIn(field, text)))].join('');
    const isSameHead = (word: string): boolean => opens(word, head) && new Set(word).size === head.length;
    const cells = bare(full);
    return (
      this.on(withoutJ(head[0]), isSameHead).length > 0 ||
      this.on(withoutJ(cells[0]), (word) => opens(word, cells)).some(gives)
    );
  }
}

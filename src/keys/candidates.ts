// A caller's list of keywords, one of which made the key.
import { upTo } from '../numbers.js';
import { valueIn } from './field.js';
import { asKeyword, type FoundField, keywordIn } from './part.js';
import { inFull, matches, signsOf, UNKNOWN } from './pattern.js';

/** So many words go to a job together. */
const BATCH = 1000;

/** A keyed alphabet takes each letter of its keyword once. A square may have I for J. */
const headOf = (word: string): string => [...new Set(word.replaceAll('J', 'I'))].join('');

/** The columns in the order of their letters, or of their ranks. */
function turnsOf(ranks: ArrayLike<string | number>): string {
  return upTo(ranks.length)
    .sort((a, b) => (ranks[a] < ranks[b] ? -1 : Number(ranks[a] > ranks[b])))
    .join();
}

export class Candidates {
  readonly count: number;
  readonly batches: readonly (readonly string[])[];
  /** A key that was found without the list is looked up by what its keyword leaves in it. Each index is made when first needed. */
  private readonly indexes: Map<string, ReadonlyMap<string, string>> = new Map();

  constructor(private readonly words: readonly string[]) {
    this.count = words.length;
    this.batches = upTo(Math.ceil(words.length / BATCH)).map((batch) =>
      words.slice(batch * BATCH, (batch + 1) * BATCH),
    );
  }

  private index(
    name: string,
    { field, context }: FoundField,
    traceOf: (word: string) => string | undefined,
  ): ReadonlyMap<string, string> {
    const fullName = `${name} ${field.keyed === 'bytes'} ${context.alphabet.name}`;
    const known = this.indexes.get(fullName);
    if (known) return known;
    const index = new Map<string, string>();
    for (const word of this.words) {
      const trace = traceOf(asKeyword(field, word, context).toUpperCase());
      if (trace !== undefined && !index.has(trace)) index.set(trace, word);
    }
    this.indexes.set(fullName, index);
    return index;
  }

  /** Whether a field is written as one of the words. */
  spells(found: FoundField): boolean {
    const { field, text = '', context } = found;
    const written = asKeyword(field, keywordIn(field, text), context).toUpperCase();
    return field.keyed !== undefined && this.index('words', found, (word) => word).has(written);
  }

  /** The word that gives a field's value, however that is written. */
  behind(found: FoundField): string | undefined {
    const { field, text = '', value, context } = found;
    // A phrase is found without the letters that its text does not use.
    if (field.keyed === 'letters' && text.includes(UNKNOWN))
      return this.words.find((word) => word.length >= text.length && matches(text, asKeyword(field, word, context)));
    if (value === undefined || (field.keyed !== 'ranks' && field.keyed !== 'alphabet')) return undefined;
    const full = inFull(field, value, context);
    const gives = (word: string | undefined): boolean => {
      const made = word && valueIn(field, asKeyword(field, word, context), context);
      return made !== undefined && made !== '' && inFull(field, made, context) === full;
    };
    if (field.keyed === 'ranks') {
      const ranks = (full.match(full.includes(',') ? /\d+/g : /\d/g) ?? []).map(Number);
      const traceOf = (word: string): string | undefined => (word.length === ranks.length ? turnsOf(word) : undefined);
      return [this.index(`ranks ${ranks.length}`, found, traceOf).get(turnsOf(ranks))].find(gives);
    }
    const heads = this.index('heads', found, headOf);
    const cells = headOf(signsOf(full).join(''));
    const written = heads.get(headOf(signsOf(keywordIn(field, text)).join('')));
    return (
      written ??
      upTo(cells.length)
        .map((last) => heads.get(cells.slice(0, last + 1)))
        .find(gives)
    );
  }
}

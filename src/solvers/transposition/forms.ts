// Which characters of a text a transposition could have moved, and those characters as symbols.

import { beforePassOver } from '../../ciphers/long-pass.js';
import { spacesWithX } from '../../ciphers/transposition/fillers.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { JOINED, type Style, WORDS } from '../../model/style.js';
import { TRANSPOSITION_PRICES as PRICES } from '../../prices.js';
import { characterEnd, type Moving, movingCharacters, nextMoving } from '../../text/characters.js';
import { lettersIn } from '../ciphertext.js';
import { VAST_LENGTH } from '../sample.js';
import type { Problem } from '../solver.js';

/** A way to read a text, as plain data. */
export interface FormChoice {
  moving: Moving;
  /** What shows the ends of words: nothing, spaces that moved, X for a space, or what stayed in place. */
  breaks: 'none' | 'moved' | 'x' | 'kept';
  bits: number;
}

/** With fewer letters, some key gives an anagram, or tidies the digits and marks, and that is no solution. */
const MIN_LETTERS = 7;
const MIN_LETTER_SHARE = 0.5;
/** A flag has many digits for letters, but unlike hex it also has letters past F. */
const MIN_LETTER_SHARE_OF_FLAG = 0.35;
/** Below this many letters the search needs the word breaks; from the other it can do without them. */
const NEEDS_BREAKS = 120;
const READS_JOINED = 40;
/** Among so many spaces that have moved, some land side by side. */
const SPACES_THAT_MEET = 30;

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The likely forms of a text, and those to try if these fail. It looks at the head alone. */
export function formChoices(problem: Problem): { likely: FormChoice[]; unlikely: FormChoice[] } {
  const { head, styles, isNamed } = problem;
  const letters = movingCharacters(head, 'letters').length;
  const spaces = countOf(head, /[ _]/g);
  const blanks = countOf(head, /\s/g);
  const others = head.length - letters - blanks;
  const isGrouped = styles[0].ignoresSpaces === true && letters > 20;
  const likely: FormChoice[] = [];
  const unlikely: FormChoice[] = [];
  if (!isNamed && lettersIn(problem) < MIN_LETTERS) return { likely, unlikely };
  const share = /_/.test(head) && /[g-z]/i.test(head) ? MIN_LETTER_SHARE_OF_FLAG : MIN_LETTER_SHARE;
  const hasMostlyLetters = isNamed || letters >= share * (isGrouped ? letters + others : head.length);
  const isBare = countOf(head, /[\r\n]/g) === head.length - letters;
  const unspaced: FormChoice['breaks'][] = spacesWithX(countOf(head, /x/gi), letters) ? ['x', 'none'] : ['none'];
  const haveMet = countOf(head, /\S {2,}\S/g) > spaces / 30;

  if (isGrouped) {
    for (const breaks of unspaced) likely.push({ moving: 'letters', breaks, bits: 0 });
    if (others > 0) likely.push({ moving: 'nospaces', breaks: 'none', bits: 0 });
    if (letters < READS_JOINED) likely.push({ moving: 'lines', breaks: 'moved', bits: 0 });
  } else {
    const moved = spaces >= SPACES_THAT_MEET && !haveMet ? unlikely : likely;
    const kinds: FormChoice['breaks'][] = spaces > head.length / 14 ? ['moved'] : unspaced;
    for (const breaks of kinds) moved.push({ moving: 'lines', breaks, bits: 0 });
    if (/[^\r\n]\r?\n[\s\S]/.test(head) && !isWrapped(head))
      moved.push({ moving: 'all', breaks: kinds[0], bits: PRICES.movedLineBreaks });
    const kept = spaces >= SPACES_THAT_MEET && haveMet ? unlikely : likely;
    const hasWords = !styles[0].isJoined && letters < NEEDS_BREAKS;
    if (!isBare && hasWords) kept.push({ moving: 'letters', breaks: 'kept', bits: PRICES.lettersOnly });
    if (!isBare && (!hasWords || letters >= READS_JOINED))
      kept.push({ moving: 'letters', breaks: unspaced[0], bits: PRICES.lettersOnly });
    if (others > 0 && spaces > 0 && letters >= READS_JOINED)
      unlikely.push({ moving: 'nospaces', breaks: 'none', bits: 2 * PRICES.lettersOnly });
  }
  const isPossible = ({ moving }: FormChoice): boolean => hasMostlyLetters || moving === 'letters';
  return { likely: likely.filter(isPossible), unlikely: unlikely.filter(isPossible) };
}

/** Lines of one length were cut after the cipher had done its work. */
function isWrapped(text: string): boolean {
  const lengths = text
    .trimEnd()
    .split('\n')
    .slice(0, -1)
    .map((line) => line.length);
  return lengths.length > 1 && lengths.every((length) => length === lengths[0]);
}

/** A vast text keeps the start of one character in 2⁵, and the others are found from it. Few are ever asked for. */
const VAST_STRIDE_BITS = 5;

/** Where the characters that move lie in a text. */
export class Places {
  readonly count: number;
  private readonly strideBits: number;
  private readonly starts: Uint32Array;

  constructor(
    readonly text: string,
    private readonly moving: Moving,
    strideBits: number = text.length > VAST_LENGTH ? VAST_STRIDE_BITS : 0,
  ) {
    beforePassOver(text);
    const starts = new Uint32Array((text.length >> strideBits) + 1);
    let count = 0;
    for (let at = nextMoving(text, 0, moving); at < text.length; at = this.after(at), count++)
      if ((count & ((1 << strideBits) - 1)) === 0) starts[count >> strideBits] = at;
    this.count = count;
    this.strideBits = strideBits;
    this.starts = starts;
  }

  /** The start of the next one, given that of one. */
  after(start: number): number {
    const { text } = this;
    // A letter of A–Z is never part of the character before it, and moves as that one does.
    const small = start + 1 < text.length ? text.charCodeAt(start + 1) | 0x20 : 0;
    if (small >= 0x61 && small <= 0x7a) return start + 1;
    return nextMoving(text, characterEnd(text, start), this.moving);
  }

  startOf(place: number): number {
    let start = this.starts[place >> this.strideBits];
    for (let left = place & ((1 << this.strideBits) - 1); left > 0; left--) start = this.after(start);
    return start;
  }

  /** 0 for the place before the first. */
  endOf(place: number): number {
    return place < 0 ? 0 : characterEnd(this.text, this.startOf(place));
  }
}

/** For a place of the plaintext, the place of its character in the ciphertext. */
export type SourceOf = (place: number) => number;

/** The characters that move in one form of a text. */
export class Form {
  readonly count: number;
  /** What follows the settings in a key. */
  readonly suffix: string;
  readonly style: Style;

  constructor(
    readonly text: string,
    readonly choice: FormChoice,
    private readonly places: Places = new Places(text, choice.moving),
  ) {
    this.count = places.count;
    this.suffix = choice.moving === 'lines' ? '' : `,${choice.moving}`;
    this.style = choice.breaks === 'none' ? JOINED : WORDS;
  }

  get isVast(): boolean {
    return this.text.length > VAST_LENGTH;
  }

  characterAt(place: number): string {
    const start = this.places.startOf(place);
    return this.text.slice(start, characterEnd(this.text, start));
  }

  /** What stays put just before a place. */
  gapBefore(place: number): string {
    return this.text.slice(this.places.endOf(place - 1), this.places.startOf(place));
  }

  /** Whether the search is to count on a word break before this place. */
  breaksBefore(place: number): boolean {
    return this.choice.breaks === 'kept' && place > 0 && this.places.endOf(place - 1) < this.places.startOf(place);
  }

  /** The start of a plaintext with all that stays in place. */
  headOf(sourceOf: SourceOf, length: number): string {
    let head = '';
    for (let place = 0; place < this.count && head.length < length; place++)
      head += this.gapBefore(place) + this.characterAt(sourceOf(place));
    return head;
  }

  /** A number for each character that moves. `numberOf` is asked once for each different one. */
  numbered(numberOf: (character: string) => number): Uint8Array {
    const { text, places, count } = this;
    // By code point. Those of ASCII are most of any text, and are quicker to find in an array.
    const common = new Int16Array(128).fill(-1);
    const others = new Map<number, number>();
    const numbers = new Uint8Array(count);
    for (let place = 0, start = places.startOf(0); place < count; place++, start = places.after(start)) {
      const code = text.codePointAt(start) as number;
      let number = code < common.length ? common[code] : (others.get(code) ?? -1);
      if (number < 0) {
        number = numberOf(String.fromCodePoint(code));
        if (code < common.length) common[code] = number;
        else others.set(code, number);
      }
      numbers[place] = number;
    }
    return numbers;
  }
}

/** A mark or space after another costs this much, as in assembly/search/transposition/reading.ts. */
const SECOND_BREAK_COST = 28;
const GRAM_MASK = 0xfffff;

/** A form in the symbols of a language. */
export class Spelling {
  readonly symbols: Uint8Array;
  /** The address of the n-gram tables in the language's kernel. */
  readonly tables: number;
  readonly quadgrams: number;

  constructor(
    readonly form: Form,
    readonly language: Language,
    symbols?: Uint8Array,
  ) {
    const isSpace = (character: string): boolean => form.choice.breaks === 'x' && /x/i.test(character);
    this.symbols =
      symbols ?? form.numbered((character) => (isSpace(character) ? 0 : language.speller.symbolOf(character)));
    this.tables = language.gramTables(form.style);
    this.quadgrams = language.kernel.run.tableOf(this.tables, 4);
  }

  /** The same places with other symbols in them: what another cipher leaves when it is undone. */
  withSymbols(symbols: Uint8Array): Spelling {
    return new Spelling(this.form, this.language, symbols);
  }

  /**
   * The mean bits, by quadgrams, of the symbols at these places of a plaintext. `sourceOf` is called for each in turn, with
   * its index. Infinity as soon as the first of them show that it cannot come down to `limit`.
   */
  rate(
    places: ArrayLike<number>,
    sourceOf: (index: number) => number,
    limit: number = Number.POSITIVE_INFINITY,
  ): number {
    const { bytes } = this.language.kernel;
    const { symbols, quadgrams, form } = this;
    const hasBreaks = form.choice.breaks === 'kept';
    let [cost, gram] = [0, 0];
    for (let i = 0; i < places.length; i++) {
      if (hasBreaks && form.breaksBefore(places[i])) {
        gram = (gram << 5) & GRAM_MASK;
        cost += bytes[quadgrams + gram];
      }
      const symbol = symbols[sourceOf(i)];
      if ((symbol | (gram & 31)) === 0) {
        cost += SECOND_BREAK_COST;
        continue;
      }
      gram = ((gram << 5) | symbol) & GRAM_MASK;
      cost += bytes[quadgrams + gram];
      if (i % 16 === 15 && cost > COST_PER_BIT * (limit * i + 4 * Math.sqrt(i) + 10)) return Number.POSITIVE_INFINITY;
    }
    return cost / COST_PER_BIT / places.length;
  }
}

/** All the solvers of a text share its forms and their spellings. */
export function formOf(problem: Problem, choice: FormChoice): Form {
  const places = problem.measures.named(choice.moving, () => new Places(problem.whole, choice.moving));
  return problem.measures.named(JSON.stringify(choice), () => new Form(problem.whole, choice, places));
}

/** Making a form and spelling it each take a pass over all of a text, so a solver pauses between the two. */
export function* prepared(problem: Problem, choice: FormChoice): Generator<[], void> {
  if (formOf(problem, choice).isVast) yield [];
}

export function spellingOf(problem: Problem, choice: FormChoice, language: Language = problem.language): Spelling {
  const name = `${JSON.stringify(choice)} ${problem.judge.languages.indexOf(language)}`;
  return problem.measures.named(name, () => new Spelling(formOf(problem, choice), language));
}

// What explains the restarts of a keyword that has been found: a letter, the plaintext's words, or chance.
import { type Slide, slid } from '../../ciphers/periodic/slides.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import { capitalsAt } from '../../keys/letters.js';
import { seeded } from '../../keys/random.js';
import type { Language } from '../../model/language.js';
import { JOINED, type Style, WORDS } from '../../model/style.js';
import { least, upTo } from '../../numbers.js';
import { Climber } from '../../optimise/climb.js';
import { MISSED_RESTART_BITS, PERIODIC_PRICES, RESTART_PRICES as PRICES, SLIDE_PRICES } from '../../prices/periodic.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { consensusOf, DRAWS, drawFrom, weighted } from '../consensus.js';
import type { Guess } from '../solver.js';
import { type Readings, type RunRule, readingsUnder } from './interrupted-runs.js';
import { restartsUnder } from './interrupted-search.js';
import { BREAK, changeLetters, isHopeful, SIZE, scorerOf } from './run-together.js';
import { cheaperSlidWord, slidWord } from './slide-names.js';
import { shortest } from './tableaux.js';

export function guessOf(
  key: Uint8Array,
  table: Slide,
  language: Language,
  restarts: string,
  restartBits: number,
): Guess {
  const { word, ending, bits, keyword } = cheaperSlidWord(key, table, language);
  return { key: `${word},${restarts}${ending}`, bits: bits + restartBits, keyword };
}

/** One way to read a text, with what the key and the plaintext cost by quadgrams. */
export interface Account {
  word: Uint8Array;
  bits: number;
}

export interface ByLetter extends Account {
  /** How often it restarts. */
  count: number;
  /** The best keys near it, by the words. */
  guesses(): Guess[];
}

export interface ByRuns extends Account {
  /** A 1 for each letter that starts a run, but the first. */
  restarts: Uint8Array;
  /** With spaces, each run is a word. */
  style: Style;
}

/** A keyword under a rule. `keyBits` is the price of both, and `bits` adds all that they read. */
interface Source {
  word: Uint8Array;
  ruleBits: number;
  keyBits: number;
  readings: Readings;
  bits: number;
}

const AT_EACH_WORD: Style = { ...WORDS, joinCost: COST_PER_BIT * MISSED_RESTART_BITS };
export const RUN_STYLES: readonly Style[] = [JOINED, AT_EACH_WORD];

const RIVALS = 4;
/** So many keywords near each account's are read in full, if they are within so many bits of the best. */
const NEAR = { keywords: 3, bits: 8 };
/** A key that restarts more seldom does so with each message, and those are segments of their own. Its runs could end anywhere. */
const MAX_MEAN_RUN = 40;

export class Reader {
  private readonly plain: Uint8Array;
  private readonly wheel: Uint8Array;

  constructor(
    private readonly language: Language,
    private readonly coded: Uint8Array,
    private readonly table: Slide,
  ) {
    this.plain = new Uint8Array(2 * coded.length);
    this.wheel = new Uint8Array(SIZE * SIZE).map((_, cell) =>
      slid(table, 'decode', Math.floor(cell / SIZE), cell % SIZE),
    );
  }

  private keywordBits(key: Uint8Array): number {
    return cheaperSlidWord(key, this.table, this.language).bits;
  }

  private afterLetter(key: Uint8Array, side: 'plain' | 'cipher', letter: number): Uint8Array {
    const { coded, plain, wheel } = this;
    const watched = side === 'plain' ? plain : coded;
    for (let at = 0, slot = 0; at < coded.length; at++) {
      plain[at] = wheel[SIZE * coded[at] + key[slot]];
      slot = watched[at] === letter || slot + 1 === key.length ? 0 : slot + 1;
    }
    return plain.subarray(0, coded.length);
  }

  /** With a break at each restart, if the style has spaces. `restarts` has a 1 for each letter that starts a run. */
  private inRuns(key: Uint8Array, restarts: Uint8Array, { isJoined }: Style): Uint8Array {
    const { coded, plain, wheel } = this;
    let length = 0;
    for (let at = 0, slot = 0; at < coded.length; at++, slot++) {
      if (restarts[at] === 1 && !isJoined) plain[length++] = BREAK;
      if (restarts[at] === 1 || slot === key.length) slot = 0;
      plain[length++] = wheel[SIZE * coded[at] + key[slot]];
    }
    if (!isJoined) plain[length++] = BREAK;
    return plain.subarray(0, length);
  }

  /** The keyword as that of a cipher that never restarts, if it reads so. The search would otherwise stop at a dearer name. */
  unbroken(key: Uint8Array): Guess[] {
    const { language, table, coded } = this;
    if (!isHopeful(scorerOf(language, (word) => this.afterLetter(word, 'plain', BREAK)).gramsCost(key), coded.length))
      return [];
    const { word, bits, keyword } = slidWord(shortest(key), table, language);
    const cipher = table === '' ? 'vigenere' : 'beaufort';
    return [{ cipher, key: word, bits: bits - SLIDE_PRICES[table] + PERIODIC_PRICES.counting.letters, keyword }];
  }

  /** The best of the rules that restart after a letter. */
  byLetter(key: Uint8Array): ByLetter {
    const { language, table } = this;
    const rule = { side: 'plain' as 'plain' | 'cipher', letter: 0 };
    const scorer = scorerOf(language, (word) => this.afterLetter(word, rule.side, rule.letter));
    const rules = (['plain', 'cipher'] as const).flatMap((side) => upTo(SIZE).map((letter) => ({ side, letter })));
    const costOf = (each: typeof rule): number => Object.assign(rule, each) && scorer.gramsCost(key);
    const [best] = least(rules, costOf, 1);
    const ruleBits = PRICES[best.side] + Math.log2(SIZE);
    const plain = this.afterLetter(key, best.side, best.letter);
    return {
      word: key,
      count: (best.side === 'plain' ? plain : this.coded).filter((letter) => letter === best.letter).length,
      bits: costOf(best) / COST_PER_BIT + ruleBits + this.keywordBits(key),
      guesses() {
        const climber = new Climber(scorer, upTo(key.length), changeLetters);
        climber.climbFrom([key], 1);
        const restarts = `${best.side} ${capitalsAt([best.letter], resolveAlphabet())}`;
        return climber
          .rivals()
          .slice(0, RIVALS)
          .map((each) => guessOf(shortest(each.key), table, language, restarts, ruleBits));
      },
    };
  }

  /** Gives the likeliest restarts under each keyword, by quadgrams. */
  byRuns(style: Style): (word: Uint8Array) => ByRuns {
    const restartsOf = restartsUnder(this.language, this.coded, this.table, style);
    return (word) => {
      const { key: restarts, cost } = restartsOf(word);
      return { word, restarts, style, bits: cost / COST_PER_BIT + this.keywordBits(word) };
    };
  }

  /** An account's keyword, and those that the words like about as well under the same restarts. */
  private keywordsNear({ word, restarts, style }: ByRuns): Uint8Array[] {
    const text = scorerOf(this.language, (key) => this.inRuns(key, restarts, style), style);
    const wordsCost = (key: Uint8Array): number => text.wordsCost(key) + COST_PER_BIT * this.keywordBits(key);
    const climber = new Climber({ gramsCost: text.gramsCost, wordsCost }, upTo(word.length), changeLetters);
    climber.climbFrom([word], 1);
    const near = climber.rivals().filter(({ cost }) => cost < climber.bestCost + COST_PER_BIT * NEAR.bits);
    return [word, ...near.slice(0, NEAR.keywords).map(({ key }) => key)];
  }

  /** The rules that could give an account's restarts, each with its price. */
  private rulesFor({ restarts, style }: ByRuns): { rule: RunRule; bits: number }[] {
    if (!style.isJoined) return [{ rule: 'words', bits: PRICES.words }];
    const hazard = restarts.filter(Boolean).length / restarts.length;
    return [
      { rule: 'even', bits: PRICES.runs + 1 },
      { rule: { hazard }, bits: PRICES.runs + 1 + Math.log2(restarts.length) / 2 },
    ];
  }

  /** One reading for all of the accounts, with its rivals. It pauses after each keyword. */
  *readRuns(accounts: readonly ByRuns[]): Generator<Guess[], undefined> {
    const { language, coded, table } = this;
    const sources = new Map<string, Source>();
    for (const account of accounts) {
      if (MAX_MEAN_RUN * account.restarts.filter(Boolean).length < coded.length) continue;
      for (const word of this.keywordsNear(account)) {
        for (const { rule, bits: ruleBits } of this.rulesFor(account)) {
          const name = `${word} ${typeof rule === 'string' ? rule : ''}`;
          if (sources.has(name)) continue;
          const readings = readingsUnder(language, coded, table, word, rule);
          const keyBits = ruleBits + this.keywordBits(word);
          sources.set(name, { word, ruleBits, keyBits, readings, bits: keyBits + readings.bits });
        }
        yield [];
      }
    }
    if (sources.size === 0) return;
    const [random, chances] = [seeded(0), weighted([...sources.values()])];
    const { answer, rivals } = consensusOf(
      upTo(DRAWS).map(() => {
        const source = drawFrom(chances, random);
        const draw = source.readings.draw(random);
        return { ...draw, source, bits: draw.bits + source.keyBits };
      }),
    );
    if (MAX_MEAN_RUN * (answer.runs.length - 1) < coded.length) return;
    const guessFor = ({ source, runs, letters, bits, wordBits }: typeof answer): Guess => {
      // Runs that are the plaintext's words cost only what those words do beyond the best cut of its letters.
      const cutBits = Math.max(0, wordBits - language.wordsBits(letters, JOINED));
      const runBits = bits - source.keyBits - wordBits + cutBits;
      return guessOf(source.word, table, language, runs.join('-'), source.ruleBits + runBits);
    };
    yield [{ ...guessFor(answer), rivals: rivals.map(({ draw, behind }) => ({ key: guessFor(draw).key, behind })) }];
  }
}

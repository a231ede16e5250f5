// What the search takes an Enigma's plaintext to be. Every setting is tried once for all its languages, so they are mixed, each
// as prose and as signals were written: X for a space or a stop, and Q for CH.
import { LETTERS } from '../../ciphers/machine/parts.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Judge } from '../../model/judge.js';
import type { Language } from '../../model/language.js';
import { LATIN } from '../../model/letters.js';
import { JOINED, WORDS } from '../../model/style.js';
import { upTo } from '../../numbers.js';
import { sharesWithoutAccents } from '../../stats/letters.js';
import { resolveAlphabet } from '../../text/alphabet.js';

export interface SignalModel {
  /** The cost of a letter after any two, five bits each, in the kernel's units. 26 stands for no letter. */
  trigrams: Uint8Array;
  /** How much of a text each letter is. */
  shares: number[];
}

const [C, H, Q, X] = [2, 7, 16, 23];
/** Estimates: the share of word breaks that are written X, and of CH that is written Q. */
const WRITTEN = { x: 0.2, q: 0.4 };
/** So much of a signal is X, over all its writers. */
const X_SHARE = 0.025;
/** A wrong plug spoils letters all through a text, so none may cost so much that it hides those which are right. */
const STRAY_SHARE = 0.04;

/** The likeliest language and German, or all where the caller has chosen a few. */
export function languagesOf(judge: Judge): Language[] {
  const latin = judge.languagesIn(LATIN);
  return latin.length <= 3 ? latin : latin.filter(({ code }, rank) => rank === 0 || code === 'de');
}

/** The chance of each letter after two others. */
function chancesIn(language: Language): (first: number, second: number) => number[] {
  const { kernel, speller } = language;
  const [joined, spaced] = [JOINED, WORDS].map((style) => kernel.run.tableOf(language.gramTables(style), 3));
  const symbols = speller.symbolsOf(resolveAlphabet());
  // Symbol 0 is the break between words.
  const symbolOf = (letter: number): number => (letter === X || letter === LETTERS ? 0 : symbols[letter]);
  const chanceIn = (table: number, context: number[], symbol: number): number =>
    2 ** (-kernel.bytes[table + (context[0] << 10) + (context[1] << 5) + symbol] / COST_PER_BIT);
  return (first, second) => {
    const spelt = second === Q ? [C, H] : [first === Q ? H : first, second];
    const context = spelt.map(symbolOf);
    const table = context.includes(0) ? spaced : joined;
    const chances = Array.from(symbols, (symbol) => chanceIn(table, context, symbol));
    // The letter may also have stood for itself, as in QUEEN and NEXT.
    if ([first, second].some((letter) => letter === Q || letter === X)) {
      const literal = [symbols[first] ?? 0, symbols[second] ?? 0];
      for (const [letter, symbol] of symbols.entries()) chances[letter] += chanceIn(joined, literal, symbol);
    }
    chances[X] += WRITTEN.x * chanceIn(spaced, context, 0);
    chances[Q] += WRITTEN.q * chances[C] * chanceIn(joined, [context[1], symbols[C]], symbols[H]);
    const total = chances.reduce((sum, chance) => sum + chance);
    return chances.map((chance) => chance / total);
  };
}

const meanOf = (lists: number[][]): number[] =>
  upTo(LETTERS).map((letter) => lists.reduce((sum, list) => sum + list[letter], 0) / lists.length);

function build(languages: Language[]): SignalModel {
  const models = languages.map(chancesIn);
  const trigrams = new Uint8Array(1 << 15);
  for (const first of upTo(LETTERS + 1))
    for (const second of upTo(LETTERS + 1)) {
      const costs = meanOf(models.map((model) => model(first, second))).map((chance) =>
        Math.round(-COST_PER_BIT * Math.log2((1 - STRAY_SHARE) * chance + STRAY_SHARE / LETTERS)),
      );
      trigrams.set(costs, (first << 10) + (second << 5));
    }
  const { letters } = resolveAlphabet();
  const shares = meanOf(
    languages.map((each) => Array.from(letters, (one) => sharesWithoutAccents(each).get(one) ?? 0)),
  );
  shares[X] += X_SHARE;
  return { trigrams, shares };
}

const built: WeakMap<Judge, SignalModel> = new WeakMap();

export function signalModelOf(judge: Judge): SignalModel {
  if (!built.has(judge)) built.set(judge, build(languagesOf(judge)));
  return built.get(judge) as SignalModel;
}

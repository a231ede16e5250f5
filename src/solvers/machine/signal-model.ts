// What the search takes an Enigma's plaintext to be. Every setting is tried once for all its languages, so they are mixed, each
// as prose and as signals were written: X for a space or a stop, and Q for CH.
import { LETTERS, placesOf } from '../../ciphers/machine/parts.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Judge } from '../../model/judge.js';
import type { Language } from '../../model/language.js';
import { LATIN } from '../../model/letters.js';
import { JOINED, WORDS } from '../../model/style.js';
import { upTo } from '../../numbers.js';
import { sharesWithoutAccents } from '../../stats/letters.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { SIGNAL_WORDS } from './signal-words.js';

export interface SignalModel {
  /** The cost of a letter after any two, five bits each, in the kernel's units. 26 stands for no letter. */
  trigrams: Uint8Array;
  /** How much of a text each letter is. */
  shares: number[];
}

const GERMAN = 'de';
const [C, H, J, Q, X, Y] = placesOf('CHJQXY');
/** Estimates of the share of word breaks that each letter stands for. The German navy also wrote Y for a comma, and J round a name. */
const BREAKS = {
  any: new Map([[X, 0.2]]),
  german: new Map([
    [X, 0.2],
    [Y, 0.06],
    [J, 0.03],
  ]),
};
/** An estimate of the share of CH that is written Q. */
const Q_FOR_CH = 0.4;
/** So much of a signal is X, over all its writers. */
const X_SHARE = 0.025;
/** A wrong plug spoils letters all through a text, so none may cost so much that it hides those which are right. */
const STRAY_SHARE = 0.04;

/** The likeliest language and German, or all where the caller has chosen a few. */
function languagesOf(judge: Judge): Language[] {
  const latin = judge.languagesIn(LATIN);
  return latin.length <= 3 ? latin : latin.filter(({ code }, rank) => rank === 0 || code === GERMAN);
}

/** The chance of each letter after two others. */
type Chances = (first: number, second: number) => number[];

function chancesIn(language: Language): Chances {
  const { kernel, speller } = language;
  const [joined, spaced] = [JOINED, WORDS].map((style) => kernel.run.tableOf(language.gramTables(style), 3));
  const symbols = speller.symbolsOf(resolveAlphabet());
  const breaks = BREAKS[language.code === GERMAN ? 'german' : 'any'];
  // Symbol 0 is the break between words.
  const symbolOf = (letter: number): number => (breaks.has(letter) || letter === LETTERS ? 0 : symbols[letter]);
  const chanceIn = (table: number, context: number[], symbol: number): number =>
    2 ** (-kernel.bytes[table + (context[0] << 10) + (context[1] << 5) + symbol] / COST_PER_BIT);
  return (first, second) => {
    const spelt = second === Q ? [C, H] : [first === Q ? H : first, second];
    const context = spelt.map(symbolOf);
    const table = context.includes(0) ? spaced : joined;
    const chances = Array.from(symbols, (symbol) => chanceIn(table, context, symbol));
    // The letter may also have stood for itself, as in QUEEN and NEXT.
    if ([first, second].some((letter) => letter === Q || breaks.has(letter))) {
      const literal = [symbols[first] ?? 0, symbols[second] ?? 0];
      for (const [letter, symbol] of symbols.entries()) chances[letter] += chanceIn(joined, literal, symbol);
    }
    for (const [letter, share] of breaks) chances[letter] += share * chanceIn(spaced, context, 0);
    chances[Q] += Q_FOR_CH * chances[C] * chanceIn(joined, [context[1], symbols[C]], symbols[H]);
    const total = chances.reduce((sum, chance) => sum + chance);
    return chances.map((chance) => chance / total);
  };
}

/** German's own chances count for so many letters beside those of the words of signals. */
const PROSE_WEIGHT = 8;

function withSignalWords(prose: Chances): Chances {
  const following = new Map<number, number[]>();
  for (const word of SIGNAL_WORDS) {
    const letters = [X, ...placesOf(word.toUpperCase())];
    for (const [at, letter] of letters.slice(2).entries()) {
      const context = letters[at] * 32 + letters[at + 1];
      following.set(context, [...(following.get(context) ?? []), letter]);
    }
  }
  return (first, second) => {
    const seen = following.get(first * 32 + second) ?? [];
    const counts = prose(first, second).map((chance) => PROSE_WEIGHT * chance);
    for (const letter of seen) counts[letter]++;
    return counts.map((count) => count / (PROSE_WEIGHT + seen.length));
  };
}

const meanOf = (lists: number[][]): number[] =>
  upTo(LETTERS).map((letter) => lists.reduce((sum, list) => sum + list[letter], 0) / lists.length);

function build(languages: Language[]): SignalModel {
  const models = languages.map((each) => (each.code === GERMAN ? withSignalWords(chancesIn(each)) : chancesIn(each)));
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

/** In bits: the most that any stretch of a plaintext saves over random letters, and the most that any loses. */
export function stretchesOf(plain: Iterable<number>, { trigrams }: SignalModel): Record<'best' | 'worst', number> {
  const most = { best: 0, worst: 0 };
  let [gram, gain, loss] = [(LETTERS << 5) | LETTERS, 0, 0];
  for (const letter of plain) {
    gram = ((gram << 5) | letter) & 0x7fff;
    const saved = Math.log2(LETTERS) - trigrams[gram] / COST_PER_BIT;
    [gain, loss] = [Math.max(0, gain + saved), Math.max(0, loss - saved)];
    [most.best, most.worst] = [Math.max(most.best, gain), Math.max(most.worst, loss)];
  }
  return most;
}

// The solver of a cipher that no kernel fits. It decodes under one key after another, with the cipher's own transform: every
// setting of the fields that have few values, and for each an annealing of the others, which move themselves.
import type { Cipher } from '../ciphers/definition.js';
import type { OwnShape } from '../ciphers/shapes.js';
import { COST_PER_BIT } from '../kernel/search.js';
import type { Field, Space, Values } from '../keys/field.js';
import { type Random, seeded } from '../keys/random.js';
import { A_TO_Z, LATIN } from '../model/letters.js';
import { JOINED } from '../model/style.js';
import { inverseOf, least, upTo } from '../numbers.js';
import { anneal, type Scored } from '../optimise/anneal.js';
import { Cheapest } from '../optimise/beam.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { placedLetters } from '../text/characters.js';
import { keysOf } from './few-keys.js';
import { dictionaryWords, keywordBits } from './keywords.js';
import { shortest, spellingOf } from './periodic/tableaux.js';
import type { Attempt, Guess, Problem, Solver } from './solver.js';

/** So many symbols are decoded where the start of a text decodes alone, and so many plain letters are scored. */
const SCORED = 240;
/** Otherwise each key decodes all of it, which is done up to this length. */
const MAX_SYMBOLS = 5000;
const MIN_SYMBOLS = 16;
/** In milliseconds: for each key, and for each symbol that it decodes. */
const KEY_WORK = { fixed: 0.0006, symbol: 0.00002 };
const KEYS_A_JOB = 5000;
const DICTIONARY_WORDS = 20_000;
/** Each round of annealing is twice as long as the last. The first takes as many steps as the square of the key's bits. */
const ROUNDS = 6;
/** The temperatures of a cooling, as shares of what a move changes at its start. */
const HEAT = { hot: 0.45, cold: 0.12, probes: 24 };
/** In bits for each letter, with the price of the key: what a reading costs that is worth the word model's time. */
const HOPEFUL_RATE = 4.7;
const RIVALS = { most: 6, bits: 10 };

/** A setting is a place among those of the cipher. */
type Settings =
  | { method: 'all'; first: number }
  | { method: 'words'; setting: number }
  | { method: 'anneal'; setting: number; lengths: number[]; round: number; surprise: number };

/** A cipher in any shape, as a transform on symbols. Of a transposition, only the letters move. */
function transformOf({ shape }: Cipher): Pick<OwnShape, 'symbols' | 'decode'> & { fixed?: Values } {
  if (shape?.kind !== 'move') return shape as OwnShape;
  return {
    symbols: resolveAlphabet(),
    fixed: { moving: 'letters' },
    decode: (symbols, key) => inverseOf(shape.arrange(symbols.length, key).order).map((source) => symbols[source]),
  };
}

const largeFieldsOf = ({ format }: Cipher): (readonly [string, Field, Space<unknown>])[] =>
  format.entries.flatMap(([name, field]) => (field.space ? [[name, field, field.space] as const] : []));

function drawn(cipher: Cipher, lengths: readonly number[], random: Random): Values {
  const entries = largeFieldsOf(cipher).map(([name, , space], i) => [
    name,
    space.start(lengths[i], random, resolveAlphabet()),
  ]);
  return Object.fromEntries(entries);
}

/** The symbols that each key must decode. None if the text is in others, or is too long. */
function symbolsFor(cipher: Cipher, { measures }: Problem): number[] {
  return measures.named(cipher, () => {
    const { symbols: alphabet, decode } = transformOf(cipher);
    const symbols = placedLetters(measures.text, alphabet).map(({ index }) => index);
    if (symbols.length < 0.7 * measures.text.replace(/[\s.,;:!?'"/-]+/g, '').length) return [];
    const [start, random] = [symbols.slice(0, SCORED), seeded(0)];
    const lengths = largeFieldsOf(cipher).map(([, , space]) => space.lengths[space.lengths.length >> 1]);
    const startsAlike = ({ values }: { values: Values }): boolean => {
      const key = { ...values, ...drawn(cipher, lengths, random) };
      const [part, whole] = [decode(start, key), decode(symbols, key)];
      return upTo(part.length >> 1).every((place) => part[place] === whole[place]);
    };
    const keys = keysOf(cipher);
    if (symbols.length > SCORED && [keys[0], keys[keys.length >> 1], keys[keys.length - 1]].every(startsAlike))
      return start;
    return symbols.length > MAX_SYMBOLS ? [] : symbols;
  });
}

class Objective {
  private readonly decode: OwnShape['decode'];
  private readonly symbols: number[];
  private readonly spelt: number[];
  private readonly quadgrams: number;
  /** How many letters the last key gave. */
  private length = 0;

  constructor(
    private readonly cipher: Cipher,
    private readonly problem: Problem,
  ) {
    const { language } = problem;
    this.decode = transformOf(cipher).decode;
    this.symbols = symbolsFor(cipher, problem);
    this.spelt = Array.from(A_TO_Z, (letter) => language.speller.symbolOf(letter));
    this.quadgrams = language.kernel.run.tableOf(language.gramTables(JOINED), 4);
  }

  /** Costs are counted from that of random letters, so that a key gains nothing by giving fewer. */
  private spell(key: Values): number {
    const plain = this.decode(this.symbols, key);
    const { text } = this.problem.language.kernel;
    this.length = Math.min(plain.length, SCORED);
    // What is no letter is scored as the rarest one.
    for (let i = 0; i < this.length; i++) text[i] = this.spelt[plain[i]] ?? this.spelt[A_TO_Z.indexOf('q')];
    return -HOPEFUL_RATE * this.length;
  }

  readonly byGrams = (key: Values): number =>
    this.spell(key) + this.problem.language.kernel.run.gramsCost(this.quadgrams, this.length) / COST_PER_BIT;

  readonly byWords = (key: Values): number =>
    this.spell(key) + this.problem.language.wordsCost(this.length, JOINED) / COST_PER_BIT;

  /** By how many bits a letter a key misses being hopeful. */
  shortfallOf(key: Values): number {
    return (this.byGrams(key) + this.cipher.format.bits(key, resolveAlphabet()) / 2) / Math.max(1, this.length);
  }

  /** With each keyword as short as it can be, and priced as a word where that is cheaper. */
  guessOf(found: Values): Guess {
    const [{ format }, alphabet, key] = [this.cipher, resolveAlphabet(), { ...found }];
    const words: string[] = [];
    let saved = 0;
    for (const [name, field] of format.entries.filter(([, { type }]) => type === 'keyword')) {
      const short = Array.from(shortest(Uint8Array.from(key[name] as number[])));
      if (this.byGrams({ ...key, [name]: short }) === this.byGrams(key)) key[name] = short;
      const word = field.print(key[name], { alphabet, key });
      const { bits, keyword } = spellingOf(word, alphabet, this.problem.language);
      if (keyword === undefined || !/^[A-Z]+$/.test(word)) continue;
      words.push(keyword);
      saved += word.length * Math.log2(alphabet.size) - bits;
    }
    const written = format.print({ ...key, ...transformOf(this.cipher).fixed }, alphabet);
    return { key: written, bits: format.bits(key, alphabet) - saved, keyword: words.join() || undefined };
  }
}

/** Quadgrams mistake a rare letter, so the words have the last say. The keys that come close are the answer's rivals. */
function polished(
  objective: Objective,
  start: Values,
  move: (key: Values) => Values,
  steps: number,
  random: Random,
): Guess[] {
  const met = new Map<number, Values>();
  const limit = objective.byGrams(start) + 3 * RIVALS.bits;
  const costOf = (key: Values): number => {
    const cost = objective.byGrams(key) < limit ? objective.byWords(key) : Number.POSITIVE_INFINITY;
    if (!met.has(cost)) met.set(cost, key);
    return cost;
  };
  const best = anneal(start, move, costOf, { steps, hot: 0, cold: 0 }, random);
  const close = least([...met], ([cost]) => cost, RIVALS.most).filter(([cost]) => cost < best.cost + RIVALS.bits);
  return close.map(([, key]) => objective.guessOf(key));
}

export function anyKeySolver(cipher: Cipher): Solver<Settings> {
  const [{ format }, large, alphabet] = [cipher, largeFieldsOf(cipher), resolveAlphabet()];
  const workOf = (problem: Problem, keys: number): number =>
    keys * (KEY_WORK.fixed + KEY_WORK.symbol * symbolsFor(cipher, problem).length);
  const bitsOf = (lengths: number[]): number => format.bits(drawn(cipher, lengths, seeded(0)), alphabet);
  const stepsOf = (lengths: number[], round: number): number =>
    Math.ceil((200 + bitsOf(lengths) ** 2) * 2 ** Math.min(round, ROUNDS - 1));

  function plan(problem: Problem): Attempt<Settings>[] {
    const { length } = symbolsFor(cipher, problem);
    if (problem.language.script !== LATIN || !problem.isThorough || length < (problem.isNamed ? 2 : MIN_SYMBOLS))
      return [];
    const keys = keysOf(cipher);
    if (large.length === 0)
      return upTo(Math.ceil(keys.length / KEYS_A_JOB)).map((job) => ({
        surprise: -4,
        work: workOf(problem, Math.min(KEYS_A_JOB, keys.length)),
        settings: { method: 'all', first: job * KEYS_A_JOB },
      }));
    const allLengths = large.reduce<number[][]>(
      (lists, [, , space]) => lists.flatMap((list) => space.lengths.map((each) => [...list, each])),
      [[]],
    );
    const affordable = allLengths.filter((lengths) => problem.affords(bitsOf(lengths), length));
    return keys.flatMap(({ bits }, setting) => {
      // Each length and setting is one of many that are as likely, so all are tried before any is tried again.
      const surprise = bits / 2;
      const attempts = affordable.map(
        (lengths): Attempt<Settings> => ({
          surprise,
          work: workOf(problem, stepsOf(lengths, 0)),
          settings: { method: 'anneal', setting, lengths, round: 0, surprise },
        }),
      );
      if (large.length > 1 || large[0][1].type !== 'alphabet') return attempts;
      return [
        ...attempts,
        { surprise, work: 2 * workOf(problem, DICTIONARY_WORDS), settings: { method: 'words', setting } },
      ];
    });
  }

  /** The cheapest of many keys, each with its price. */
  function* cheapest<Item extends Scored<Values>>(
    objective: Objective,
    items: Iterable<Item>,
  ): Generator<Guess[], Item[]> {
    const [best, tried] = [new Cheapest<Item>(RIVALS.most), { count: 0 }];
    for (const item of items) {
      const cost = item.cost + objective.byGrams(item.key);
      if (cost < best.limit) best.offer({ ...item, cost });
      if (++tried.count % 1000 === 0) yield [];
    }
    return best.sorted();
  }

  function* keywordKeys(
    { language }: Problem,
    settings: Values,
  ): Generator<Scored<Values> & Pick<Guess, 'keyword' | 'bits'>> {
    const [[name, field]] = large;
    for (const { word, bits: wordBits } of dictionaryWords(language, 0, DICTIONARY_WORDS)) {
      const value = field.parse(word, { alphabet, key: settings, cipher: cipher.name, written: word, parts: [] });
      const bits = 1 + keywordBits(wordBits) + format.bits(settings, alphabet);
      if (value !== undefined) yield { key: { ...settings, [name]: value }, cost: bits, bits, keyword: word };
    }
  }

  function* run(problem: Problem, settings: Settings): Generator<Guess[], Attempt<Settings>[] | undefined> {
    const objective = new Objective(cipher, problem);
    if (settings.method === 'all') {
      const keys = keysOf(cipher).slice(settings.first, settings.first + KEYS_A_JOB);
      const best = yield* cheapest(
        objective,
        keys.map(({ values, bits }) => ({ key: values, cost: bits })),
      );
      return void (yield best.map(({ key }) => objective.guessOf(key)));
    }
    const { values } = keysOf(cipher)[settings.setting];
    const random = seeded(settings.setting + 1000 * (settings.method === 'anneal' ? settings.round : 0));
    const move = (key: Values): Values => {
      const [name, , space] = large[random(large.length)];
      return { ...key, [name]: space.move(key[name], random, alphabet) };
    };
    if (settings.method === 'words') {
      const [best] = yield* cheapest(objective, keywordKeys(problem, values));
      if (best === undefined || best.cost > 0) return;
      const named = { ...objective.guessOf(best.key), bits: best.bits, keyword: best.keyword };
      return void (yield [named, ...polished(objective, best.key, move, stepsOf([0], 0) / 4, random)]);
    }
    const { lengths, round, surprise } = settings;
    const start = { ...values, ...drawn(cipher, lengths, random) };
    const cost = objective.byGrams(start);
    const change =
      upTo(HEAT.probes).reduce((sum) => sum + Math.abs(objective.byGrams(move(start)) - cost), 0) / HEAT.probes;
    // A long cooling is cut into stages, so that the search can pause.
    let best: Scored<Values> = { key: start, cost };
    const stages = Math.ceil(stepsOf(lengths, round) / KEYS_A_JOB);
    const heatAt = (stage: number): number => change * (HEAT.hot + ((HEAT.cold - HEAT.hot) * stage) / stages);
    for (let stage = 0; stage < stages; stage++) {
      const cooling = {
        steps: Math.ceil(stepsOf(lengths, round) / stages),
        hot: heatAt(stage),
        cold: heatAt(stage + 1),
      };
      best = anneal(best.key, move, objective.byGrams, cooling, random);
      yield [];
    }
    const shortfall = objective.shortfallOf(best.key);
    if (shortfall < 0) yield polished(objective, best.key, move, stepsOf(lengths, 0) / 2, random);
    else if (problem.isNamed) yield [objective.guessOf(best.key)];
    if (round + 1 >= ROUNDS * problem.hints.effort * (problem.isNamed ? 4 : 1)) return;
    // A key that is partly right reads better than any that has the wrong length.
    const next = surprise + round + Math.max(-2, Math.min(6, 6 * shortfall));
    return [
      {
        surprise: next,
        work: workOf(problem, stepsOf(lengths, round + 1)),
        settings: { ...settings, round: round + 1 },
      },
    ];
  }

  return { name: cipher.name, ciphers: [cipher.name], method: 'heuristic', reads: 'symbols', plan, run };
}

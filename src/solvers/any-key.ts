// The solver of a cipher that no kernel fits. It decodes under one key after another, with the cipher's own transform: every
// setting of the fields that have few values, and for each an annealing of the others, which move themselves.

import type { Cipher } from '../ciphers/definition.js';
import { salted } from '../kernel/salt.js';
import type { Space, Values } from '../keys/field.js';
import { seeded } from '../keys/random.js';
import { LATIN } from '../model/letters.js';
import { upTo } from '../numbers.js';
import type { Scored } from '../optimise/anneal.js';
import { Cheapest } from '../optimise/beam.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { keysOf } from './few-keys.js';
import { dictionaryWords, keywordBits } from './keywords.js';
import { givenLength } from './known/length.js';
import { drawn, largeFieldsOf, Objective, type Symbols, symbolsFor } from './objective.js';
import type { Attempt, Guess, Problem, Solver } from './solver.js';
import { KEYS_A_JOB, RIVALS, Walk } from './walk.js';

const MIN_SYMBOLS = 16;
/** In milliseconds: for each key, and for each symbol that it decodes. */
const KEY_WORK = { fixed: 0.0006, symbol: 0.00002 };
const DICTIONARY_WORDS = 20_000;
/** Each round of annealing is twice as long as the last. The first takes as many steps as the square of the key's bits. */
const ROUNDS = 6;

/** `way` is a place among the ways to take the text, and `setting` among the settings of the cipher. */
type Settings = { way: number } & (
  | { method: 'all'; first: number }
  | { method: 'words'; setting: number }
  | { method: 'anneal'; setting: number; lengths: number[]; round: number; surprise: number }
);

export function anyKeySolver(cipher: Cipher): Solver<Settings> {
  const [{ format }, large, alphabet] = [cipher, largeFieldsOf(cipher), resolveAlphabet()];
  const workOf = ({ symbols }: Symbols, keys: number): number =>
    keys * (KEY_WORK.fixed + KEY_WORK.symbol * symbols.length);
  const bitsOf = (lengths: number[]): number => format.bits(drawn(cipher, lengths, seeded(0)), alphabet);
  const stepsOf = (lengths: number[], round: number): number =>
    Math.ceil((200 + bitsOf(lengths) ** 2) * 2 ** Math.min(round, ROUNDS - 1));

  function planWay(problem: Problem, text: Symbols, way: number): Attempt<Settings>[] {
    const { length } = text.symbols;
    if (length < (problem.isNamed ? 2 : MIN_SYMBOLS)) return [];
    const keys = keysOf(cipher);
    if (large.length === 0)
      return upTo(Math.ceil(keys.length / KEYS_A_JOB)).map((job) => ({
        surprise: -4,
        work: workOf(text, Math.min(KEYS_A_JOB, keys.length)),
        settings: { way, method: 'all', first: job * KEYS_A_JOB },
      }));
    const lengthsOf = (name: string, space: Space<unknown>): readonly number[] => {
      const given = givenLength(cipher, name, problem.hints.key);
      return given === undefined ? space.lengths : [given];
    };
    const allLengths = large.reduce<number[][]>(
      (lists, [name, , space]) => lists.flatMap((list) => lengthsOf(name, space).map((each) => [...list, each])),
      [[]],
    );
    const affordable = allLengths.filter((lengths) => problem.affords(bitsOf(lengths), length));
    return keys.flatMap(({ bits }, setting) => {
      // Each length and setting is one of many that are as likely, so all are tried before any is tried again.
      const surprise = bits / 2;
      const attempts = affordable.map(
        (lengths): Attempt<Settings> => ({
          surprise,
          work: workOf(text, stepsOf(lengths, 0)),
          settings: { way, method: 'anneal', setting, lengths, round: 0, surprise },
        }),
      );
      if (large.length > 1 || large[0][1].type !== 'alphabet') return attempts;
      return [
        ...attempts,
        { surprise, work: 2 * workOf(text, DICTIONARY_WORDS), settings: { way, method: 'words', setting } },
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
    const text = symbolsFor(cipher, problem)[settings.way];
    const objective = new Objective(cipher, problem, text);
    if (settings.method === 'all') {
      const keys = keysOf(cipher).slice(settings.first, settings.first + KEYS_A_JOB);
      const best = yield* cheapest(
        objective,
        keys.map(({ values, bits }) => ({ key: values, cost: bits })),
      );
      return void (yield best.map(({ key }) => objective.guessOf(key)));
    }
    const { values } = keysOf(cipher)[settings.setting];
    const random = seeded(
      settings.method === 'anneal' ? salted(settings.setting + 1000 * settings.round) : settings.setting,
    );
    if (settings.method === 'words') {
      const [best] = yield* cheapest(objective, keywordKeys(problem, values));
      if (best === undefined || best.cost > 0) return;
      const named = { ...objective.guessOf(best.key), bits: best.bits, keyword: best.keyword };
      return void (yield [named, ...(yield* new Walk(cipher, objective, stepsOf([0], 0), random).polish(best.key))]);
    }
    const { lengths, round, surprise } = settings;
    const walk = new Walk(cipher, objective, stepsOf(lengths, round), random);
    const draw = (): Values => ({ ...values, ...drawn(cipher, lengths, random) });
    const best = yield* walk.cool(draw());
    const shortfall = objective.shortfallOf(best);
    if (shortfall < 0) yield yield* walk.polish(best, draw);
    else if (problem.isNamed) yield [objective.guessOf(best)];
    if (round + 1 >= ROUNDS * problem.hints.effort * (problem.isNamed ? 4 : 1)) return;
    // A key that is partly right reads better than any that has the wrong length.
    const next = surprise + round + Math.max(-2, Math.min(6, 6 * shortfall));
    return [
      {
        surprise: next,
        work: workOf(text, stepsOf(lengths, round + 1)),
        settings: { ...settings, round: round + 1 },
      },
    ];
  }

  const plan = (problem: Problem): Attempt<Settings>[] =>
    problem.language.script === LATIN && problem.isThorough
      ? symbolsFor(cipher, problem).flatMap((text, way) => planWay(problem, text, way))
      : [];

  return { name: cipher.name, ciphers: [cipher.name], method: 'heuristic', reads: 'symbols', plan, run };
}

// The solver of any cipher whose key is partly known. It tries the ways to complete the key where they are few, and anneals
// the open places where they are many.

import type { Cipher } from '../../ciphers/definition.js';
import type { Key } from '../../ciphers/types.js';
import { salted } from '../../kernel/salt.js';
import type { Texts } from '../../keys/format.js';
import { asKeyword } from '../../keys/part.js';
import { drawSigns, filled, openCount, openingOf, UNKNOWN } from '../../keys/pattern.js';
import { type Random, reordered, seeded } from '../../keys/random.js';
import { least, upTo } from '../../numbers.js';
import { anneal } from '../../optimise/anneal.js';
import { Cheapest } from '../../optimise/beam.js';
import { type Alphabet, resolveAlphabet } from '../../text/alphabet.js';
import { lettersIn } from '../ciphertext.js';
import { settingsFor } from '../settings.js';
import type { AnySolver, Attempt, Guess, Problem, Solver } from '../solver.js';
import { keyOf, keyWork, keywordsWork, Reader, SCORED } from './reader.js';
import { keyCount, type List, type Open, PRICES, type Trial, trialsOf } from './trials.js';

interface Settings extends Trial {
  alphabet?: string;
  alphabetBits: number;
  round: number;
}

/** A key so far: the texts of some of its fields, their price, and the keywords among them. */
interface Choice {
  texts: Texts;
  bits: number;
  words: string[];
}

/** In bits: how much sooner than a search from nothing the quick trials come. */
const LEAD_BITS = 10;
/** In milliseconds: what a search could give one cipher, and what a job is cut to, unless that makes too many. */
const MOST_WORK = { cipher: 5000, job: 50 };
const MOST_JOBS = 200;
/** Trials are planned for so many times that work, since the quicker ones of a rarer kind go first. */
const TRIALS_MARGIN = 2;
/** So many keys go to the word model, if they are no further behind the best. */
const WEIGHED = { count: 8, margin: 40 };
/** A keyword of up to so many letters is tried with each of them changed. To name the change costs about so many bits. */
const MOST_MENDED = 40;
const SLIP_BITS = 12;
/** The more of a key is open, the less likely a walk is to find it. */
const OPEN_BITS_PER_SURPRISE = 5;
/** In milliseconds. */
const QUICK_WORK = 10;
/** In bits: how much later the slow trials come where the cipher's own solvers see nothing to try. */
const UNLIKE_BITS = 8;
const KEYS_A_PAUSE = 500;
/** The first walk tries each change of one place so many times, and each further one is twice as long, up to a point. */
const WALKS = { sweeps: 5, doublings: 3, rounds: 6 };
/** In bits, for each letter that an open place decides: the heat at the start of a walk. */
const HEAT = { least: 1.5, letter: 0.25, most: 8 };
/** In an order, one move in so many shifts a run of places. */
const RUNS_ONE_IN = 3;

/** Bytes tell capitals from small letters, which a list of words does not. */
const casesOf = (word: string): string[] => [...new Set([word, word.toLowerCase(), word.toUpperCase()])];

function* choicesOf(cipher: Cipher, lists: readonly List[], alphabet: Alphabet): Generator<Choice> {
  const list = lists.at(-1);
  if (list === undefined) return yield { texts: {}, bits: 0, words: [] };
  const field = cipher.format.fields[list.field];
  for (const before of choicesOf(cipher, lists.slice(0, -1), alphabet)) {
    for (const [i, given] of list.texts.entries()) {
      const text = list.words ? asKeyword(field, given, { alphabet }) : given;
      const variants =
        list.words === 'varied'
          ? (field.variants?.(text) ?? [])
          : list.words && field.keyed === 'bytes'
            ? casesOf(text)
            : [text];
      const own = typeof list.bits === 'number' ? list.bits : list.bits[i];
      const bits = before.bits + own + (list.words === 'varied' ? PRICES.varied + Math.log2(variants.length) : 0);
      const isWord = list.words && field.keyed !== 'bytes' && /\p{L}/u.test(text);
      const words = isWord ? [...before.words, given.toUpperCase()] : before.words;
      for (const variant of variants) yield { texts: { ...before.texts, [list.field]: variant }, bits, words };
    }
  }
}

/** The same keys in trials of about `most` each. */
function jobsOf(cipher: Cipher, trial: Trial, most: number): Trial[] {
  const { lists } = trial;
  const longest = lists.reduce((best, { texts }, at) => (texts.length > lists[best].texts.length ? at : best), 0);
  const { texts = [], bits = 0 } = lists[longest] ?? {};
  const size = Math.max(1, Math.ceil((texts.length * most) / keyCount(cipher, trial)));
  if (size >= texts.length) return [trial];
  return upTo(Math.ceil(texts.length / size)).map((job) => {
    const cut = <Item>(items: readonly Item[]): Item[] => items.slice(job * size, (job + 1) * size);
    const list = { ...lists[longest], texts: cut(texts), bits: typeof bits === 'number' ? bits : cut(bits) };
    return { ...trial, lists: lists.with(longest, list), surprise: trial.surprise + Math.log2(1 + job) };
  });
}

const changesOf = ({ pattern, signs, isOrder }: Open): number =>
  openCount(pattern) * (isOrder ? 2 * signs.length : signs.length);

function stepsOf({ open, round }: Settings): number {
  const changes = open.reduce((sum, each) => sum + changesOf(each), 0);
  return Math.ceil(WALKS.sweeps * changes * 2 ** Math.min(round, WALKS.doublings));
}

const isQuick = ({ work, settings }: Omit<Attempt<Settings>, 'surprise'>): boolean =>
  work <= QUICK_WORK && settings.open.length === 0 && settings.surprise < LEAD_BITS / 2;

/** What stands in the open places of each field. */
type Filling = string[][];

function moved(open: readonly Open[], filling: Filling, random: Random): Filling {
  const field = random(open.length);
  const [{ signs, isOrder }, own] = [open[field], filling[field]];
  if (!isOrder) return filling.with(field, own.with(random(own.length), signs[random(signs.length)]));
  return filling.with(
    field,
    reordered(upTo(own.length), random, RUNS_ONE_IN).map((place) => own[place]),
  );
}

/** Every filling that differs in one place, or by one swap. */
function* neighboursOf(open: readonly Open[], filling: Filling): Generator<Filling> {
  for (const [field, { signs, isOrder }] of open.entries()) {
    const own = filling[field];
    for (const place of own.keys()) {
      if (!isOrder) for (const sign of signs) yield filling.with(field, own.with(place, sign));
      else
        for (const other of upTo(place)) yield filling.with(field, own.with(place, own[other]).with(other, own[place]));
    }
  }
}

/**
 * The key with the one letter of a keyword changed that makes it read best, if any does. It may go against what the caller
 * gave, and then shows that up: a keyword with one letter wrong reads almost right.
 */
function mended(cipher: Cipher, { texts, bits }: Choice, reader: Reader, alphabet: Alphabet): Guess[] {
  const keys = cipher.format.entries.flatMap(([name, field]) => {
    const text = texts[name] ?? '';
    if ((field.keyed !== 'letters' && field.keyed !== 'bytes') || text.length > MOST_MENDED) return [];
    return [...text].flatMap((_, at, signs) => {
      const pattern = signs.with(at, UNKNOWN).join('');
      return openingOf(field, pattern, { alphabet, key: {} }).signs.map((sign) =>
        keyOf(cipher, { ...texts, [name]: signs.with(at, sign).join('') }),
      );
    });
  });
  const own = keyOf(cipher, texts);
  const [key] = least([own, ...keys], (each) => reader.bitsOf(each), 1);
  return key === own ? [] : [{ key, alphabet, bits: bits + SLIP_BITS }];
}

/**
 * The quick trials of every cipher come before all else. The slow ones have a solver apart, which waits for the cipher's `own`
 * solvers, since those tell how likely the cipher is and mostly find its key sooner.
 */
export function knownKeySolvers(cipher: Cipher, own: readonly AnySolver[]): Solver<Settings>[] {
  const scoredIn = ({ open }: Trial): number => SCORED[open.length > 0 ? 'annealed' : 'listed'];

  function attemptOf(problem: Problem, settings: Settings): Attempt<Settings> {
    const keys = keyCount(cipher, settings) * (settings.open.length > 0 ? stepsOf(settings) : 1);
    const openBits = settings.open.reduce((sum, { bits }) => sum + bits, 0);
    const work = 0.2 + keys * keyWork(cipher, problem, scoredIn(settings));
    return {
      surprise:
        settings.surprise +
        openBits / OPEN_BITS_PER_SURPRISE +
        settings.alphabetBits +
        2 * settings.round -
        (isQuick({ work, settings }) ? LEAD_BITS : 0),
      work,
      settings,
    };
  }

  function attemptsAt(problem: Problem): Attempt<Settings>[] {
    if (!problem.isThorough) return [];
    const alphabets = cipher.takesAlphabet ? settingsFor(problem, problem.language) : [];
    const work = keyWork(cipher, problem, SCORED.listed);
    const allowed = (MOST_WORK.cipher + keywordsWork(problem.hints, true)) * problem.hints.effort;
    const [most, keysAJob] = [allowed / work, Math.max(MOST_WORK.job, allowed / MOST_JOBS) / work];
    return (alphabets.length > 0 ? alphabets : [{ alphabet: resolveAlphabet(), bits: 0 }]).flatMap(
      ({ alphabet, bits }) => {
        let keys = 0;
        const isWithin = (trial: Trial): boolean => {
          keys += keyCount(cipher, trial);
          return keys <= TRIALS_MARGIN * Math.max(1, most);
        };
        return trialsOf(cipher, problem, alphabet, Math.max(1, most))
          .sort((a, b) => a.surprise - b.surprise)
          .filter(isWithin)
          .flatMap((trial) => jobsOf(cipher, trial, trial.open.length > 0 ? 1 : keysAJob))
          .map((trial) => attemptOf(problem, { ...trial, alphabet: alphabet.name, alphabetBits: bits, round: 0 }));
      },
    );
  }

  function* run(problem: Problem, settings: Settings): Generator<Guess[], Attempt<Settings>[] | undefined> {
    const { lists, open, round, alphabetBits } = settings;
    const alphabet = resolveAlphabet(settings.alphabet);
    const reader = new Reader(cipher, problem, alphabet, scoredIn(settings));
    const best = new Cheapest<Choice & { key: Key; cost: number }>(WEIGHED.count, WEIGHED.margin);
    const offered = new Set<Key>();
    const offer = (choice: Choice): number => {
      const key = keyOf(cipher, choice.texts);
      const cost = choice.bits + reader.bitsOf(key);
      if (cost < best.limit && offered.size < offered.add(key).size) best.offer({ ...choice, key, cost });
      return cost;
    };

    function* walk({ texts, bits, words }: Choice): Generator<Guess[], void> {
      const random = seeded(salted(round));
      const price = open.reduce((sum, each) => sum + each.bits, bits);
      const costOf = (filling: Filling): number => {
        const own = open.map(({ field, pattern }, i) => [field, filled(pattern, filling[i])]);
        // A walk goes on through the keys that the cipher refuses.
        return Math.min(
          Number.MAX_SAFE_INTEGER,
          offer({ texts: { ...texts, ...Object.fromEntries(own) }, bits: price, words }),
        );
      };
      const places = open.reduce((sum, { pattern }) => sum + pattern.replaceAll(',', '').length, 0);
      const hot = Math.min(
        HEAT.most,
        HEAT.least + (HEAT.letter * Math.min(SCORED.annealed, lettersIn(problem) || problem.head.length / 2)) / places,
      );
      const legs = Math.ceil(stepsOf(settings) / KEYS_A_PAUSE);
      let filling = open.map((each) => drawSigns(each, random));
      for (let left = legs; left > 0; left--) {
        const cooling = { steps: KEYS_A_PAUSE, hot: (hot * left) / legs, cold: (hot * (left - 1)) / legs };
        filling = anneal(filling, (from) => moved(open, from, random), costOf, cooling, random).key;
        yield [];
      }
      // Its rivals set the confidence.
      for (const neighbour of neighboursOf(open, filling)) costOf(neighbour);
    }

    let tried = 0;
    for (const choice of choicesOf(cipher, lists, alphabet)) {
      if (open.length > 0) yield* walk(choice);
      else offer(choice);
      if (++tried % KEYS_A_PAUSE === 0) yield [];
    }
    // Of many keys, those that read no better than random letters are left out, unless the caller wants this cipher's best.
    const isHopeful = ({ cost, bits }: Choice & { cost: number }, rank: number): boolean =>
      cost < bits || (rank === 0 && problem.isNamed) || (open.length === 0 && tried <= WEIGHED.count);
    yield best
      .sorted()
      .filter(isHopeful)
      .map(({ key, bits, words }) => ({
        key,
        alphabet,
        bits: bits + alphabetBits,
        keyword: words.join() || undefined,
      }));
    const [first] = best.sorted();
    if (first !== undefined && first.cost < first.bits) yield mended(cipher, first, reader, alphabet);
    const isOver = open.length === 0 || round + 1 >= WALKS.rounds * problem.hints.effort;
    return isOver ? undefined : [attemptOf(problem, { ...settings, round: round + 1 })];
  }

  function planSlow(problem: Problem): Attempt<Settings>[] {
    const attempts = attemptsAt(problem).filter((attempt) => !isQuick(attempt));
    const isUnlike =
      attempts.length > 0 && !problem.isNamed && own.every((solver) => solver.plan(problem).length === 0);
    return attempts.map((attempt) => ({ ...attempt, surprise: attempt.surprise + (isUnlike ? UNLIKE_BITS : 0) }));
  }

  const shared = {
    ciphers: [cipher.name],
    method: 'heuristic',
    reads: cipher.reads === 'bytes' ? 'bytes' : cipher.takesAlphabet || cipher.keeps ? 'letters' : 'symbols',
    // A part that is given wrongly can read almost right.
    imitates: own.map(({ name }) => name),
    run,
  } as const;
  return [
    {
      ...shared,
      name: `${cipher.name} from what is known`,
      rarity: -LEAD_BITS,
      plan: (problem) => attemptsAt(problem).filter(isQuick),
    },
    { ...shared, name: `${cipher.name} from what is known, at length`, outer: own[0]?.name, plan: planSlow },
  ];
}

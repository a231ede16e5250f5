// Vigenère, Beaufort and autokey. In all three, a plain letter is a known number plus or minus one letter of the key.
import type { CipherName } from '../ciphers/types.js';
import { COST_PER_BIT, FREE } from '../kernel/search.js';
import { fitsKernel } from '../model/screen.js';
import { WORDS } from '../model/style.js';
import { type Counting, mapLetters } from '../text/characters.js';
import { Climber } from './climb.js';
import { placeCrib } from './crib.js';
import { byCost, type Dependence, KeyedText } from './keyed-text.js';
import { settingsFor } from './settings.js';
import type { Aim, FittingSolver, Guess, Problem } from './solver.js';

const MAX_PERIOD = 40;
/** With fewer letters of text for each letter of the key, any reading can be had. */
const MIN_DEPTH = 2.4;
/** With this many, the first keyword of a narrow beam is right; more text is not read. */
const EASY_DEPTH = 14;
/** Below this many, it helps to assume that the keyword is a word. */
const WORD_KEY_DEPTH = 7;
const COUNTING_BITS: Readonly<Record<Counting, number>> = { letters: 0.3, all: 2.5, lines: 3.5 };
const BEHIND_BEST_BITS = 40;
const RIVALS = 8;
/** How many of a beam's keys are weighed by their words. */
const WEIGHED_SHARE = 0.3;

/** For the letter with this ordinal, at this position, given those before it. */
type Rule = (letter: number, position: number, period: number, size: number, earlier: Dependence[]) => Dependence;

/** One way to search: a key length, a way of counting, and what is assumed of the key. */
interface Plan {
  text: KeyedText;
  settingBits: number;
  counting: Counting;
  positions: number[];
  period: number;
  isWord: boolean;
  known: number[];
  /** Of the best key of a narrow search, the key's own cost included. */
  cost: number;
}

function planBits({ settingBits, counting, period }: Plan): number {
  return settingBits + COUNTING_BITS[counting] + Math.log2(((period + 5) * (period + 6)) / 6);
}

function randomKeyBits({ period, text }: Plan): number {
  return period * Math.log2(text.alphabet.size);
}

function install(rule: Rule, plan: Plan): Dependence[] {
  const { text, period, positions } = plan;
  const all: Dependence[] = [];
  text.install((letter, ordinal) => {
    all.push(rule(letter, positions[ordinal], period, text.alphabet.size, all));
    return all[ordinal];
  });
  if (plan.isWord) {
    // The keyword is scored as one more word of the text.
    for (let slot = 0; slot < period; slot++) text.append({ slot, base: 0, sign: 1 });
    if (!text.style.isJoined) text.append(0);
  }
  text.setKnown(plan.known);
  return all;
}

function search({ text, period }: Plan, width: number, most: number): Uint8Array[] {
  const { run } = text.kernel;
  const length = Math.min(
    text.length,
    Math.ceil((EASY_DEPTH * period * text.values.length) / text.letters.length) + 40,
  );
  const count = run.searchKeyword(text.tables, length, text.alphabet.size, period, Math.ceil(width));
  return Array.from({ length: Math.min(count, most) }, (_, i) => text.readKey(run.beamKey(i), period));
}

function survey(plan: Plan, width: number): Plan {
  const [key] = search(plan, width, 1);
  const keyBits = planBits(plan) + (plan.isWord ? 0 : randomKeyBits(plan));
  return { ...plan, cost: plan.text.gramsCost(key) + COST_PER_BIT * keyBits };
}

/** The letters of the key that each possible place of the crib gives away. */
function keysFromCrib(plan: Plan, dependences: Dependence[], crib: ReturnType<typeof placeCrib>): number[][] {
  const { size } = plan.text.alphabet;
  return crib.starts.flatMap((start) => {
    const known = new Array<number>(plan.period).fill(FREE);
    for (const [i, letter] of crib.letters.entries()) {
      if (start + i >= dependences.length) return [];
      const { slot, base, sign } = dependences[start + i];
      const value = (sign * (letter - base) + size) % size;
      if (known[slot] !== FREE && known[slot] !== value) return [];
      known[slot] = value;
    }
    return [known];
  });
}

function* plansFor(problem: Problem, aim: Aim, countings: Counting[]): Generator<Plan> {
  for (const { alphabet, bits: settingBits } of settingsFor(problem, aim.language)) {
    if (!fitsKernel(alphabet)) continue;
    const text = new KeyedText(problem, problem.head, aim.language, alphabet, problem.styles[0]);
    const seen = new Set<string>();
    for (const counting of countings) {
      const positions: number[] = [];
      mapLetters(problem.head, alphabet, (index, position) => (positions.push(position) ? index : 0), counting);
      const spacing = positions.map((position) => position - positions[0]).join();
      if (seen.has(spacing)) continue;
      seen.add(spacing);
      const letters = text.letters.length;
      const spare = letters + (problem.hints.crib?.length ?? 0);
      for (let period = 1; period <= Math.min(MAX_PERIOD, letters, Math.max(1, spare / MIN_DEPTH)); period++) {
        const plan = { text, settingBits, counting, positions, period, isWord: false, known: [], cost: 0 };
        if (problem.affords(planBits(plan) + randomKeyBits(plan))) yield plan;
        const couldBeWord = aim.isThorough && period > 2 && letters < WORD_KEY_DEPTH * period;
        if (couldBeWord && problem.affords(planBits(plan) + 8 + period)) yield { ...plan, isWord: true };
      }
    }
  }
}

/** How much a wide beam and the words may still take off the cost of a survey. */
function hopeOf({ text, period }: Plan, { isThorough }: Aim): number {
  return isThorough ? 15 + Math.min(0.6 * text.letters.length, 6 * period) : 0;
}

/** ABAB is AB. */
function shortestUnit(keyword: string): string {
  return keyword.slice(0, (keyword + keyword).indexOf(keyword, 1));
}

function refine(cipher: CipherName, plan: Plan, width: number): Guess[] {
  const { text, period, known } = plan;
  const slots = Array.from({ length: period }, (_, slot) => slot);
  const free = slots.filter((slot) => (known[slot] ?? FREE) === FREE);
  const climber = new Climber(text, slots, (key, visit) => {
    for (const slot of free) {
      for (let turn = 1; turn <= text.alphabet.size; turn++) {
        key[slot] = (key[slot] + 1) % text.alphabet.size;
        if (turn < text.alphabet.size) visit();
      }
    }
  });
  const isEasy = text.letters.length >= EASY_DEPTH * period;
  const keys = search(plan, isEasy ? 64 : width, isEasy ? 8 : WEIGHED_SHARE * width);
  // A long text leaves a climb nothing to do, and makes it slow.
  climber.climbFrom(keys, text.letters.length > 2 * EASY_DEPTH * period ? 0 : isEasy ? 1 : 2);
  return climber
    .rivals()
    .slice(0, RIVALS)
    .map(({ key }) => {
      const whole = String.fromCharCode(...Array.from(key, (value) => text.alphabet.upper[value]));
      const keyword = cipher === 'autokey' ? whole : shortestUnit(whole);
      const reduced = { ...plan, period: keyword.length };
      const keyBits = 0.7 + Math.min(randomKeyBits(reduced), 1 + text.language.wordsBits(keyword, WORDS));
      const suffix = plan.counting === 'letters' ? '' : `,${plan.counting}`;
      return { key: keyword + suffix, bits: planBits(reduced) + keyBits, alphabet: text.alphabet };
    });
}

function solverOf(cipher: CipherName, bits: number, countings: Counting[], rule: Rule): FittingSolver {
  function* fit(problem: Problem, aim: Aim): Generator<Guess[]> {
    const { crib, effort } = problem.hints;
    const plans: Plan[] = [];
    let placed: ReturnType<typeof placeCrib> | undefined;
    for (const plan of plansFor(problem, aim, countings)) {
      const dependences = install(rule, plan);
      const isEasy = plan.text.letters.length >= EASY_DEPTH * plan.period;
      plans.push(survey(plan, (isEasy || !aim.isThorough ? 6 : 40) * effort));
      if (crib !== undefined && !isEasy) {
        if (plan.text !== plans.at(-2)?.text) placed = undefined;
        placed ??= placeCrib(problem.head, crib, plan.text.alphabet);
        const tried = keysFromCrib(plan, dependences, placed).map((known) => {
          plan.text.setKnown(known);
          return survey({ ...plan, known }, 3 * effort);
        });
        plans.push(...tried.sort(byCost).slice(0, 2));
      }
      if (plan.period % 8 === 0) yield [];
    }
    plans.sort(byCost);
    const depth = Math.ceil((aim.isThorough ? 6 : 1) * Math.sqrt(effort));
    const cribbed = plans.filter(({ known }) => known.length > 0).slice(0, depth);
    for (const plan of new Set([...cribbed, ...plans.slice(0, depth)])) {
      const limit = Math.min(plans[0].cost / COST_PER_BIT + BEHIND_BEST_BITS, problem.budget() + hopeOf(plan, aim));
      if (plan.known.length === 0 && plan.cost > COST_PER_BIT * limit) continue;
      install(rule, plan);
      yield refine(cipher, plan, (aim.isThorough ? 1000 : 100) * effort);
    }
  }
  return { cipher, bits, fit };
}

const COUNTINGS: Counting[] = ['letters', 'all', 'lines'];

export const vigenereSolver: FittingSolver = solverOf('vigenere', 4, COUNTINGS, (letter, position, period) => ({
  slot: position % period,
  base: letter,
  sign: -1,
}));

export const beaufortSolver: FittingSolver = solverOf('beaufort', 7, COUNTINGS, (letter, position, period, size) => ({
  slot: position % period,
  base: (size - letter) % size,
  sign: 1,
}));

export const autokeySolver: FittingSolver = solverOf(
  'autokey',
  7,
  ['letters'],
  (letter, position, period, size, earlier) => {
    const { base, sign } = earlier[position - period] ?? { base: 0, sign: 1 };
    return { slot: position % period, base: (letter - base + size) % size, sign: sign > 0 ? -1 : 1 };
  },
);

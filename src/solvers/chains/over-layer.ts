// A cipher on top of a layer, such as a Caesar of base64. The text in the middle is not language, so the keys are told
// apart by whether a layer then opens.
import type { Definition } from '../../ciphers/definition.js';
import { applySteps, tryDecoding } from '../../ciphers/steps.js';
import type { Step } from '../../ciphers/types.js';
import type { Value } from '../../ciphers/value.js';
import { keysOf } from '../few-keys.js';
import { openings } from '../layers.js';
import { headOf, SAMPLE_LENGTH } from '../sample.js';
import { type Guess, once, type Problem, type Solver, stepOf } from '../solver.js';

/** Those of hex, with a space. */
const MAX_LABELS = 17;

/** A long text of letters has the odd digit or accent: up to one character in so many. */
const STRAY = 100;

const abounds = (text: string, signs: RegExp): boolean => STRAY * (text.match(signs)?.length ?? 0) > text.length;

/** Whether a text could be a layer's output under a cipher. Words with spaces between them could not. */
function looksCoded({ head }: Problem): boolean {
  // No layer writes so many letters in one case with next to nothing else.
  if (!(abounds(head, /[^a-z\s]/g) && abounds(head, /[^A-Z\s]/g)) && new Set(head).size > MAX_LABELS) return false;
  const tokens = head.match(/\S+/g) ?? [];
  if (head.length > 12 * tokens.length || tokens.length === 1 || new Set(head).size < 8) return true;
  return new Set(tokens.map((token) => token.length)).size <= 2 && tokens.length > 3;
}

/** A cut inside a character's bytes would make a sound head look broken, so a few cuts are tried. */
function headsOf(text: string): string[] {
  return /\s/.test(text.slice(0, 200)) ? [headOf(text)] : [960, 968, 976].map((end) => text.slice(0, end));
}

/** A code for letters passes over marks, so some key in a hundred opens one by turning most of a text into those. */
function isMostlyGaps({ catalogue }: Problem, { cipher, decoded }: Guess): boolean {
  const { holds, keeps } = catalogue.get(cipher as string);
  if (holds === 'bytes' || keeps !== null || typeof decoded !== 'string') return false;
  const head = decoded.slice(0, SAMPLE_LENGTH);
  return 2 * head.replace(/[^\p{L}\d]+/gu, '').length < head.trim().length;
}

const stepsOf = (opening: Guess): Step[] => [stepOf(opening.cipher as string, opening), ...(opening.further ?? [])];

/** What opens once this key is undone, as guesses that are not final. A long text is decoded only if its head opens. */
export function openingsUnder(problem: Problem, cipher: string, guess: Guess): Guess[] {
  const { catalogue, value } = problem;
  const step = stepOf(cipher, guess);
  const under = (value: Value): Guess[] => {
    const deciphered = applySteps(catalogue, value, [step]);
    if (deciphered === value) return [];
    // Escapes among letters open under every key that leaves them alone. Such a key is better looked for under the layer.
    const commutes = (opening: Guess): boolean =>
      tryDecoding(catalogue, value, [...stepsOf(opening), step]) === opening.decoded;
    return openings(catalogue, deciphered, problem.allows).filter(
      (opening) => !isMostlyGaps(problem, opening) && !commutes(opening),
    );
  };
  const isLong = typeof value === 'string' && value.length > SAMPLE_LENGTH && catalogue.get(cipher).scope !== 'whole';
  if (isLong && !headsOf(value).some((head) => under(head).length > 0)) return [];
  return under(value).map((opening) => ({
    ...guess,
    cipher,
    further: stepsOf(opening),
    bits: guess.bits + opening.bits,
    decoded: opening.decoded,
    next: opening.next,
  }));
}

export interface OverLayer {
  /** The cipher's by default. */
  name?: string;
  cipher: string;
  /** The keys to try. */
  keysFor(problem: Problem): readonly Guess[];
  applies?(problem: Problem): boolean;
  /** About how many those are, or as many as would take as long. */
  keyCount(): number;
  /** A shorter code could not repay the key. */
  minLength?: number;
}

/** A long text that opens under key after key is in a layer that takes any signs, and the key is no part of it. */
const MAX_OPENED_LENGTH = 20_000;
/** What one key takes, in milliseconds, and what each character adds. */
const KEY_WORK = 0.05;
const CHARACTER_WORK = 0.0001;

export function overLayerSolver({
  cipher,
  name = cipher,
  keysFor,
  keyCount,
  applies,
  minLength = 14,
}: OverLayer): Solver {
  return {
    name: `${name} over a layer`,
    ciphers: [cipher],
    method: 'exhaustive',
    reads: 'symbols',
    plan(problem) {
      if (problem.after.some((name) => problem.catalogue.get(name).kind === 'cipher')) return [];
      // A text that only repeats a few characters would be decoded at length, and could not repay a key.
      if (problem.head.length < minLength) return [];
      if (problem.clear !== undefined || !looksCoded(problem) || applies?.(problem) === false) return [];
      // Capitals alone are far likelier to be the cipher's own output.
      return once(
        keyCount() * (KEY_WORK + CHARACTER_WORK * problem.head.length),
        /^[A-Z\s]*$/.test(problem.head) ? 6 : 0,
      );
    },
    *run(problem) {
      let openedLength = 0;
      for (const [i, guess] of keysFor(problem).entries()) {
        if (openedLength > MAX_OPENED_LENGTH) break;
        const opened = openingsUnder(problem, cipher, guess);
        if (opened.length > 0 && problem.isSampled) openedLength += problem.value.length;
        if (opened.length > 0 || i % 64 === 63) yield opened;
      }
      return undefined;
    },
  };
}

/** A dearer key is not repaid by a layer that opens under it. */
const MAX_KEY_BITS = 10;
/** Each key of a transposition rearranges all of the text before a layer can be tried on it. */
const MAX_MOVED_LENGTH = 20_000;
/** A cipher that is this common is tried on a shorter code. */
const COMMON = { weight: 100, minLength: 8 };

/** For a cipher with few keys. */
export function smallOverLayerSolver(cipher: Definition): Solver {
  const keysFor = (): Guess[] => keysOf(cipher).filter(({ bits }) => bits <= MAX_KEY_BITS);
  const moves = cipher.keeps === 'characters';
  return overLayerSolver({
    cipher: cipher.name,
    keysFor,
    keyCount: () => keysFor().length * (moves ? 2 : 1),
    minLength: cipher.weight >= COMMON.weight ? COMMON.minLength : undefined,
    applies: ({ head, whole }) =>
      (cipher.scope === 'letter' || /[a-z]/i.test(head)) &&
      (!moves || whole.length <= MAX_MOVED_LENGTH) &&
      // A shift of more than letters would have left other signs.
      (cipher.keeps !== null || abounds(head, /[^a-z\s]/gi)),
  });
}

// The solver of a cipher in the shape of a move that has few enough keys to try them all, such as the rail fence.
import type { Transposition } from '../../ciphers/transposition/transposition.js';
import type { Language } from '../../model/language.js';
import { inverseOf, upTo } from '../../numbers.js';
import { keysOf } from '../few-keys.js';
import { rate, shortlist } from '../shortlist.js';
import { type Attempt, type FewKey, type Guess, once, type Problem, type Solver } from '../solver.js';
import { guessesOf, SCORED_LENGTH } from './contest.js';
import { laneSources } from './grids.js';
import { movableOf, prepared, type SourceOf } from './movable.js';
import { type Movement, movementsOf } from './movements.js';
import { likeliestLanguage, ODD, readLength, surpriseOf } from './planning.js';
import { spellingOf } from './spelling.js';

/** From this many characters, the letter frequencies name a language that is close enough to choose the key by. */
const LONG_TEXT = 150;
/** In milliseconds, for each key: in all, for each character that is scored, and for each that is moved one by one. */
const KEY_WORK = { fixed: 0.015, scored: 0.00025, moved: 0.00001 };

/** Lanes spare the work for places that are never asked for. */
export function sourcesUnder({ shape }: Transposition, count: number, { values }: FewKey): SourceOf {
  const lanes = shape.lanes?.(count, values);
  if (lanes !== undefined) return laneSources(lanes, upTo(lanes.sizes.length));
  const sources = inverseOf(shape.arrange(count, values).order);
  return (place) => sources[place];
}

/** As many lanes as there are characters move nothing. */
export function movingKeys(cipher: Transposition, count: number): FewKey[] {
  return keysOf(cipher).filter(
    ({ values }) => count > LONG_TEXT || (cipher.shape.lanes?.(count, values)?.sizes.length ?? 0) < count,
  );
}

/** The key with the option that says which characters move. */
export const keyMoving = ({ key }: FewKey, suffix: string): string | null =>
  key === null ? suffix.slice(1) || null : key + suffix;

function languageOf(problem: Problem): Language | undefined {
  const known = problem.profile.scripts.find(({ script }) => problem.judge.languagesIn(script).length > 0);
  return known && likeliestLanguage(problem, known.script);
}

function plan(cipher: Transposition, problem: Problem): Attempt[] {
  const language = languageOf(problem);
  const shown =
    language && (surpriseOf(problem, language) ?? surpriseOf(problem, problem.judge.languagesIn(language.script)[0]));
  if (shown === undefined && !problem.isNamed) return [];
  const moved = cipher.shape.lanes ? 0 : problem.whole.length;
  const keyWork = KEY_WORK.fixed + KEY_WORK.scored * Math.min(problem.head.length, LONG_TEXT) + KEY_WORK.moved * moved;
  return once(keysOf(cipher).length * keyWork + readLength(problem) / 2000, (shown ?? 0) >= ODD ? -2 : -8);
}

/** Each key is rated in all languages at once. */
function searchShort(cipher: Transposition, problem: Problem, movements: Movement[]): Guess[] {
  const movables = [...new Map(movements.map((movement) => [movement.moving, movableOf(problem, movement)])).values()];
  const rated = movables.flatMap(({ count, suffix, movement }) =>
    movingKeys(cipher, count)
      .filter(({ bits }) => problem.affords(bits + movement.bits))
      .map((each) => rate(problem, { key: keyMoving(each, suffix), bits: each.bits + movement.bits })),
  );
  return shortlist(problem, rated).map(({ key, bits }) => ({ key, bits }));
}

function searchLong(cipher: Transposition, problem: Problem, movement: Movement, language: Language): Guess[] {
  const spelling = spellingOf(problem, movement, language);
  const { movable } = spelling;
  const places = upTo(Math.min(movable.count, SCORED_LENGTH));
  const candidates = movingKeys(cipher, movable.count).map((each) => {
    const locate = (): SourceOf => sourcesUnder(cipher, movable.count, each);
    return {
      cipher,
      settings: String(each.key ?? ''),
      movable,
      bits: each.bits,
      rate: spelling.rate(places, locate()),
      locate,
    };
  });
  return guessesOf(problem, candidates, language);
}

export function smallMoveSolver(cipher: Transposition): Solver {
  return {
    name: cipher.name,
    ciphers: [cipher.name],
    method: 'exhaustive',
    plan: (problem) => plan(cipher, problem),
    *run(problem: Problem): Generator<Guess[], undefined> {
      const { likely, unlikely } = movementsOf(problem);
      const movements = [...likely, ...unlikely];
      const language = languageOf(problem);
      if (problem.whole.length < LONG_TEXT) yield searchShort(cipher, problem, movements);
      else if (language !== undefined)
        for (const movement of movements) {
          yield* prepared(problem, movement);
          yield searchLong(cipher, problem, movement, language);
        }
    },
  };
}

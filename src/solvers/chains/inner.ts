// A key of the cipher that a plaintext was put under first, as the solver of the second cipher needs it.
import { reverse } from '../../ciphers/code/reverse.js';
import type { Definition } from '../../ciphers/definition.js';
import type { Transposition } from '../../ciphers/transposition/transposition.js';
import { upTo } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { isLetterMap, letterMap } from '../few-keys.js';
import type { FewKey, Inner, Problem } from '../solver.js';
import { sourcesOf } from '../transposition/contest.js';
import { type Movable, movableOf } from '../transposition/movable.js';
import { likelyMovements } from '../transposition/movements.js';

/** A reversal is a layer, which is undone first. Where that does not come to the same, it is taken as a move. */
export const reversal: Definition = {
  ...reverse,
  shape: { kind: 'move', arrange: (length) => ({ order: Uint32Array.from(upTo(length).reverse()) }) },
};

/** For each character that moves: its place among the letters A–Z, or −1. */
function ranksOfLetters(movable: Movable): number[] {
  let letters = 0;
  return upTo(movable.count).map((place) => (/^[a-z]$/i.test(movable.characterAt(place)) ? letters++ : -1));
}

function sourcesOfLetters(
  { measures }: Problem,
  movable: Movable,
  cipher: Transposition,
  few: FewKey,
): number[] | undefined {
  const ranks = measures.named(movable, () => ranksOfLetters(movable));
  const moved = sourcesOf(cipher, movable.count, String(few.key ?? ''));
  const sources = Array.from(moved, (source) => ranks[source]).filter((rank) => rank >= 0);
  return sources.length === measures.letters.length ? sources : undefined;
}

export function innerOf(problem: Problem, cipher: Definition, few: FewKey): Inner {
  const { measures } = problem;
  return measures.named(few, () => {
    const [movement] =
      cipher.shape?.kind === 'move' ? measures.named(likelyMovements, () => likelyMovements(problem)) : [];
    const movable = movement && movableOf(problem, movement);
    const key = movable
      ? cipher.format.print({ ...few.values, moving: movable.suffix.slice(1) }, resolveAlphabet())
      : few.key;
    let sources: number[] | undefined;
    return {
      cipher,
      values: few.values,
      key,
      letters: isLetterMap(cipher) ? letterMap(cipher, few) : undefined,
      // Most solvers never ask.
      get sources(): number[] | undefined {
        sources ??= movable && sourcesOfLetters(problem, movable, cipher as Transposition, few);
        return sources;
      },
      decode: (text) => cipher.decode(text, key, resolveAlphabet()) as string,
    };
  });
}

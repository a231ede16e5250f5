// A Quagmire over a transposition with few keys. The transposition is undone on the ciphertext itself, and each
// letter keeps the turn that it had: `countingsOfHead` takes those from the problem's `inner`.
import { ciphertextOf } from '../ciphertext.js';
import { Excerpts } from '../sample.js';
import type { Inner, Problem, Solver } from '../solver.js';

function unmoved(problem: Problem, inner: Inner): Problem {
  return {
    ...problem,
    ...problem.measures.named(inner, () => ciphertextOf(new Excerpts(inner.decode(problem.whole)))),
  };
}

export function overMoves<Settings>(solver: Solver<Settings>): Solver<Settings> {
  return {
    ...solver,
    over: (inner) =>
      inner.sources && {
        ...solver,
        plan: (problem) => solver.plan(unmoved(problem, inner)),
        run: (problem, settings) => solver.run(unmoved(problem, inner), settings),
      },
  };
}

// A Quagmire over a transposition with few keys. The transposition is undone on the ciphertext itself, and each
// letter keeps the turn that it had: `countingsOfHead` takes those from the problem's `inner`.
import { rewritten } from '../ciphertext.js';
import type { Inner, Problem, Solver } from '../solver.js';

const unmoved = (problem: Problem, inner: Inner): Problem =>
  rewritten(problem, inner, () => inner.decode(problem.whole));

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

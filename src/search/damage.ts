// What a reading's steps say of damage to its text.
import type { Catalogue } from '../ciphers/catalogue.js';
import { editsOf, isMarking, isMend, kindOf } from '../ciphers/code/mend.js';
import { chainsOf } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import type { Damage, Reading } from './types.js';

/** Where an offset lay before the stretches of these steps were decoded, which may have changed their lengths. */
function before(steps: readonly Step[], offset: number): number {
  return steps.reduceRight((later, { at = [] }) => {
    let earlier = later;
    for (const [start, end, length = end - start] of at) if (start < earlier) earlier -= length - (end - start);
    return earlier;
  }, offset);
}

function damageIn(catalogue: Catalogue, steps: readonly Step[]): Damage[] {
  const rewrites = ({ cipher }: Step): boolean => catalogue.get(cipher).keeps !== 'layout' && !isMend({ cipher });
  const chains = chainsOf(steps);
  return chains.flatMap(({ at, steps: chain }, index) => {
    const earlier = chains.slice(0, index);
    return chain.flatMap((step, place) => {
      if (!isMend(step) || isMarking(step)) return [];
      const outer = [...earlier.flatMap((each) => (each.at ? [] : each.steps)), ...chain.slice(0, place)];
      const under = outer.findLast(rewrites)?.cipher;
      const placed = earlier.map((each) => ({ ...each.steps[0], at: each.at }));
      // A mark that an outer repair has left is no further damage.
      const edits = editsOf(step).filter((edit) => kindOf(edit) !== 'unreadable' || !outer.some(isMarking));
      return edits.map((edit) =>
        under === undefined
          ? { kind: kindOf(edit), at: before(placed, (at?.[0][0] ?? 0) + edit.at) }
          : { kind: kindOf(edit), at: edit.at, under },
      );
    });
  });
}

/** Adds `damage` to each reading that has any. */
export function noteDamage(catalogue: Catalogue, readings: readonly Reading[]): void {
  for (const reading of readings) if (reading.steps.some(isMend)) reading.damage = damageIn(catalogue, reading.steps);
}

// Under autokey, a wrong symbol spoils its column from there on, just as a wrong letter of the keyword does. So each can make up
// for the other: a solver's keyword fits whichever side of the symbol is longer, and no one change then mends the other side.
import { type Edit, kindOf } from '../../ciphers/code/mend.js';
import type { Definition } from '../../ciphers/definition.js';
import type { Step } from '../../ciphers/types.js';
import { byBits, least, upTo } from '../../numbers.js';
import { type Copy, exactBitsOf } from './copy.js';
import { keywordOf } from './keyword.js';
import { differences } from './reach.js';
import type { Rekeyed } from './rekey.js';

// These only prune.
const MAX_CHANGES = 8;
/** So many changes are weighed by their words. */
const FINALISTS = 6;

/** A change that is to hold only up to the symbol at `end`, and roughly what that does to the cost. */
interface Opening {
  changed: Rekeyed;
  end: number;
  bits: number;
}

/** Each other letter in one place of the keyword, and each other symbol in one edit. */
function changesOf(cipher: Definition, { step, edits }: Rekeyed, copy: Copy): Rekeyed[] {
  const keyword = keywordOf(cipher, step);
  const steps = keyword?.word.flatMap((_, slot) =>
    upTo(keyword.values).map((value) => keyword.stepWith(keyword.word.with(slot, value))),
  );
  return [
    ...(steps ?? []).map((each) => ({ step: each, edits })),
    ...edits.flatMap((edit, index) => copy.fillingsOf(edit).map((each) => ({ step, edits: edits.with(index, each) }))),
  ];
}

/** Makes changes in pairs: one that mends a stretch of a column, and one that keeps the rest. There may be no slip in `given`. */
export function withOpenings(cipher: Definition, given: Rekeyed, under: (step: Step) => Copy): Rekeyed {
  const copy = under(given.step);
  const read = ({ step, edits }: Rekeyed): string => under(step).read(edits) ?? '';
  const editAt = (edits: Edit[], at: number): Edit | undefined =>
    edits.find((edit) => edit.at === at) ?? copy.editAt('garbled', at);
  const priceOf = (edits: Edit[]): number =>
    edits.reduce((sum, edit) => sum + (kindOf(edit) === 'garbled' ? copy.priceOf(edit) : 0), 0);

  const openingOf = (changed: Rekeyed, decoded: string, costs: Float32Array): Opening[] => {
    const other = read(changed);
    const ends = new Set(differences(decoded, [other]).slice(1));
    const { asText, origins, count } = copy.gauge.costsOf(other);
    const all: Opening[] = [];
    for (let i = 0, bits = 0; i < count; bits += asText[i] - costs[i], i++) {
      const edit = ends.has(origins[i]) ? editAt(changed.edits, origins[i]) : undefined;
      if (edit) all.push({ changed, end: edit.at, bits: bits + (changed.edits.includes(edit) ? 0 : priceOf([edit])) });
    }
    return least(all, ({ bits }) => bits, 1).filter(({ bits }) => bits < 0);
  };

  const closed = ({ changed: { step, edits }, end }: Opening, decoded: string): Rekeyed[] => {
    const others = edits.filter(({ at }) => at !== end);
    return copy
      .fillingsOf(editAt(edits, end) as Edit)
      .map((edit) => ({ step, edits: edit.from === edit.to ? others : [...others, edit] }))
      .filter((each) => read(each)[end] === decoded[end]);
  };

  let found = given;
  for (let count = 0; count < MAX_CHANGES; count++) {
    const decoded = read(found);
    const costs = copy.gauge.costsOf(decoded).asText.slice();
    const openings = changesOf(cipher, found, copy).flatMap((changed) => openingOf(changed, decoded, costs));
    const all = [found, ...least(openings, ({ bits }) => bits, FINALISTS).flatMap((each) => closed(each, decoded))];
    const [best] = exactBitsOf(copy.gauge, all.map(read))
      .map((bits, index) => ({ index, bits: bits + priceOf(all[index].edits) }))
      .sort(byBits);
    if (best.index === 0) break;
    found = all[best.index];
  }
  return found;
}

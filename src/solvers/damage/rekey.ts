// A solver fits a keyword to the longer side of a slip. If that is the later side, the keyword is not the writer's: it is
// turned round or, under autokey, it is junk. This finds the one that reads the start and, with the slip, the same end.
import type { Edit } from '../../ciphers/code/mend.js';
import type { Definition } from '../../ciphers/definition.js';
import type { Step } from '../../ciphers/types.js';
import { nameOfField } from '../../keys/format.js';
import { byBits, modulo, range, rotated, tally, upTo } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Copy } from './copy.js';
import { keywordOf } from './keyword.js';
import { differences, runsOn } from './reach.js';

/**
 * How far before the edge of the junk the slip may be. It may be further after it: some junk reads by chance, and an autokey
 * reads a keyword's length too early.
 */
const REACH = 5;
/** In characters, and for each letter of the keyword: how much of the end that reads is matched. */
const MATCHED = { fixed: 12, perLetter: 4 };

/** So many places of a loss are tried with every letter. */
const FILLED = 5;

export interface Rekeyed {
  step: Step;
  edits: Edit[];
}

/** `under` gives a text under a step. Undefined unless the start is junk, and the cipher has a keyword. */
export function rekeyed(
  cipher: Definition,
  { step, edits: known }: Rekeyed,
  text: string,
  under: (text: string, step: Step) => Copy,
): Rekeyed | undefined {
  const keyword = keywordOf(cipher, step);
  if (keyword === undefined || cipher.keeps !== 'layout') return undefined;
  const whole = under(text, step);
  const [start, end] = whole.divide(known).junk[0] ?? [REACH, 0];
  if (start >= REACH && !whole.roughEnds(known).includes(0)) return undefined;
  const edge = start < REACH ? end : REACH;
  const {
    word: { length },
    values,
    stepWith,
  } = keyword;
  const matched = MATCHED.fixed + MATCHED.perLetter * length;
  const last = edge + 2 * REACH + Math.ceil(1.2 * length);
  const head = text.slice(0, last + REACH + matched);
  const early = known.filter(({ at }) => at < head.length);
  const endOf = (copy: Copy, edits: Edit[]): string => (copy.read([...early, ...edits]) ?? '').slice(-matched);
  const copy = under(head, step);
  const wanted = endOf(copy, []);
  // Each letter of the plaintext depends on one of the keyword, so keywords of one letter throughout try them all.
  const flat = upTo(values).map((value) => under(head, stepWith(upTo(length).fill(value))));
  const single = upTo(length).map((slot) => under(head, stepWith(upTo(length).fill(0).with(slot, 2))));
  const bitsOf = (each: Copy, edit: Edit): number => {
    const decoded = each.read([edit, ...early]);
    return decoded === undefined ? Number.POSITIVE_INFINITY : whole.priceOf(edit) + each.gauge.exactBits(decoded);
  };
  const fitted = (edit: Edit): Rekeyed & { bits: number } => {
    const ends = flat.map((each) => endOf(each, [edit]));
    const word = single.map((each) => {
      const places = differences(ends[0], [endOf(each, [edit])]);
      const votes = places.flatMap((at) => upTo(ends.length).filter((value) => ends[value][at] === wanted[at]));
      return tally(votes)[0]?.[0] ?? 0;
    });
    const found = stepWith(word);
    return { step: found, edits: [edit, ...known], bits: bitsOf(under(head, found), edit) };
  };
  const places = range(Math.max(0, edge - REACH), last);
  const tried = places.flatMap((at) => [copy.editAt('lost', at) ?? [], copy.editAt('added', at) ?? []].flat());
  const placed = tried.map(fitted).sort(byBits);
  const lost = placed.filter(({ edits }) => edits[0].from === '').slice(0, runsOn(copy) ? FILLED : 1);
  const [best] = [...placed, ...lost.flatMap(({ edits }) => copy.fillingsOf(edits[0]).map(fitted))].sort(byBits);
  return best && { step: best.step, edits: best.edits };
}

/** A key that is turned by so many columns either way is tried. */
const TURNED = 3;

/** The same for a transposition: its columns turned round read the same text, but for a few letters at the ends. */
export function turnsOf({ format, keeps }: Definition, step: Step): Step[] {
  const name = nameOfField(format.fields, 'order');
  if (name === undefined || keeps !== 'characters') return [];
  const alphabet = resolveAlphabet();
  const key = format.parse(step.key ?? null, alphabet);
  const ranks = key[name] as number[];
  const turns = new Set(range(-TURNED, TURNED).map((by) => modulo(by, ranks.length)));
  return [...turns]
    .filter((by) => by > 0)
    .map((by) => ({ ...step, key: format.print({ ...key, [name]: rotated(ranks, by) }, alphabet) }));
}

// Holds the keys that solvers find against what the caller knows. One that disagrees is ruled out, and what is given is free.
import type { Catalogue } from '../ciphers/catalogue.js';
import { tryDecoding } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import { unlessRefused } from '../errors.js';
import {
  agrees,
  type FoundField,
  fieldsFor,
  isLength,
  lengthBits,
  openShare,
  textFor,
  withGiven,
} from '../keys/part.js';
import { UNKNOWN } from '../keys/pattern.js';
import { type Finding, partFor } from '../solvers/job.js';
import type { Hints } from '../solvers/solver.js';
import { resolveAlphabet } from '../text/alphabet.js';
import type { Node } from './node.js';

type Known = Pick<Hints, 'key' | 'keywords'>;

/** A field of one of a chain's keys. */
interface Place extends FoundField {
  step: Step;
  name: string;
}

/** A part at one of the fields that it may speak of. `given` is a length, or what it says of the field's text. */
interface Claim {
  place: Place;
  given: string | number;
}

function placesOf(catalogue: Catalogue, steps: readonly Step[]): Place[] {
  return steps.flatMap((step) => {
    const { kind, format } = catalogue.get(step.cipher);
    if (kind !== 'cipher') return [];
    const [written, alphabet] = [step.key ?? null, resolveAlphabet(step.alphabet)];
    const key = unlessRefused(() => format.parse(written, alphabet));
    const texts = written === null ? {} : format.split(String(written));
    return (key ? format.entries : []).map(([name, field]) => ({
      step,
      name,
      field,
      text: texts[name],
      value: key?.[name],
      context: { alphabet, key: key ?? {} },
    }));
  });
}

/** For each part, its claims. It is met if any one holds. */
function claimsOf(catalogue: Catalogue, places: readonly Place[], { key = {} }: Known): Claim[][] {
  return Object.entries(key).map(([part, text]) =>
    places.flatMap((place) => {
      const { format } = catalogue.get(place.step.cipher);
      if (!fieldsFor(format, part).includes(place.name)) return [];
      return { place, given: isLength(format, part) ? Number(text) : textFor(place.field, part, text, place.context) };
    }),
  );
}

function holds({ place, given }: Claim): boolean {
  if (typeof given === 'string') return agrees(place, given);
  return place.value !== undefined && place.field.lengthOf?.(place.value) === given;
}

/** Whether a chain has a cipher, and its keys go against the parts or come from none of the keywords. */
export function disagrees(catalogue: Catalogue, steps: readonly Step[], known: Known): boolean {
  const { key, keywords } = known;
  if (!(key || keywords) || steps.every(({ cipher }) => catalogue.get(cipher).kind === 'layer')) return false;
  const places = placesOf(catalogue, steps);
  if (!claimsOf(catalogue, places, known).every((claims) => claims.some(holds))) return true;
  if (keywords === undefined) return false;
  return !places.some((place) => keywords.spells(place)) && !places.some((place) => keywords.makes(place));
}

/** The step with the claim put into its key. A keyword is made as long as it is said to be by repeating it. */
function stepUnder(catalogue: Catalogue, { place, given }: Claim): Step | undefined {
  const { step, name, field } = place;
  if (typeof given === 'number' && field.keyed !== 'letters') return undefined;
  const { format } = catalogue.get(step.cipher);
  const text = withGiven(place, typeof given === 'number' ? UNKNOWN.repeat(given) : given);
  const joined = format.join({ ...(step.key == null ? {} : format.split(String(step.key))), [name]: text });
  return joined === null ? undefined : { ...step, key: format.info?.type === 'integer' ? Number(joined) : joined };
}

/** Several keys can give one reading: `MUR` and `MURMUR`, or two that differ in letters which the text lacks. */
function rewritten(node: Node, found: Step[], known: Known): Step[] {
  const { catalogue } = node;
  const isWhole = !node.isText || found.some(({ cipher }) => catalogue.get(cipher).scope === 'whole');
  if (isWhole && node.isVast) return found;
  const read = (steps: Step[]): unknown =>
    unlessRefused(() => tryDecoding(catalogue, isWhole ? node.value : partFor(catalogue, steps, node), steps));
  let steps = found;
  let reading: unknown;
  for (const part of Object.keys(known.key ?? {}).keys()) {
    const claims = claimsOf(catalogue, placesOf(catalogue, steps), known)[part];
    if (claims.some(holds)) continue;
    const others = claims.flatMap((claim) => {
      const other = stepUnder(catalogue, claim);
      return other ? [steps.map((step) => (step === claim.place.step ? other : step))] : [];
    });
    if (others.length > 0) reading ??= read(found);
    steps = others.find((other) => reading !== undefined && read(other) === reading) ?? steps;
  }
  return steps;
}

/**
 * What the keys still cost. That is worked out from their fields' own prices, and a solver's is taken if it is less, as for
 * a word of the dictionary. Fields that have no price share what the others leave of the solver's.
 */
function openBits(catalogue: Catalogue, { steps, bits }: Finding, known: Known): number {
  const places = placesOf(catalogue, steps).filter(({ value }) => value !== undefined);
  const met = claimsOf(catalogue, places, known).flatMap((claims) => claims.find(holds) ?? []);
  const listed = places.find((place) => known.keywords?.spells(place));
  if (met.length === 0 && listed === undefined) return bits;
  const prices = places.map(({ field, value, context }) => field.bits?.(value, context));
  const unpriced = places.filter(({ text }, i) => prices[i] === undefined && text !== undefined);
  const rest = Math.max(
    0,
    prices.reduce((left: number, price) => left - (price ?? 0), bits),
  );
  const open = places.map((place, i) => {
    const price = prices[i] ?? (unpriced.includes(place) ? rest / unpriced.length : 0);
    const left = met
      .filter((claim) => claim.place === place)
      .map(({ given }) => (typeof given === 'number' ? price - lengthBits(place) : price * openShare(given)));
    if (place === listed) left.push(Math.log2(known.keywords?.count ?? 1));
    return Math.max(0, Math.min(price, ...left));
  });
  return Math.min(
    bits,
    open.reduce((sum, each) => sum + each, 0),
  );
}

/** A finding with its key written as the caller knows it, where that reads the same, and priced for what was not known. */
export function conformed(node: Node, finding: Finding, known: Known): Finding {
  if (!(known.key || known.keywords)) return finding;
  const { catalogue } = node;
  const steps = rewritten(node, finding.steps, known);
  const rivals = finding.rivals?.filter((rival) => !disagrees(catalogue, [...node.steps, ...rival.steps], known));
  return { ...finding, steps, rivals, bits: openBits(catalogue, { ...finding, steps }, known) };
}

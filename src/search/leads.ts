// What there is to go on with once a text is unsolved: the likeliest ciphers, any period, and the options to try next.
import { tryDecoding } from '../ciphers/steps.js';
import type { Value } from '../ciphers/value.js';
import { least } from '../numbers.js';
import { type Ciphertext, ciphertextOf, lettersIn } from '../solvers/ciphertext.js';
import { MISSES } from '../solvers/order/misses.js';
import { type Suspects, suspectsOf } from '../solvers/order/suspects.js';
import { Excerpts, VAST_LENGTH } from '../solvers/sample.js';
import { mostUneven, oddsOf } from '../stats/periods.js';
import type { Settings } from './options.js';
import { rounded } from './result.js';
import type { CrackResult, Diagnosis } from './types.js';

const NAMED = 3;
/** The weight of evenly spread letters that no cipher of ours wrote, on the scale of the ciphers' weights. */
const FLAT_NOISE_WEIGHT = 5;
/** A period is given at these odds, in bits, if the ciphers that have one are so likely together. */
const PERIOD = { bits: 4, share: 0.25 };
/** A cipher is worth naming in the next search at this chance, if those that are have the other one together. */
const WORTH_NAMING = { each: 0.1, together: 0.6 };
/** With less of a chance that it is any cipher of ours, or fewer letters, a longer search is no advice. */
const WORTH_SEARCHING = { chance: 0.15, letters: 12 };
const NEXT_EFFORT = 10;

/** What stayed unread: the longest such stretch, under any layers. */
function unreadOf(
  { parts = [], diagnosis }: CrackResult,
  value: Value,
  { catalogue }: Settings,
): Ciphertext | undefined {
  const [part] = least(parts, ({ start, end }) => start - end, 1);
  const stretch = part ? value.slice(part.start, part.end) : value;
  const layers = diagnosis?.layers ?? [];
  const text = layers.length > 0 && stretch.length > VAST_LENGTH ? undefined : tryDecoding(catalogue, stretch, layers);
  return typeof text === 'string' ? ciphertextOf(new Excerpts(text.slice(0, VAST_LENGTH))) : undefined;
}

function suspectsFor(ciphertext: Ciphertext, result: CrackResult, settings: Settings): Suspects | undefined {
  const { tried = [], suggested = [] } = result.diagnosis ?? {};
  const { cribs, key, keywords, pins } = settings.hints;
  // A search that was cut short, or that a wrong hint may have misled, says little against a cipher.
  const isFair = !result.stopped && cribs.length === 0 && (key ?? keywords ?? pins) === undefined;
  const suspects = suspectsOf(ciphertext, settings, MISSES, (cipher) => isFair && tried.includes(cipher));
  // What is searched only when it is named looks like noise to the model.
  for (const cipher of suggested) {
    const { weight } = settings.catalogue.get(cipher);
    suspects?.single.set(cipher, (noiseChanceOf(suspects) * weight) / (weight + FLAT_NOISE_WEIGHT));
  }
  return suspects;
}

function noiseChanceOf({ single, twoCiphers }: Suspects): number {
  return [...single.values()].reduce((left, chance) => left - chance, 1 - twoCiphers);
}

function periodOf(
  { measures }: Ciphertext,
  { single, twoCiphers }: Suspects,
  { catalogue }: Settings,
): number | undefined {
  const periodic = [...single].filter(([cipher]) => catalogue.get(cipher).family === 'periodic');
  const share = periodic.reduce((sum, [, chance]) => sum + chance, twoCiphers);
  const found = share >= PERIOD.share ? mostUneven(measures) : undefined;
  return found && oddsOf(found) >= PERIOD.bits ? found.period : undefined;
}

function nextOf(
  { stopped, diagnosis }: CrackResult,
  likely: NonNullable<Diagnosis['likely']>,
  { options, ciphers, hints, longWork }: Settings,
): Diagnosis['next'] {
  const { tried = [], layers = [], suggested = [] } = diagnosis ?? {};
  const given = options.cipher == null ? undefined : [options.cipher].flat();
  const asGiven = { ...(given && { cipher: given }), ...(options.effort !== undefined && { effort: options.effort }) };
  if (stopped !== undefined) return options.effort === 'max' ? undefined : { ...asGiven, timeout: 0 };
  const harder = hints.effort < NEXT_EFFORT ? { effort: NEXT_EFFORT, timeout: 0 } : { effort: 'max' as const };
  const deeper = options.effort === 'max' ? undefined : { ...asGiven, ...harder };
  // The parts of a key belong to the ciphers that they were given for.
  if ((hints.key ?? hints.keywords ?? hints.pins) !== undefined) return deeper;
  const under = (names: string[]): string[] => [...new Set([...layers.map(({ cipher }) => cipher), ...names])];
  const [first] = likely;
  if (suggested.includes(first?.cipher)) return { cipher: under([first.cipher]) };
  if (ciphers !== undefined) {
    const isAmongLikely = likely.some(({ cipher, chance }) => tried.includes(cipher) && chance >= WORTH_NAMING.each);
    return isAmongLikely || longWork > 0 ? deeper : {};
  }
  const named = likely.filter(({ cipher, chance }) => chance >= WORTH_NAMING.each && !suggested.includes(cipher));
  const isNarrow = named.reduce((sum, { chance }) => sum + chance, 0) >= WORTH_NAMING.together;
  return deeper && isNarrow ? { cipher: under(named.map(({ cipher }) => cipher)), ...harder } : deeper;
}

/** The same result, with those in its diagnosis if it is unsolved. */
export function withLeads(result: CrackResult, value: Value, settings: Settings): CrackResult {
  const { status, diagnosis } = result;
  const unread = status === 'unsolved' && !diagnosis?.file ? unreadOf(result, value, settings) : undefined;
  if (diagnosis === undefined || unread === undefined) return result;
  const suspects = suspectsFor(unread, result, settings);
  const likely = least([...(suspects?.single ?? [])], ([, chance]) => -chance, NAMED)
    .map(([cipher, chance]) => ({ cipher, chance: rounded(chance) }))
    .filter(({ chance }) => chance > 0);
  const period = suspects && periodOf(unread, suspects, settings);
  const isWorthSearching =
    settings.ciphers !== undefined ||
    (suspects ? 1 - noiseChanceOf(suspects) >= WORTH_SEARCHING.chance : lettersIn(unread) >= WORTH_SEARCHING.letters);
  const next = isWorthSearching && /\S/.test(unread.sample) ? nextOf(result, likely, settings) : undefined;
  const odds = suspects && { likely, twoCiphers: rounded(suspects.twoCiphers) };
  return { ...result, diagnosis: { ...diagnosis, ...odds, ...(period && { period }), ...(next && { next }) } };
}

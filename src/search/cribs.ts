// Holds a reading against the caller's cribs, allowing for what its ciphers do to a plaintext.
import type { Catalogue } from '../ciphers/catalogue.js';
import type { Family } from '../ciphers/definition.js';
import { readableForm } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import { Grid, withoutAccents } from '../keys/square.js';
import type { Judge } from '../model/judge.js';
import { COUNTED, type Crib, cribForm, GROUP_PADDING } from '../solvers/crib.js';
import { resolveAlphabet } from '../text/alphabet.js';

/** How many letters of any kind may fill the last block, group or row. Any cipher may be followed by more fillers. */
const NULLS: Partial<Record<Family, number>> = { square: GROUP_PADDING, matrix: GROUP_PADDING, transposition: 11 };
const FILLERS = /^(?:[xzq]*|(.)\1+)$/u;
/** An end crib is looked for among so many last characters, besides its own. */
const END_REACH = 64;
/** A reading marks a lost letter so. */
const LOST = '?';
/** Of so many letters of a crib, one may be lost. */
const LETTERS_PER_LOSS = 3;
/** A few letters that end one crib and start another are alike by chance. */
const LEAST_OVERLAP = 3;

const countedIn = (form: string): string[] => [...form].filter((each) => COUNTED.test(each));

function liesAt(form: string, wanted: string, offset: number): boolean {
  let losses = Math.floor(wanted.length / LETTERS_PER_LOSS);
  for (let i = 0; i < wanted.length; i++) {
    if (form[offset + i] === wanted[i]) continue;
    if (form[offset + i] !== LOST || !COUNTED.test(wanted[i]) || losses-- === 0) return false;
  }
  return true;
}

function liesAnywhere(form: string, wanted: string): boolean {
  if (form.includes(wanted)) return true;
  for (let lost = form.indexOf(LOST), next = 0; lost >= 0; next = lost + 1, lost = form.indexOf(LOST, next))
    for (let offset = Math.max(next, lost - wanted.length + 1); offset <= lost; offset++)
      if (liesAt(form, wanted, offset)) return true;
  return false;
}

/** Each question mark before it may be a lost letter, which counts, or punctuation, which does not. */
function liesAfter(form: string, wanted: string, before: number): boolean {
  for (let offset = 0, counted = 0, marks = 0; offset < form.length && counted <= before; offset++) {
    if (counted + marks >= before && liesAt(form, wanted, offset)) return true;
    if (form[offset] === LOST) marks++;
    else if (COUNTED.test(form[offset])) counted++;
  }
  return false;
}

function liesAtEnd(form: string, wanted: string, nulls: number): boolean {
  for (let end = form.length; end >= Math.max(wanted.length, form.length - END_REACH); end--) {
    if (!liesAt(form, wanted, end - wanted.length)) continue;
    const rest = countedIn(form.slice(end));
    if (rest.length <= nulls || FILLERS.test(rest.join(''))) return true;
  }
  return false;
}

function liesIn(form: string, { text, at }: Crib, nulls: number): boolean {
  if (at === undefined) return liesAnywhere(form, text);
  return at === 'end' ? liesAtEnd(form, text, nulls) : liesAfter(form, text, at);
}

/** A crib as it comes out of the steps' square, if they have one: without accents, and with I for J. */
function throughSquare(catalogue: Catalogue, steps: readonly Step[], crib: Crib): Crib | undefined {
  for (const { cipher, key = null, alphabet } of steps) {
    const { format } = catalogue.get(cipher);
    if (!format.entries.some(([, { type }]) => type === 'square')) continue;
    const grid = Object.values(format.parse(key, resolveAlphabet(alphabet))).find((value) => value instanceof Grid);
    const written = (letter: string): string => (grid ? grid.cells[grid.cellOf(letter.charCodeAt(0))] : letter);
    const text = withoutAccents(crib.text).replace(/[a-z]/g, (letter) => (written(letter) ?? letter).toLowerCase());
    return text === crib.text ? undefined : { ...crib, text };
  }
  return undefined;
}

/** Those of the cribs that a reading lacks, or does not have in their places. */
export function unmetCribs(catalogue: Catalogue, text: string, steps: readonly Step[], cribs: readonly Crib[]): Crib[] {
  const nulls = Math.max(0, ...steps.map(({ cipher }) => NULLS[catalogue.get(cipher).family] ?? 0));
  const unmetIn = (reading: string, wanted: readonly Crib[]): Crib[] => {
    const form = cribForm(reading);
    return wanted.filter((crib) => {
      if (liesIn(form, crib, nulls)) return false;
      const respelt = throughSquare(catalogue, steps, crib);
      return respelt === undefined || !liesIn(form, respelt, nulls);
    });
  };
  const unmet = cribs.length === 0 ? [] : unmetIn(text, cribs);
  const readable = unmet.length === 0 ? text : readableForm(catalogue, text, steps);
  return readable === text ? unmet : unmetIn(readable, unmet);
}

/** The same for a reading that comes piece by piece. It stops reading once all are met. */
export async function unmetInPieces(pieces: AsyncIterable<string>, cribs: readonly Crib[]): Promise<Crib[]> {
  const kept = END_REACH + Math.max(0, ...cribs.map(({ text }) => text.length));
  let [window, unmet] = ['', [...cribs]];
  // The letters and digits that have left the window. They are counted only while a crib waits for its place.
  let passed = 0;
  for await (const piece of pieces) {
    if (unmet.some(({ at }) => typeof at === 'number' && at >= passed))
      passed += countedIn(window.slice(0, -kept)).length;
    window = window.slice(-kept) + cribForm(piece);
    unmet = unmet.filter(
      ({ text, at }) =>
        at === 'end' || !(at === undefined ? liesAnywhere(window, text) : liesAfter(window, text, at - passed)),
    );
    if (unmet.length === 0) break;
  }
  return unmet.filter(({ text, at }) => at !== 'end' || !liesAtEnd(window, text, 0));
}

/** What a crib adds to those before it: it may repeat one, or share its start or its end with one. */
function newPartOf(text: string, earlier: readonly string[]): string {
  let rest = text;
  for (const other of earlier) {
    if (other.includes(rest)) return '';
    for (let shared = rest.length - 1; shared >= LEAST_OVERLAP; shared--) {
      if (other.endsWith(rest.slice(0, shared))) rest = rest.slice(shared);
      else if (other.startsWith(rest.slice(-shared))) rest = rest.slice(0, -shared);
      shared = Math.min(shared, rest.length);
    }
  }
  return rest;
}

/** How unlikely a text of this length is to hold the cribs, in bits. */
export function cribBitsOf(judge: Judge, cribs: readonly Crib[], length: number): number {
  const texts = cribs.map(({ text }) => text);
  return cribs.reduce((sum, { text, at }, i) => {
    const own = newPartOf(text, texts.slice(0, i));
    const places = at === undefined ? length : at === 'end' ? 1 + GROUP_PADDING : 1;
    return own === '' ? sum : sum + Math.max(0, judge.weigh(own).bits - Math.log2(4 * places + 1));
  }, 0);
}

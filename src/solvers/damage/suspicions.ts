// Repairs that are worth a search before any key is known: what the copyist marked, and what the text's shape gives away.
import { type Edit, inOrder, UNREADABLE } from '../../ciphers/code/mend.js';
import type { Definition } from '../../ciphers/definition.js';
import { columnar } from '../../ciphers/transposition/columnar.js';
import { upTo } from '../../numbers.js';
import { DAMAGE_PRICES } from '../../prices/damage.js';
import { repeatBits } from '../../stats/repeats.js';
import type { Ciphertext } from '../ciphertext.js';
import { COLUMNS, PAIRS, phasingOf, type Rhythm, SIZE } from './phase.js';
import { Sheet, scriptOf } from './sheet.js';

/** The places of slips need only be roughly right. `surprise` is as for an attempt. */
export interface Suspicion {
  edits: Edit[];
  surprise: number;
  /** The key is to be fitted to this part of the text alone. */
  piece?: [start: number, end: number];
  /** Only the keys that show clearly are to be tried. */
  isHasty?: boolean;
}

/** More of a text than this share is not damage, but part of its code. */
const MAX_SHARE = 0.06;
/** Damage is looked for after a sound text is. These only order the search: where it does not show, and where it shows best. */
const UNSEEN_BITS = 13;
const SEEN_BITS = 4;

const surpriseFor = (evidence: number): number => Math.max(SEEN_BITS, UNSEEN_BITS - evidence);

export const isSeen = ({ surprise }: Suspicion): boolean => surprise <= SEEN_BITS;

/** Each `?` that stands for a symbol. One that ends a word is taken for a question mark, unless there are no words. */
export function markedIn(sheet: Sheet): Edit[] {
  const { text, script } = sheet;
  if (!text.includes(UNREADABLE)) return [];
  const hasWords = sheet.groups === undefined && /\S\s+\S/.test(text);
  const isSymbol = (at: number): boolean => script.has(text[at]) || (text[at] === UNREADABLE && isSymbol(at + 1));
  const marks = [...text.matchAll(/\?/g)].map(({ index }) => index);
  if (marks.length > MAX_SHARE * text.length) return [];
  return marks.filter((at) => !hasWords || isSymbol(at + 1)).flatMap((at) => sheet.editAt('unreadable', at) ?? []);
}

/** A group that is one short or one over. */
function oddGroupsIn(sheet: Sheet): Edit[] {
  return (sheet.groups?.odd ?? []).flatMap(({ kind, start, end }) => sheet.editAt(kind, (start + end) >> 1) ?? []);
}

/** Symbols that a square of this size could not have written, such as a J among 25 other letters. */
function straysIn(sheet: Sheet): Edit[] {
  const { text, script } = sheet;
  const capitals = text.toUpperCase();
  const strays = script.symbols.length === 26 ? ['J'] : script.symbols.length < 12 ? script.symbols.slice(5) : [];
  const places = upTo(text.length).filter((at) => strays.includes(capitals[at]));
  if (places.length > (MAX_SHARE / 2) * text.length) return [];
  return places.flatMap((at) => sheet.editAt('garbled', at) ?? []);
}

/** The share of a text that a symbol has: if it is a stray, and if it is a rare one of the cipher's own. */
const STRAY_SHARES = [0.002, 0.025] as const;

function strayEvidence({ text }: Sheet, count: number): number {
  return repeatBits({ equal: count, couples: text.length }, ...STRAY_SHARES);
}

/** So many symbols show a rhythm as well as more would. */
const MEASURED = 4000;
const MIN_SYMBOLS = 60;
/** A slip with less evidence lies so near an end that the text is read without it. */
const LEAST_EVIDENCE = 5;

function outOfStep(sheet: Sheet, known: Edit[], rhythm: Rhythm): Suspicion[] {
  const { text, script } = sheet;
  const places = upTo(text.length)
    .filter((at) => script.has(text[at]) || known.some((edit) => edit.at === at))
    .slice(0, MEASURED);
  if (places.length < MIN_SYMBOLS || script.symbols.length >= SIZE) return [];
  const symbols = places.map((at) => script.symbols.indexOf(text[at].toUpperCase()) + 1);
  const { shifts, evidence } = phasingOf(symbols, rhythm);
  const slips = shifts.flatMap(
    ({ place, lost }) => sheet.editNear(lost > 0 ? 'lost' : 'added', places[place] ?? text.length) ?? [],
  );
  if (evidence < LEAST_EVIDENCE) return [];
  return [{ edits: [...known, ...slips], surprise: surpriseFor(evidence - LEAST_EVIDENCE) }];
}

/** A slip may show nothing, but a repair within a sixth of the text of it leaves most of the text to be read. */
const BLIND_PLACES = [1 / 2, 1 / 6, 5 / 6];

/** Where the text is read off in columns, one that is out of step can be put anywhere, so the repair must be nearer. */
const FINER_PLACES = [1 / 3, 2 / 3, 1 / 20, 19 / 20];

function blind(sheet: Sheet, known: Edit[], places: readonly number[] = BLIND_PLACES): Suspicion[] {
  if (sheet.text.length < MIN_SYMBOLS) return [];
  return places.flatMap((share, rank) =>
    (['lost', 'added'] as const).flatMap((kind) => {
      const edit = sheet.editNear(kind, share * sheet.text.length);
      return edit ? [{ edits: [...known, edit], surprise: UNSEEN_BITS + DAMAGE_PRICES[kind] + rank / 2 }] : [];
    }),
  );
}

/** Where a key runs on through the plaintext, only an exact repair helps. But the text before the damage gives the key. */
const STARTS = [1 / 2, 1 / 4, 1 / 8];
const MIN_START = 24;

function starts({ text }: Sheet, known: Edit[]): Suspicion[] {
  return STARTS.map((share) => Math.round(share * text.length))
    .filter((length) => length >= MIN_START)
    .map((length, rank) => ({ edits: known, piece: [0, length], surprise: UNSEEN_BITS + rank }));
}

/**
 * Several slips in a short text leave too few repeats in step to show them. But a third of it is likely to have none, and gives
 * the keyword. These are where the thirds start, in sixths.
 */
const THIRDS = [0, 4, 2, 1, 3];
/** In characters. A longer text shows its slips in its repeats. */
const PIECED_LENGTHS = { least: 2 * MIN_SYMBOLS, most: 1200 };

function pieces({ text: { length } }: Sheet, known: Edit[]): Suspicion[] {
  if (length < PIECED_LENGTHS.least || length > PIECED_LENGTHS.most) return [];
  const size = Math.max(MIN_SYMBOLS, Math.round(length / 3));
  return THIRDS.map((sixths, rank) => {
    const start = Math.round(((length - size) * sixths) / 4);
    return { edits: known, piece: [start, start + size], isHasty: true, surprise: UNSEEN_BITS + rank / 2 };
  });
}

/** The ways to look for a slip, beside the repairs that are known. */
const METHODS = {
  columns: (sheet: Sheet, known: Edit[]): Suspicion[] => outOfStep(sheet, known, COLUMNS),
  pairs: (sheet: Sheet, known: Edit[]): Suspicion[] => outOfStep(sheet, known, PAIRS),
  blind,
  closely: (sheet: Sheet, known: Edit[]): Suspicion[] => blind(sheet, known, [...BLIND_PLACES, ...FINER_PLACES]),
  starts,
  pieces,
};

type Method = keyof typeof METHODS;

/** A cipher that is rarer is searched only for damage that shows. */
const COMMON_WEIGHTS = { periodic: 8, transposition: 12, other: 4 };

function methodsFor({ name, family, weight, shape, scope }: Definition): Method[] {
  if (name === columnar.name) return ['closely'];
  if (family === 'transposition') return weight < COMMON_WEIGHTS.transposition ? [] : ['blind'];
  if (family === 'periodic' && weight < COMMON_WEIGHTS.periodic) return ['columns'];
  if (family === 'periodic') return shape === undefined ? ['starts'] : ['columns', 'pieces'];
  // A cipher that mixes the letters of a whole block has no pairs to put out of step.
  if (scope === 'whole') return [];
  return weight < COMMON_WEIGHTS.other ? ['pairs'] : ['pairs', 'blind'];
}

function suspicionsOf(sheet: Sheet, methods: readonly Method[], isSquare: boolean): Suspicion[] {
  if (sheet.script.symbols.length < 5) return [];
  const [marked, odd] = [markedIn(sheet), oddGroupsIn(sheet)];
  const known = [...marked, ...(isSquare ? straysIn(sheet) : [])];
  const shown: Suspicion[] = [
    { edits: known, surprise: marked.length > 0 ? 0 : surpriseFor(strayEvidence(sheet, known.length)) },
    { edits: odd.length > 0 ? [...known, ...odd] : [], surprise: 0 },
  ];
  return [...shown, ...methods.flatMap((method) => METHODS[method](sheet, known))]
    .map((each) => ({ ...each, edits: inOrder(each.edits) }))
    .filter(({ edits, piece }) => edits.length > 0 || piece !== undefined);
}

/** Letters that coincide more often are still those of a language, and not the work of a cipher that changes them. */
const MOST_COINCIDENCE = 0.06;
/** So many signs are the labels of a square. */
const MOST_LABELS = 12;

/** For a text that can be mended. Only the `usual` keys of a cipher are worth a search for damage that does not show. */
export function suspicionsFor(cipher: Definition, isUsual: boolean, { value, measures }: Ciphertext): Suspicion[] {
  const methods = methodsFor(cipher).filter((method) => isUsual || method === 'columns' || method === 'pairs');
  const sheet = measures.named(Sheet, () => new Sheet(value as string, scriptOf(value as string)));
  const isUneven = sheet.script.symbols.length > MOST_LABELS && measures.coincidence > MOST_COINCIDENCE;
  if (isUneven && cipher.keeps !== 'characters') return [];
  return measures.named(`damage to ${cipher.family} by ${methods}`, () =>
    suspicionsOf(sheet, methods, cipher.family === 'square'),
  );
}

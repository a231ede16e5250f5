import { isMend } from '../ciphers/code/mend.js';
import type { Language } from '../model/language.js';
import { type Ciphertext, lettersIn } from '../solvers/ciphertext.js';
import type { AnySolver } from '../solvers/solver.js';
import type { Node } from './node.js';
import type { Settings } from './options.js';

/** A solver, and what it is to work on. */
export interface Assignment {
  node: Node;
  solver: AnySolver;
  ciphertext: Ciphertext;
  language: Language;
  isThorough: boolean;
}

const MAX_CIPHERS = 2;
/** A shorter text could not repay a searched key together with a rare language, or with a long shot. */
const MIN_LENGTH_FOR_LONG_SHOTS = 18;

const MIN_LENGTH_FOR_THOROUGH_LONG_SHOTS = 150;

export const isLayer = ({ ciphers }: AnySolver, { catalogue }: Node): boolean =>
  catalogue.get(ciphers[0]).kind === 'layer';

/** Whether the caller's options leave a cipher in. */
export function allows(settings: Settings, cipher: string): boolean {
  const { ciphers, hints } = settings;
  // A repair fits one text alone, so it is no part of steps that are to fit more of the same.
  if (isMend({ cipher })) return settings.findsStretches;
  if (ciphers !== undefined) return ciphers.has(cipher);
  const { takesAlphabet, kind, keeps } = settings.catalogue.get(cipher);
  return hints.alphabet === undefined || takesAlphabet || kind === 'layer' || keeps === 'characters';
}

/** Those of the ciphertext's main script, likeliest first. */
export function languagesFor(settings: Settings, { profile }: Ciphertext): Language[] {
  const { judge } = settings;
  return profile.scripts.map(({ script }) => judge.languagesIn(script)).find((some) => some.length > 0) ?? [];
}

function hasUnknownScript(settings: Settings, { ciphertexts: [{ profile, sample }] }: Node): boolean {
  return profile.scripts.some(
    ({ script, letters }) => 10 * letters > sample.length && settings.judge.languagesIn(script).length === 0,
  );
}

/** The first of a solver's ciphers that may come after a node. */
export function cipherOf(settings: Settings, solver: AnySolver, node: Node): string | undefined {
  if (!node.isText && solver.reads !== 'bytes') return undefined;
  const families = node.origin?.families;
  return solver.ciphers.find((cipher) => {
    const { kind, family, keeps } = settings.catalogue.get(cipher);
    if (!allows(settings, cipher) || families?.includes(family) === false) return false;
    // Letters that no pack knows cannot show whether they are in their right order.
    if (kind === 'cipher' && keeps === 'characters' && hasUnknownScript(settings, node)) return false;
    // Moving characters and changing them give the same in either order, so a reversal is only tried first.
    return kind === 'cipher' ? node.cipherCount < MAX_CIPHERS : keeps === null || node.base === node;
  });
}

function ciphertextsFor(solver: AnySolver, node: Node): Ciphertext[] {
  const [all, ...partial] = node.ciphertexts;
  if (partial.length === 0 || node.cipherCount > 0 || !node.isText) return [all];
  if (isLayer(solver, node)) return node.ciphertexts;
  // The start of a long transposition is read from the whole text, which would lose what is in the clear.
  if (node.isSampled && node.catalogue.get(solver.ciphers[0]).scope === 'whole') return [all];
  const parted = partial.filter(
    (each) => (lettersIn(each) > 0 || solver.reads === 'symbols') && lettersIn(each) < lettersIn(all),
  );
  // A geocache hint's line break is never enciphered, and is too short to show that by its letters.
  return parted.length > 0 && node.sample.includes('[br]') ? parted : [all, ...parted];
}

/** What a solver could do on a node: for each part that may be enciphered and, if it fits keys, each language. */
export function assignmentsOf(settings: Settings, solver: AnySolver, node: Node): Assignment[] {
  const cipher = cipherOf(settings, solver, node);
  if (cipher === undefined || (solver.longWork ?? 0) > settings.longWork) return [];
  const { languages: all } = settings.judge;
  const ciphertexts = ciphertextsFor(solver, node);
  if (solver.method === 'exhaustive')
    return ciphertexts.map((ciphertext) => ({ node, solver, ciphertext, language: all[0], isThorough: true }));
  return ciphertexts.flatMap((ciphertext) => {
    const isLongShot = node.base !== node && node.cipherCount === 0;
    const isShort = node.isText && ciphertext.sample.length < MIN_LENGTH_FOR_LONG_SHOTS;
    const isHasty = isLongShot && ciphertext.sample.length < MIN_LENGTH_FOR_THOROUGH_LONG_SHOTS;
    const languages = (solver.reads ?? 'letters') === 'letters' ? languagesFor(settings, ciphertext) : all;
    return languages
      .slice(0, isLongShot ? Number(!isShort) : isShort ? 1 : undefined)
      .map((language, rank) => ({ node, solver, ciphertext, language, isThorough: rank === 0 && !isHasty }));
  });
}

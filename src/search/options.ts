import { builtInPacks } from '#packs';
import type { Catalogue } from '../ciphers/catalogue.js';
import { shiftNamed } from '../ciphers/catalogue.js';
import { catalogueFor } from '../ciphers/plugins/index.js';
import { CodebreakerError, checkOptions, wrongArgument } from '../errors.js';
import { languages } from '../languages/catalogue.js';
import { judgeFor } from '../languages/judges.js';
import type { Judge } from '../model/judge.js';
import { letterOf } from '../model/letters.js';
import type { LanguagePack } from '../model/pack.js';
import type { Crib } from '../solvers/crib.js';
import type { Terms } from '../solvers/job.js';
import { type Registry, registryOf, registryWithKnown } from '../solvers/registry.js';
import type { Hints } from '../solvers/solver.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { cribsOf, knownKeyOf } from './known.js';
import type { CrackOptions } from './types.js';

const DEFAULT_TOP = 5;
const DEFAULT_TIMEOUT = 10;
export const MAX_EFFORT: number = 100;

/** The options of `crack`, checked and with their defaults. */
export interface Settings extends Pick<CrackOptions, 'signal' | 'onProgress'> {
  /** As the caller gave them, for a search that moves to another thread. */
  options: CrackOptions;
  catalogue: Catalogue;
  registry: Registry;
  judge: Judge;
  hints: Hints;
  /** The cribs that a reading is ruled out without. */
  requiredCribs: readonly Crib[];
  /** Undefined for all. */
  ciphers?: ReadonlySet<string>;
  /** The hints and the ciphers again, as plain data for jobs. */
  plainHints: Terms['hints'];
  allowed: Terms['allowed'];
  /** The caller has said which cipher it is. */
  isNamed: boolean;
  /** What the solver of that cipher needs, if its search is a long one. Otherwise 0. */
  longWork: number;
  /** The caller has said how many readings to return. */
  isTopGiven: boolean;
  /** The effort is `max`. That in `hints` is then the one of the present round. */
  isEndless: boolean;
  timeout: number;
  findsStretches: boolean;
}

function listOf(name: string, value: unknown): unknown[] {
  const list = Array.isArray(value) ? value : [value];
  if (list.length === 0) throw wrongArgument(name, 'a name or an array of names', value);
  return list;
}

function isPack(value: unknown): value is LanguagePack {
  const pack = value as Partial<LanguagePack> | null | undefined;
  return typeof pack?.code === 'string' && typeof pack.name === 'string' && typeof pack.read === 'function';
}

export function packsFor({
  models = builtInPacks,
  language,
}: Pick<CrackOptions, 'models' | 'language'>): readonly LanguagePack[] {
  if (!Array.isArray(models) || models.length === 0 || !models.every(isPack)) {
    throw wrongArgument('models', 'an array of language packs', models);
  }
  if (language === undefined) return models;
  return [...new Set(listOf('language', language))].flatMap((wanted) => {
    const name = typeof wanted === 'string' ? wanted.trim().toLowerCase() : '';
    const named = models.filter((pack) => pack.code.toLowerCase() === name || pack.name.toLowerCase() === name);
    if (named.length > 0) return named;
    if (models !== builtInPacks || !languages.some(({ code }) => code === name)) {
      throw wrongArgument('language', `one of ${models.map(({ code }) => code).join(', ')}`, wanted);
    }
    throw new CodebreakerError(
      `language ${name} is not loaded: import codebreaker/languages/${name} and pass it in models`,
    );
  });
}

/** One letter in lower case, or undefined. */
function letterIn(text: unknown): string | undefined {
  const letter = typeof text === 'string' ? text.normalize('NFC') : '';
  return letter.length === 1 ? letterOf(letter.charCodeAt(0))?.lower : undefined;
}

/** Letters pair off one to one. Other symbols may share a plain letter, as homophones do. */
function checkedPins(pins: unknown, mayShare: boolean): Record<string, string> | undefined {
  const expected = 'an object from one letter or symbol to one letter, such as { X: "e" }';
  if (typeof pins !== 'object' || pins === null || Array.isArray(pins)) throw wrongArgument('pins', expected, pins);
  const checked = new Map<string, string>();
  for (const [symbol, plain] of Object.entries(pins)) {
    const [from, to] = [letterIn(symbol) ?? symbol.normalize('NFC').toLowerCase(), letterIn(plain)];
    if (!/^\S+$/.test(from)) throw wrongArgument('pins', expected, symbol);
    if (to === undefined) throw wrongArgument('pins', expected, plain);
    const clash = [...checked].find(
      ([otherFrom, otherTo]) =>
        !mayShare && (otherFrom === from ? otherTo !== to : otherTo === to && letterIn(from) && letterIn(otherFrom)),
    );
    if (clash !== undefined) {
      const show = ([a, b]: string[]): string => `${a.toUpperCase()}=${b}`;
      throw new CodebreakerError(`pins ${show(clash)} and ${show([from, to])} contradict each other`);
    }
    checked.set(from, to);
  }
  return checked.size > 0 ? Object.fromEntries(checked) : undefined;
}

function ciphersFor(catalogue: Catalogue, { cipher }: CrackOptions, hasPins: boolean): Set<string> | undefined {
  const pinnable = catalogue.definitions.filter(({ takesPins }) => takesPins).map(({ name }) => name);
  if (cipher === undefined || cipher === null) return hasPins ? new Set(pinnable) : undefined;
  const ciphers = new Set(
    listOf('cipher', cipher).map((name) => catalogue.get(shiftNamed(name) ? 'caesar' : name).name),
  );
  if (hasPins && !pinnable.some((name) => ciphers.has(name)))
    throw new CodebreakerError('pins are for a substitution, and cipher rules that out');
  return ciphers;
}

export function settingsOf(options: CrackOptions): Settings {
  checkOptions(options);
  const isEndless = options.effort === 'max';
  const effort = isEndless || options.effort === undefined ? 1 : options.effort;
  const { top = DEFAULT_TOP, timeout, stretches = true, signal, onProgress } = options;
  if (typeof stretches !== 'boolean') throw wrongArgument('stretches', 'true or false', stretches);
  if (!Number.isInteger(top) || top < 1) throw wrongArgument('top', 'a whole number from 1 up', top);
  if (typeof effort !== 'number' || !(effort >= 1 && effort <= MAX_EFFORT)) {
    throw wrongArgument('effort', `a number from 1 to ${MAX_EFFORT}, or max`, effort);
  }
  if (timeout !== undefined && (typeof timeout !== 'number' || !(timeout >= 0)))
    throw wrongArgument('timeout', 'a number of seconds, or 0 for never', timeout);
  if (signal !== undefined && typeof signal?.aborted !== 'boolean')
    throw wrongArgument('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw wrongArgument('onProgress', 'a function', onProgress);

  const catalogue = catalogueFor(options);
  // Only a cipher that keeps the layout is bound to take letters as letters.
  const mayShare =
    options.cipher != null &&
    [options.cipher]
      .flat()
      .every((name) =>
        catalogue.definitions.some((each) => each.name === name && each.takesPins && each.keeps !== 'layout'),
      );
  const pins = options.pins === undefined ? undefined : checkedPins(options.pins, mayShare);
  const { ciphers, key, keywords } = knownKeyOf(catalogue, options, ciphersFor(catalogue, options, pins !== undefined));
  const alphabet = options.alphabet === undefined ? undefined : resolveAlphabet(options.alphabet);
  const cribs = cribsOf(options);
  const judge = judgeFor(packsFor(options));
  const exactPins =
    pins &&
    Object.fromEntries(
      Object.entries(options.pins ?? {}).map(([symbol, plain]) => [symbol, letterIn(plain) as string]),
    );
  const allowed = ciphers && [...ciphers];
  const keyed = allowed?.filter((name) => catalogue.get(name).kind === 'cipher');
  const hints = { alphabet, cribs, key, pins, exactPins, effort, top };
  const registry = key || keywords ? registryWithKnown(catalogue) : registryOf(catalogue);
  const own = keyed?.length === 1 ? registry.solvers.filter(({ ciphers }) => ciphers.includes(keyed[0])) : [];
  const longWork = Math.max(0, ...own.map((solver) => solver.longWork ?? 0));
  return {
    options,
    catalogue,
    registry,
    judge,
    hints: { ...hints, keywords },
    requiredCribs: cribs,
    ciphers,
    plainHints: { ...hints, alphabet: alphabet?.name },
    allowed,
    isNamed: pins !== undefined || allowed?.length === 1 || keyed?.length === 1,
    longWork,
    isEndless,
    isTopGiven: options.top !== undefined,
    findsStretches: stretches,
    timeout: (timeout ?? (longWork > 0 || isEndless ? 0 : DEFAULT_TIMEOUT)) || Number.POSITIVE_INFINITY,
    signal,
    onProgress,
  };
}

/** For a stretch that need not be the one to hold all the cribs. Those that are not required of it only guide its search. */
export function withCribs(settings: Settings, cribs: readonly Crib[], requiredCribs: readonly Crib[]): Settings {
  if (requiredCribs.length === settings.hints.cribs.length) return settings;
  return {
    ...settings,
    requiredCribs,
    hints: { ...settings.hints, cribs },
    plainHints: { ...settings.plainHints, cribs },
  };
}

/** For a search that only prepares another, and so has to end. */
export function withEnd<Options extends CrackOptions>(options: Options): Options {
  return options.effort === 'max' ? { ...options, effort: 1 } : options;
}

import type { Catalogue } from '../ciphers/catalogue.js';
import { edited, editsOf, isMarking, isMend, undoing } from '../ciphers/code/mend.js';
import { readableForm } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { positionIn } from '../model/coordinates.js';
import type { Verdict } from '../model/judge.js';
import { respace } from '../model/respace.js';
import { JOINED, spacingOf } from '../model/style.js';
import { MAX_LENGTH } from '../solvers/sample.js';
import { diagnose } from './diagnosis.js';
import type { Node } from './node.js';
import type { Hypothesis, Posterior, Ranked } from './ranking.js';
import type { Search } from './search.js';
import type { CrackResult, Reading, Status } from './types.js';
import { decodingOf } from './weighing.js';

export const SOLVED: number = 0.97;
/** A runner-up that is less likely than this is no contender. */
export const PLAUSIBLE: number = 0.01;
/** A longer text gets no `spaced` and no `coordinates`. */
export const MAX_ANNOTATED_LENGTH: number = 100_000;

export function stepsOf({ node, steps, marks }: Hypothesis): Step[] {
  return [...node.steps, ...steps, ...(marks ? [marks] : [])].map((step) => ({ ...step }));
}

/** The fields that name a reading: its first cipher or, with layers only, the last of them. */
export function namesOf(catalogue: Catalogue, steps: readonly Step[]): Pick<Reading, 'cipher' | 'key' | 'alphabet'> {
  const named: Step = steps.find(({ cipher }) => catalogue.get(cipher).kind === 'cipher') ??
    steps.findLast((step) => !isMend(step)) ?? { cipher: 'caesar', key: 0 };
  return {
    cipher: named.cipher,
    key: named.key ?? null,
    ...(named.alphabet !== undefined && { alphabet: named.alphabet }),
  };
}

export function rounded(probability: number): number {
  return Math.round(probability * 10_000) / 10_000;
}

const longestRunIn = (text: string): number => spacingOf(text).groups.reduce((a, b) => Math.max(a, b), 0);

/** `tidied` is `filled` with other spaces, and perhaps without its fillers. It gets the marks that `marked` has on that. */
function markedLike(tidied: string, filled: string, marked: string): string {
  if (filled === marked) return tidied;
  let next = 0;
  return tidied.replace(/\S/g, (character) => {
    next = filled.indexOf(character, next) + 1;
    return marked[next - 1];
  });
}

/** The fields that follow from a reading's text. */
export function annotationsOf(
  catalogue: Catalogue,
  text: string,
  steps: readonly Step[],
  { language, style }: Pick<Verdict, 'language' | 'style'>,
): Pick<Reading, 'spaced' | 'coordinates'> {
  if (language === null || text.length > MAX_ANNOTATED_LENGTH) return {};
  // The words are found with the letters that the search put where the marks are.
  const last = steps.at(-1);
  const marks = last && isMarking(last) ? editsOf(last).filter(({ at, to }) => text[at] === to) : [];
  const filled = edited(text, undoing(marks));
  const readable = readableForm(catalogue, filled, steps, (words) => language.wordsBits(words, JOINED));
  // Where groups have been run together, the spaces that are left were written as letters, and are true ones.
  const isRegrouped = readable !== filled && longestRunIn(readable) > longestRunIn(text);
  const spaced = markedLike(
    style.isJoined ? respace(readable, language, isRegrouped ? JOINED : style) : readable,
    filled,
    text,
  );
  const coordinates = positionIn(markedLike(readable, filled, text), language.code);
  return { ...(spaced !== text && { spaced }), ...(coordinates && { coordinates }) };
}

function readingOf({ hypothesis, probability, isData }: Ranked, status: Status, text: string): Reading {
  const { verdict, node, uncertain = node.uncertain, keyword = node.keyword } = hypothesis;
  const steps = stepsOf(hypothesis);
  const language = isData ? null : verdict.language;
  const reading: Reading = {
    status,
    ...namesOf(node.catalogue, steps),
    language: language?.code ?? null,
    confidence: rounded(probability),
    text,
    steps,
  };
  if (status !== 'unsolved')
    Object.assign(reading, annotationsOf(node.catalogue, text, steps, { language, style: verdict.style }));
  if (uncertain !== undefined) reading.uncertain = uncertain;
  if (hypothesis.columns !== undefined) reading.unsureColumns = hypothesis.columns.unsure;
  if (keyword !== undefined) reading.keyword = keyword;
  return reading;
}

/** The best reading's status. One that the user has pinned is theirs, however it reads. */
function statusOf({ ranked: [best], isUnsolved }: Posterior, { settings, tree: { file } }: Search): Status {
  if (best === undefined || (file !== undefined && best.isData)) return 'unsolved';
  if (isUnsolved) return settings.hints.pins !== undefined && !best.hypothesis.isRuledOut ? 'ambiguous' : 'unsolved';
  return best.probability >= SOLVED && !best.isData ? 'solved' : 'ambiguous';
}

/** The input as it stands, even if it is bytes that nothing has turned into text. */
function unread(value: Value): Reading {
  const text = typeof value === 'string' ? value : new TextDecoder().decode(value);
  return { status: 'unsolved', cipher: 'caesar', key: 0, language: null, confidence: 0, text, steps: [] };
}

export function unreadResult(value: Value, diagnosis: CrackResult['diagnosis']): CrackResult {
  return { ...unread(value), alternatives: [], diagnosis };
}

/** A decoding that is beyond doubt, whatever it holds. */
export function decodedBy(node: Node): CrackResult {
  const steps = node.steps.map((step) => ({ ...step }));
  return {
    status: 'solved',
    ...namesOf(node.catalogue, steps),
    confidence: 1,
    steps,
    text: node.text,
    language: null,
    alternatives: [],
  };
}

/** The leading reading, as far as it has been decoded. */
export function bestSoFar(search: Search, posterior: Posterior = search.ranking.posterior()): Reading {
  const [best] = posterior.ranked;
  return best ? readingOf(best, statusOf(posterior, search), best.hypothesis.excerpt) : unread(search.root.value);
}

/** Undefined where a key that read the sample turns out not to fit the rest. */
function wholeText({ node, steps, excerpt, scale, marks }: Hypothesis): string | undefined {
  const whole = node.isSampled || scale !== 1 ? decodingOf(node, steps) : excerpt;
  return typeof whole === 'string' ? edited(whole, marks ? editsOf(marks) : []) : undefined;
}

/** A long key can be fitted to any text, so the junk that other ciphers make of it says nothing. */
function isWorthListing({ hypothesis, probability }: Ranked, { hypothesis: best }: Ranked): boolean {
  if (hypothesis.isRuledOut !== best.isRuledOut) return false;
  return (
    !hypothesis.isFitted || probability >= PLAUSIBLE || hypothesis.steps.at(-1)?.cipher === best.steps.at(-1)?.cipher
  );
}

/** Runners-up that are less likely than `least` are left out. */
export function resultOf(search: Search, least: number): CrackResult {
  const posterior = search.ranking.posterior();
  const [best, ...others] = posterior.ranked;
  const status = statusOf(posterior, search);
  const isTooLong = (node: Node): boolean => node.value.length > MAX_LENGTH || search.isTooLateFor(node);
  const isWithheld = !best || (status === 'unsolved' && (search.tree.file || isTooLong(best.hypothesis.node)));
  const text = isWithheld ? undefined : wholeText(best.hypothesis);
  if (text === undefined) return unreadResult(search.root.value, diagnose(search, undefined, 'unsolved'));
  const alternatives = others
    .filter((other) => other.probability >= least && isWorthListing(other, best) && search.isWorthDecoding(other))
    .slice(0, search.settings.hints.top - 1)
    .flatMap((other) => {
      const isContender = status !== 'unsolved' && other.probability >= PLAUSIBLE;
      const otherText = wholeText(other.hypothesis);
      return otherText === undefined || otherText === text
        ? []
        : [readingOf(other, isContender ? 'ambiguous' : 'unsolved', otherText)];
    });
  const result: CrackResult = { ...readingOf(best, status, text), alternatives };
  if (status !== 'solved') result.diagnosis = diagnose(search, best, status);
  return result;
}

// A result in words.
import type { Catalogue } from '../ciphers/catalogue.js';
import { flagsOf } from '../ciphers/chain.js';
import { isMend } from '../ciphers/code/mend.js';
import type { Step } from '../ciphers/types.js';
import { languages } from '../languages/catalogue.js';
import type { CrackResult, Diagnosis, Part, Reading } from '../search/types.js';
import { describeDamage } from './damage.js';
import { commandFor, describeOdds, describePack, forShell, type Invocation } from './leads.js';
import { preview } from './terminal.js';

const PREVIEW_LENGTH = 60;
const GUESS_LENGTH = 300;
const ADVICE = '--top 5 shows the best guesses; --crib, --key or --language may help';
const STOPS = {
  timeout: ' (the best so far: the search timed out; --timeout gives it longer)',
  cancelled: ' (interrupted: the text is only the best guess so far)',
};
const RUNNERS_UP = 4;
const WORTH_MENTIONING = 0.01;
const MAX_PARTS = 12;
const MAX_KEY_LENGTH = 60;

/** Rounded down, so that a doubt never shows as 100%. */
function percent(confidence: number): string {
  if (confidence >= 0.999) return '>99.9%';
  return confidence < 0.001 ? '<0.1%' : `${(Math.floor(confidence * 1000) / 10).toFixed(1)}%`;
}

function describeStep(catalogue: Catalogue, { cipher, key, alphabet, clear }: Step): string {
  const info = catalogue.get(cipher).key;
  const isImplied = key === undefined || key === null || info === null || (!info.required && key === info.example);
  const shown = String(key).length > MAX_KEY_LENGTH ? `${String(key).slice(0, 30)}… (--json has all of it)` : key;
  const keyed = isImplied
    ? cipher
    : `${cipher} ${info.label === 'Shift' && info.type === 'integer' ? 'shift' : 'key'} ${shown}`;
  const notes = [alphabet && `alphabet ${alphabet}`, clear && `${clear} in the clear`].filter(Boolean);
  return notes.length > 0 ? `${keyed} (${notes.join(', ')})` : keyed;
}

function describeSteps(catalogue: Catalogue, { steps, parts }: Pick<CrackResult, 'steps' | 'parts'>): string {
  if (parts && parts.length > 1)
    return `${parts.filter(({ status }) => status !== 'unsolved').length} of ${parts.length} stretches read`;
  return steps.length === 0
    ? 'already plain text (shift 0)'
    : steps.flatMap((step) => (isMend(step) ? [] : describeStep(catalogue, step))).join(', then ') +
        (steps.some(isMend) ? ' (damaged text)' : '');
}

export function summaryOf(catalogue: Catalogue, result: CrackResult): string {
  const { status, language, confidence, stopped, diagnosis } = result;
  const timeout = stopped === undefined ? '' : STOPS[stopped];
  if (status === 'unsolved') return `unsolved: ${diagnosis?.looksLike ?? 'no reading is likely'}${timeout}`;
  const unpacked = diagnosis?.language && `probably ${diagnosis.language.name ?? 'in another language'}`;
  const name =
    language === null
      ? (unpacked ?? 'in no language')
      : (languages.find(({ code }) => code === language)?.name ?? language);
  // A reading that leaves some of the text unread has no chance of being the whole plaintext.
  const chance = confidence === 0 && diagnosis ? 'in part' : `confidence ${percent(confidence)}`;
  return `${status}: ${describeSteps(catalogue, result)}, ${name}, ${chance}${timeout}`;
}

export function guessOf(catalogue: Catalogue, reading: Reading, length: number = PREVIEW_LENGTH): string {
  return `"${preview(reading.text, length)}" (${describeSteps(catalogue, reading)}, ${percent(reading.confidence)})`;
}

/** Digits give no evidence, so a reading that differs only in them is always worth offering. */
function runnersUp({ alternatives, text }: CrackResult): Reading[] {
  const withoutDigits = (some: string): string => some.slice(0, 1000).replace(/\d/g, '0');
  const likely = alternatives.filter(
    (other) =>
      other.confidence >= WORTH_MENTIONING ||
      (other.text !== text && withoutDigits(other.text) === withoutDigits(text)),
  );
  return likely.slice(0, RUNNERS_UP);
}

function describePart(catalogue: Catalogue, part: Part, text: string): string {
  const { line, status, confidence, keyword, looksLike = '' } = part;
  const place = `line ${line}, "${preview(text.slice(part.textStart, part.textEnd), 30)}"`;
  if (status === 'unsolved') return `${place}: unsolved. ${looksLike}`;
  return `${place}: ${status}, ${describeSteps(catalogue, part)}${keyword && keyword !== part.key ? ` (keyword ${keyword})` : ''}, ${percent(confidence)}`;
}

/** Of too many stretches, those that are not solved are listed first. */
function describeParts(catalogue: Catalogue, { parts = [], text }: CrackResult): string[] {
  const shown = parts
    .toSorted((a, b) => Number(a.status === 'solved') - Number(b.status === 'solved'))
    .slice(0, MAX_PARTS);
  const more = parts.length > MAX_PARTS ? [`and ${parts.length - MAX_PARTS} more stretches; --json has them all`] : [];
  return [...shown.sort((a, b) => a.start - b.start).map((part) => describePart(catalogue, part, text)), ...more];
}

/** Many names are counted by family. */
function describeTried(catalogue: Catalogue, tried: string[]): string {
  const titles = tried.map((name) => catalogue.get(name).familyTitle.toLowerCase());
  const families = [...new Set(titles)].map((title) => `${title} (${titles.filter((each) => each === title).length})`);
  return `tried: ${(tried.length > 8 ? families : tried).join(', ')}`;
}

interface Circumstances extends Invocation {
  hasLines: boolean;
}

/** What an unsolved text leaves to go on with. */
function describeLeads(
  catalogue: Catalogue,
  diagnosis: Diagnosis,
  invocation: Invocation,
): (string | false | undefined)[] {
  const { guess, next, suggested = [], layers = [] } = diagnosis;
  const outer = layers.map(({ cipher }) => cipher);
  const others = suggested.filter((cipher) => !next?.cipher?.includes(cipher));
  return [
    ...describeOdds(diagnosis),
    guess && `only a guess, by ${describeSteps(catalogue, guess)}: "${preview(guess.text, GUESS_LENGTH)}"`,
    next && `try next: ${commandFor(next, invocation)}`,
    ...others.map((cipher) => `${next ? 'or' : 'try next'}: ${commandFor({ cipher: [...outer, cipher] }, invocation)}`),
  ];
}

const MAX_RUNS = 12;

/** Numbers in order, as `1, 78-80`. */
function inRuns(numbers: readonly number[]): string {
  const starts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const ends = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  const runs = starts.map((start, at) => (start === ends[at] ? String(start) : `${start}-${ends[at]}`));
  return runs.slice(0, MAX_RUNS).join(', ') + (runs.length > MAX_RUNS ? '… (--json has them all)' : '');
}

/** What there is to say after the summary. */
export function detailsOf(catalogue: Catalogue, result: CrackResult, shown: Circumstances): string[] {
  const { status, text, spaced, uncertain, keyword, coordinates, diagnosis, parts, confidence } = result;
  if (diagnosis?.file?.steps.length) {
    const plugins = (shown.flags.plugin ?? []).map((path) => `--plugin ${forShell(path)} `).join('');
    return [`to save it: codebreaker decode ${plugins}${flagsOf(diagnosis.file.steps)} -o OUTPUT INPUT`];
  }
  const isUnsolved = status === 'unsolved';
  const isRespaced = spaced && (spaced.length >= text.length || spaced.split(' ').length !== text.split(' ').length);
  const lines = [
    !isUnsolved && !parts && diagnosis?.looksLike,
    ...describeParts(catalogue, result),
    isUnsolved && diagnosis?.tried.length && describeTried(catalogue, diagnosis.tried),
    isUnsolved && !parts && !diagnosis?.file && /\p{L}/u.test(text) && !text.includes('\ufffd') && ADVICE,
    ...(isUnsolved && diagnosis ? describeLeads(catalogue, diagnosis, shown) : []),
    diagnosis?.language && describePack(diagnosis.language),
    !isUnsolved && !parts && keyword !== result.key && keyword && `keyword: ${keyword}`,
    ...(isUnsolved ? [] : describeDamage(result, shown.text)),
    coordinates && `coordinates: ${coordinates.latitude}, ${coordinates.longitude}`,
    spaced && !shown.flags.spaced && `${isRespaced ? 'with spaces' : 'without fillers'}: ${preview(spaced, 2000)}`,
    !isUnsolved &&
      uncertain?.length &&
      `ciphertext letters in doubt: ${uncertain.join(', ')}; --pin ${uncertain[0]}=… settles one`,
    !isUnsolved && result.unsureColumns?.length && `columns in doubt: ${inRuns(result.unsureColumns)}`,
    ...(isUnsolved ? [] : runnersUp(result).map((reading) => `or: ${guessOf(catalogue, reading)}`)),
    parts?.some((part) => part.status === 'unsolved') &&
      'a stretch that is cracked alone gets a longer search, and --top shows its guesses',
    shown.hasLines &&
      !parts &&
      !result.unsureColumns &&
      (isUnsolved || confidence === 0) &&
      'if the lines differ in key, use --each',
  ];
  return lines.filter((line): line is string => typeof line === 'string' && line !== '');
}

/** The best readings, one a line. */
export function rankedTable(catalogue: Catalogue, result: CrackResult): string {
  const readings = [result, ...result.alternatives];
  const rows = [
    ['#', 'confidence', 'status', 'language', 'cipher', 'text'],
    ...readings.map((reading, at) => [
      String(at + 1),
      percent(reading.confidence),
      reading.status,
      reading.language ?? '-',
      describeSteps(catalogue, reading),
      preview(reading.text, 200),
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < 2 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}

export const CRACK_COLUMNS = ['plaintext', 'cipher', 'key', 'language', 'confidence', 'status'];

/** The cells under those columns. An unsolved row gets no plaintext that could pass for an answer. */
export function cellsOf(result: Reading, text: string): (string | number | null)[] {
  const { status, steps, cipher, key, language, confidence } = result;
  const rounded = Math.floor(confidence * 10_000) / 10_000;
  if (status === 'unsolved') return [null, null, null, null, rounded, status];
  const chain = steps.map((step) => (step.alphabet ? `${step.cipher}:${step.alphabet}` : step.cipher)).join('+');
  return [text, chain || cipher, key, language, rounded, status];
}

// One result from the results of a text's stretches.
import type { Catalogue } from '../../ciphers/catalogue.js';
import { JOINT, type Range, replaceRanges } from '../../ciphers/clear.js';
import { applySteps, type Chain, chainsOf, tryDecoding } from '../../ciphers/steps.js';
import type { Step } from '../../ciphers/types.js';
import { positionIn } from '../../model/coordinates.js';
import type { Verdict } from '../../model/judge.js';
import { least } from '../../numbers.js';
import { annotationsOf, MAX_ANNOTATED_LENGTH, namesOf, rounded, SOLVED } from '../result.js';
import type { Pausing } from '../turn.js';
import type { CrackResult, Part, Reading } from '../types.js';

/** Stretches that share a key, and the result for their text, with a `JOINT` between one and the next. */
export interface Group {
  ranges: Range[];
  result: CrackResult;
  /** What their reading is written in. */
  voice?: Pick<Verdict, 'language' | 'style'>;
}

type Annotations = Pick<Reading, 'spaced' | 'coordinates'>;

/** One stretch as it is decoded, step by step. */
interface Piece extends Omit<Group, 'ranges'> {
  range: Range;
  text: string;
  /** Once it is decoded. */
  annotations?: Annotations;
}

const NAMED_FAILURES = 3;
const MAX_GROUPS_WITH_RUNNERS_UP = 20;

export function isRead({ status }: Pick<Reading, 'status'>): boolean {
  return status !== 'unsolved';
}

/** Whether several stretches can be given to these steps at once. */
export function canShare(catalogue: Catalogue, steps: readonly Step[]): boolean {
  return steps.every(({ cipher, at }) => at === undefined && catalogue.get(cipher).keeps === 'layout');
}

/** Stretches that were read apart, and came out with the same shift or alphabet, take one step between them. */
function merged(catalogue: Catalogue, groups: readonly Group[]): Map<string | Group, Piece[]> {
  const bySteps = new Map<string | Group, Piece[]>();
  for (const group of groups) {
    const { result, ranges, voice } = group;
    const isLetterwise =
      canShare(catalogue, result.steps) && result.steps.every(({ cipher }) => catalogue.get(cipher).scope === 'letter');
    const name = isLetterwise && isRead(result) ? JSON.stringify(result.steps) : group;
    if (!bySteps.has(name)) bySteps.set(name, []);
    for (const range of ranges) bySteps.get(name)?.push({ range, text: '', result, voice });
  }
  return bySteps;
}

const byPlace = (a: Piece, b: Piece): number => a.range[0] - b.range[0];

/** The steps that apply to all of a stretch become one chain, since there may be bytes between them. */
function placedChains(steps: readonly Step[]): Chain[] {
  const chains: Chain[] = [];
  for (const chain of chainsOf(steps)) {
    const last = chains.at(-1);
    if (last !== undefined && last.at === undefined && chain.at === undefined) last.steps.push(...chain.steps);
    else chains.push(chain);
  }
  return chains;
}

/** Where some of the pieces start in the text as it now stands. Both lists are in order. */
function startsOf(some: readonly Piece[], all: readonly Piece[]): number[] {
  const starts: number[] = [];
  for (let i = 0, growth = 0; starts.length < some.length; i++) {
    const { range, text } = all[i];
    if (all[i] === some[starts.length]) starts.push(range[0] + growth);
    growth += text.length - (range[1] - range[0]);
  }
  return starts;
}

/** Decodes the pieces, and gives the steps that do the same to the whole text. */
function* replay(catalogue: Catalogue, families: Piece[][], all: Piece[]): Pausing<Step[]> {
  const steps: Step[] = [];
  for (const pieces of families) {
    yield;
    for (const chain of isRead(pieces[0].result) ? placedChains(pieces[0].result.steps) : []) {
      const [first, ...others] = chain.steps;
      const continued = others.map((step) => ({ ...step, continues: true }));
      const starts = startsOf(pieces, all);
      const decoded = applySteps(catalogue, pieces.map(({ text }) => text).join(JOINT), [
        { ...first, at: chain.at },
        ...continued,
      ]) as string;
      const texts = pieces.length === 1 ? [decoded] : decoded.split(JOINT);
      const at = pieces.flatMap((piece, i): NonNullable<Step['at']> => {
        const [start, before, after] = [starts[i], piece.text.length, texts[i].length];
        piece.text = texts[i];
        if (chain.at) return chain.at.map(([from, to, ...length]) => [start + from, start + to, ...length]);
        return [before === after ? [start, start + before] : [start, start + before, after]];
      });
      steps.push({ ...first, at }, ...continued);
    }
  }
  return steps;
}

function annotationsOfPiece(catalogue: Catalogue, { text, result, voice }: Piece): Annotations {
  if (!isRead(result)) return {};
  return voice === undefined || result.parts ? result : annotationsOf(catalogue, text, result.steps, voice);
}

function partOf(
  catalogue: Catalogue,
  result: CrackResult,
  place: Pick<Part, 'start' | 'end' | 'textStart' | 'textEnd' | 'coordinates'>,
): Part {
  const { status, language, confidence, keyword, uncertain, diagnosis } = result;
  const steps = isRead(result) ? result.steps : [];
  return {
    ...place,
    line: 1,
    status,
    ...namesOf(catalogue, steps),
    language: isRead(result) ? language : null,
    confidence: isRead(result) ? confidence : 0,
    steps,
    ...(isRead(result) && keyword !== undefined && { keyword }),
    ...(isRead(result) && uncertain !== undefined && { uncertain }),
    ...(diagnosis && { looksLike: diagnosis.looksLike }),
  };
}

function partsOf(catalogue: Catalogue, text: string, pieces: Piece[]): Part[] {
  let growth = 0;
  const parts = pieces.flatMap((piece) => {
    const {
      range: [start, end],
      text: decoded,
      result,
    } = piece;
    const textStart = start + growth;
    growth += decoded.length - (end - start);
    if (result.parts === undefined) {
      const coordinates = piece.annotations?.coordinates;
      return [
        partOf(catalogue, result, {
          start,
          end,
          textStart,
          textEnd: textStart + decoded.length,
          ...(coordinates && { coordinates }),
        }),
      ];
    }
    return result.parts.map((part) => ({
      ...part,
      start: start + part.start,
      end: start + part.end,
      textStart: textStart + part.textStart,
      textEnd: textStart + part.textEnd,
    }));
  });
  let [line, counted] = [1, 0];
  for (const part of parts) {
    for (; counted < part.start; counted++) if (text[counted] === '\n') line++;
    part.line = line;
  }
  return parts;
}

/** Which stretches are not solved, and where. */
function describeParts(parts: readonly Part[]): string {
  const failed = parts.filter((part) => !isRead(part));
  const named = failed.length > 0 ? failed : parts.filter(({ status }) => status !== 'solved');
  if (named.length === 0) return `Each of the ${parts.length} stretches is likely, but all of them together less so.`;
  const lines = [...new Set(named.map(({ line }) => line))];
  const where = `${lines.length > 1 ? 'lines' : 'line'} ${lines.slice(0, NAMED_FAILURES).join(', ')}${lines.length > NAMED_FAILURES ? ' and others' : ''}`;
  const subject = named.length > 1 ? `${named.length} stretches, from ${where}, are` : `The stretch from ${where} is`;
  return `${subject} ${failed.length > 0 ? 'not read' : 'in doubt'}. ${named[0].looksLike ?? ''}`.trim();
}

function* combine(catalogue: Catalogue, text: string, groups: readonly Group[]): Pausing<CrackResult> {
  const families = [...merged(catalogue, groups).values()].map((pieces) => pieces.sort(byPlace));
  const pieces = families.flat().sort(byPlace);
  for (const piece of pieces) piece.text = text.slice(...piece.range);
  const steps = yield* replay(catalogue, families, pieces);
  const ranges = pieces.map(({ range }) => range);
  for (const piece of pieces) {
    piece.annotations = annotationsOfPiece(catalogue, piece);
    yield;
  }
  const parts = partsOf(catalogue, text, pieces);
  const read = parts.filter(isRead);
  const main = read.toSorted((a, b) => b.end - b.start - (a.end - a.start))[0] ?? parts[0];
  const confidence = rounded(
    groups.reduce((product, { result }) => product * (isRead(result) ? result.confidence : 0), 1),
  );
  const isSolved = parts.every(({ status }) => status === 'solved') && confidence >= SOLVED;
  const result: CrackResult = {
    status: isSolved ? 'solved' : read.length > 0 ? 'ambiguous' : 'unsolved',
    ...namesOf(catalogue, main.steps),
    language: main.language,
    confidence,
    text: replaceRanges(
      text,
      ranges,
      pieces.map((piece) => piece.text),
    ),
    steps,
    ...(main.uncertain && { uncertain: main.uncertain }),
    ...(main.keyword !== undefined && { keyword: main.keyword }),
    alternatives: [],
    parts,
  };
  if (read.length > 0 && text.length <= MAX_ANNOTATED_LENGTH) {
    const annotations = pieces.map((piece) => piece.annotations ?? {});
    const spaced = replaceRanges(
      text,
      ranges,
      pieces.map((piece, i) => annotations[i].spaced ?? piece.text),
    );
    if (spaced !== result.text) result.spaced = spaced;
    // A listing gives a place in the clear to start from, and enciphers the one that is sought.
    const coordinates =
      annotations.find((each) => each.coordinates)?.coordinates ?? positionIn(result.text, main.language ?? undefined);
    if (coordinates !== undefined) result.coordinates = coordinates;
  }
  if (!isSolved) {
    const diagnoses = groups.flatMap((group) => group.result.diagnosis ?? []);
    const unread = pieces.filter((piece) => !isRead(piece.result));
    const [longest] = least(unread, ({ range: [start, end] }) => start - end, 1);
    const { file: _file, ...leads } = longest?.result.diagnosis ?? {};
    result.diagnosis = {
      ...leads,
      tried: [...new Set(diagnoses.flatMap(({ tried }) => tried))],
      looksLike: describeParts(parts),
    };
  }
  return result;
}

/** The runners-up are those of the stretch that is most in doubt. */
export function* assemble(catalogue: Catalogue, text: string, groups: readonly Group[]): Pausing<CrackResult> {
  const result = yield* combine(catalogue, text, groups);
  const [weakest] = groups
    .filter((group) => isRead(group.result))
    .sort((a, b) => a.result.confidence - b.result.confidence);
  if (weakest === undefined || text.length > MAX_ANNOTATED_LENGTH || groups.length > MAX_GROUPS_WITH_RUNNERS_UP)
    return result;
  for (const other of weakest.result.alternatives) {
    if (other.steps.length === 0 || (weakest.ranges.length > 1 && !canShare(catalogue, other.steps))) continue;
    if (weakest.ranges.some((range) => typeof tryDecoding(catalogue, text.slice(...range), other.steps) !== 'string'))
      continue;
    const swapped: Group = { ...weakest, result: { ...other, status: 'ambiguous', alternatives: [] } };
    const {
      alternatives: _alternatives,
      parts: _parts,
      diagnosis: _diagnosis,
      ...reading
    } = yield* combine(
      catalogue,
      text,
      groups.map((group) => (group === weakest ? swapped : group)),
    );
    result.alternatives.push({ ...reading, status: other.status });
  }
  return result;
}

/** The result for a text that `outer` decodes to one with stretches of its own. Unless the layout is kept, each lies in all of the input. */
export function nested(catalogue: Catalogue, length: number, outer: CrackResult, inner: CrackResult): CrackResult {
  const within = <R extends Reading>(reading: R): R => ({ ...reading, steps: [...outer.steps, ...reading.steps] });
  const place = canShare(catalogue, outer.steps) ? {} : { start: 0, end: length, line: 1 };
  const parts = inner.parts?.map((part) => ({
    ...part,
    ...place,
    steps: isRead(part) ? [...outer.steps, ...part.steps] : [],
  }));
  const confidence = Math.min(outer.confidence, inner.confidence);
  const status = outer.status === 'solved' && isRead(inner) ? inner.status : 'ambiguous';
  const diagnosis = inner.diagnosis ?? (status === 'solved' ? undefined : outer.diagnosis);
  return {
    ...within(inner),
    ...namesOf(catalogue, [...outer.steps, ...inner.steps]),
    status,
    language: outer.language ?? inner.language,
    confidence,
    alternatives: inner.alternatives.map(within),
    parts,
    ...(diagnosis && { diagnosis }),
  };
}

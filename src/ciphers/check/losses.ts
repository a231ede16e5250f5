// Whether a puzzle decodes to its message and, if it does not, which step is to blame.
import type { Catalogue } from '../catalogue.js';
import { applySteps } from '../steps.js';
import type { Step } from '../types.js';
import type { Value } from '../value.js';
import { type Allowance, changesWithin, essenceOf, isLetter, surplusOf, withStandIns } from './difference.js';
import { attempt, listed, type PuzzleProblem } from './problem.js';

/** One step on its own: what it is given, and what it gives back of that. */
interface Stage {
  step: Step;
  given: Value;
  back: Value | undefined;
}

function isSame(value: Value, other: Value | undefined): boolean {
  if (typeof value === 'string' || typeof other !== 'object') return value === other;
  return value.length === other.length && value.every((byte, at) => byte === other[at]);
}

/** In the order of encoding. A step stays together with those that continue it. */
function stagesOf(catalogue: Catalogue, message: Value, steps: readonly Step[]): { stages: Stage[]; puzzle: Value } {
  const stages: Stage[] = [];
  let given = message;
  for (let end = steps.length, start = end - 1; start >= 0; start--) {
    if (start > 0 && steps[start].continues) continue;
    const together = steps.slice(start, end);
    const coded = applySteps(catalogue, given, together, 'encode');
    stages.push({ step: steps[end - 1], given, back: attempt(catalogue, coded, together, 'decode') });
    [given, end] = [coded, start];
  }
  return { stages, puzzle: given };
}

/** The fillers that all steps add, and the stand-ins that those after the first write into another step's letters. */
function allowanceOf(catalogue: Catalogue, stages: Stage[]): Allowance {
  const allowance = { added: 0, changed: 0 };
  for (const [at, { step, given, back }] of stages.entries()) {
    if (typeof given !== 'string' || typeof back !== 'string' || given === back) continue;
    const essence = essenceOf(given);
    allowance.added += Math.max(0, essenceOf(back).length - essence.length);
    const replaced = at > 0 ? withStandIns(catalogue, essence, step) : essence;
    for (let i = 0; i < essence.length; i++) if (essence[i] !== replaced[i]) allowance.changed++;
  }
  return allowance;
}

function remedyFor(lost: string[]): string {
  if (lost.length > 0 && lost.every((character) => /\d/.test(character)))
    return 'write numbers as words, or use a cipher that has digits, such as adfgvx';
  return `${lost.some(isLetter) ? 'write them another way' : 'write them as words'}, or use another cipher or key`;
}

/** What a step does to its own input that is no convention, if anything. `inner` is the step that wrote that input. */
function faultOf(catalogue: Catalogue, { step, given, back }: Stage, inner: Step | undefined): string | undefined {
  if (isSame(given, back)) return undefined;
  const source = inner ? `what ${inner.cipher} writes` : 'the message';
  if (typeof given !== 'string' || typeof back !== 'string')
    return `${step.cipher} would not give back ${source}; use another cipher or key`;
  const [before, after] = [given, back].map((text) => withStandIns(catalogue, essenceOf(text), step));
  const [lost, added] = [surplusOf(before, after), surplusOf(after, before).filter((each) => !isLetter(each))];
  if (lost.length === 0 && added.length === 0) return undefined;
  const remedy = inner ? 'change their order, or leave one out' : remedyFor(lost);
  if (added.length === 0) return `${step.cipher} would lose ${listed(lost)} from ${source}; ${remedy}`;
  const changed = lost.length > 0 ? listed(lost) : 'punctuation';
  return `${step.cipher} would give back ${changed} of ${source} as ${listed(added)}; ${remedy}`;
}

/** The first kind of thing that a step does not give back as it was given. */
function conventionOf({ given, back }: Stage): string {
  const differ = (part: (text: string) => unknown): boolean => part(String(given)) !== part(String(back));
  const letters = (text: string): string => text.replace(/\P{L}+/gu, '');
  if (differ((text) => text.match(/\s/g)?.length)) return 'spaces';
  if (differ((text) => letters(text).toUpperCase())) return 'exact letters';
  return differ(letters) ? 'small and capital letters' : 'punctuation';
}

const UNDECODABLE = 'the puzzle could not be decoded';

function causeOf(catalogue: Catalogue, stages: Stage[]): string {
  for (const [at, stage] of stages.entries()) {
    const fault = faultOf(catalogue, stage, stages[at - 1]?.step);
    if (fault) return fault;
  }
  const at = stages.findIndex(({ given, back }, i) => i > 0 && !isSame(given, back));
  if (at < 0)
    return `${UNDECODABLE}: ${stages[0].step.cipher} would not give back the message; use another cipher or key`;
  const [outer, inner] = [stages[at], stages[at - 1]].map(({ step }) => step.cipher);
  const changed = conventionOf(stages[at]);
  const remedy = changed === 'spaces' && catalogue.get(inner).keeps ? 'leave out the spaces' : 'put hex between them';
  return `${UNDECODABLE}: ${outer} does not keep the ${changed} that ${inner} writes; change their order, or ${remedy}`;
}

/** What a reader can do without, but the setter should know of. */
function detailsLost(message: string, back: string): string[] {
  const accented = surplusOf(message.normalize('NFC').toLowerCase(), back.normalize('NFC').toLowerCase()).filter(
    (character) => isLetter(character) && character > '\x7f',
  );
  const inNumbers = (text: string): string => text.match(/(?<=\d)[.,:-](?=\d)|(?<!\S)-(?=\d)/g)?.join('') ?? '';
  const marks = surplusOf(inNumbers(message), back);
  return [
    ...(accented.length > 0 ? [`${listed(accented)} will come back in plain letters`] : []),
    ...(marks.length > 0 ? [`numbers will come back without ${listed(marks)}`] : []),
  ];
}

export function losses(catalogue: Catalogue, message: Value, puzzle: Value, steps: readonly Step[]): PuzzleProblem[] {
  const back = attempt(catalogue, puzzle, steps, 'decode');
  if (isSame(message, back) || steps.length === 0) return [];
  const { stages, puzzle: encoded } = stagesOf(catalogue, message, steps);
  const allowance = allowanceOf(catalogue, stages);
  function changesIn(reading: Value | undefined): number | undefined {
    if (typeof message !== 'string' || typeof reading !== 'string') return isSame(message, reading) ? 0 : undefined;
    const [before, after] = [message, reading].map((text) => withStandIns(catalogue, essenceOf(text), stages[0].step));
    return changesWithin(before, after, allowance);
  }
  const changes = changesIn(back);
  if (changes === undefined) {
    const failsAsEncoded =
      isSame(puzzle, encoded) || changesIn(attempt(catalogue, encoded, steps, 'decode')) === undefined;
    const regrouped = `${UNDECODABLE}: ${steps[0].cipher} needs its own spaces; write it without groups`;
    return [{ severity: 'error', message: failsAsEncoded ? causeOf(catalogue, stages) : regrouped }];
  }
  const details = detailsLost(message as string, back as string);
  if (changes > 0)
    details.push(`${changes} of the letters will come back wrong, since a step writes two letters alike`);
  return details.map((detail) => ({ severity: 'warning', message: detail }));
}

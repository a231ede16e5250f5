// Damage to a text, as a step. Before a cipher it repairs the ciphertext, and after one it marks what could not be read.
import { invalidInput } from '../../errors.js';
import { optionalText } from '../../keys/field.js';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import type { Step } from '../types.js';

/** One character, at an offset of the text as it came. An insertion has no `from`, and a deletion no `to`. */
export interface Edit {
  at: number;
  from: string;
  to: string;
}

/** What people write for a character that they cannot read. */
export const UNREADABLE: string = '?';

/** What had happened to the character that an edit repairs. */
export type Kind = 'lost' | 'added' | 'garbled' | 'unreadable';

export function kindOf({ from, to }: Edit): Kind {
  return from === '' ? 'lost' : to === '' ? 'added' : from === UNREADABLE ? 'unreadable' : 'garbled';
}

/** The edits must be in order. */
export function edited(text: string, edits: readonly Edit[]): string {
  let [result, copied] = ['', 0];
  for (const { at, from, to } of edits) {
    result += text.slice(copied, at) + to;
    copied = at + from.length;
  }
  return result + text.slice(copied);
}

/** An insertion comes before a change of the character that follows it. */
export const inOrder = (edits: readonly Edit[]): Edit[] =>
  edits.toSorted((a, b) => a.at - b.at || a.from.length - b.from.length);

export const isInOrder = (edits: readonly Edit[]): boolean =>
  edits.every(({ at }, i) => at >= (i === 0 ? 0 : edits[i - 1].at + edits[i - 1].from.length));

/** Those that turn the edited text back. */
export function undoing(edits: readonly Edit[]): Edit[] {
  let growth = 0;
  return edits.map(({ at, from, to }) => {
    growth += to.length - from.length;
    return { at: at + growth - to.length + from.length, from: to, to: from };
  });
}

function parseEdits(text: string): Edit[] | undefined {
  const found = [...text.matchAll(/\s*(\d+)(?:\+(.)|-(.)|=(.)(.))\s*(?:,|$)/gsuy)];
  const edits = found.map(([, place, inserted, deleted, from, to]) => ({
    at: Number(place) - 1,
    from: from ?? deleted ?? '',
    to: to ?? inserted ?? '',
  }));
  return found.map(([edit]) => edit).join('') === text && isInOrder(edits) ? edits : undefined;
}

function applied(text: string, edits: readonly Edit[]): string | undefined {
  const fits = edits.every(({ at, from }) => at <= text.length && text.startsWith(from, at));
  return fits ? edited(text, edits) : undefined;
}

function checked(text: string, edits: readonly Edit[]): string {
  // An empty text is how callers check their steps.
  const result = applied(text, edits) ?? (text === '' ? text : undefined);
  if (result === undefined) throw invalidInput('the edits of mend are for another text than this');
  return result;
}

export const mend: Layer<'mend'> = defineLayer({
  name: 'mend',
  title: 'Repair',
  family: 'code',
  description: 'Puts back, takes out or changes single characters of a text that was miscopied.',
  fields: {
    edits: optionalText(
      {
        label: 'Edits',
        description: 'edits in order, each a place from 1 and then +X to insert, -X to delete or =XY to turn X into Y',
        example: '1-Q',
        parse: parseEdits,
      },
      [] as Edit[],
    ),
  },
  // Each edit has a price of its own, so the step takes no share of the other layers' odds.
  weight: 0,
  encode: (text, { edits }) => checked(text, undoing(edits)),
  decode: (text, { edits }) => checked(text, edits),
  tryDecode: (text, { edits }) => applied(text, edits),
  suspect: () => [],
});

export const isMend = ({ cipher }: Pick<Step, 'cipher'>): boolean => cipher === mend.name;

export function mendStep(edits: readonly Edit[]): Step {
  const written = edits.map(({ at, from, to }) => `${at + 1}${from && to ? '=' : to ? '+' : '-'}${from}${to}`);
  return { cipher: mend.name, key: written.join() };
}

export const editsOf = ({ key }: Step): Edit[] => parseEdits(String(key ?? '')) ?? [];

/** Whether a step only marks characters as unreadable. */
export const isMarking = (step: Step): boolean => isMend(step) && editsOf(step).every(({ to }) => to === UNREADABLE);

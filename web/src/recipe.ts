// What the Encode view makes of a message.
import {
  checkPuzzle,
  decode,
  encode,
  inGroups,
  type PuzzleProblem,
  type Step,
  splitKey,
  stripPunctuation,
} from 'codebreaker';
import { MAX_BYTES } from './files.js';
import { keyLabel, withLabel } from './phrases.js';
import type { State } from './state.js';
import { attempt, attemptValue, hasControls, infoOf, textOf } from './steps.js';

type Recipe = Pick<State, 'message' | 'recipe' | 'direction' | 'groups' | 'stripsPunctuation'>;

export interface Outcome {
  text: string;
  error?: string;
  /** What the steps give, if that is not text. */
  bytes?: Uint8Array;
  /** What a puzzle loses of its message, or leaves in the clear. */
  problems?: PuzzleProblem[];
}

/** One step at a time, to tell which one fails. They pass bytes, since what lies between two need not be text. */
function runSteps(input: string, recipe: Step[], direction: State['direction']): Outcome {
  const numbered = [...recipe.entries()];
  let bytes: Uint8Array = new TextEncoder().encode(input);
  for (const [index, step] of direction === 'encode' ? numbered : numbered.reverse()) {
    // Layers multiply a text's length: binary by nine.
    if (bytes.length > MAX_BYTES)
      return { text: '', error: `The text grows too large: use codebreaker ${direction} FILE.` };
    const { value, error = '' } = attemptValue(() => (direction === 'encode' ? encode : decode)(bytes, step));
    if (!value) {
      const labelled = withLabel(error, { key: keyLabel(step), alphabet: 'Alphabet' });
      return { text: '', error: recipe.length > 1 ? `Step ${index + 1}: ${labelled}` : labelled };
    }
    bytes = value;
  }
  const text = textOf(bytes);
  // Control characters are valid text, but would be lost in copying it.
  const isText = text !== undefined && (!hasControls(text) || hasControls(input));
  const remedy = direction === 'encode' ? 'Add a step that writes them as text.' : 'Is a key wrong, or a step missing?';
  return isText ? { text } : { text: '', bytes, error: `These steps give bytes that are not text. ${remedy}` };
}

/** A transposition may move spaces about, so with groups it is given none, in either direction. */
const ungrouped = (text: string, groups: number): string => (groups ? text.replace(/\s/g, '') : text);

export function runRecipe({ message, recipe, direction, groups, stripsPunctuation }: Recipe): Outcome {
  if (direction === 'decode') return runSteps(ungrouped(message, groups), recipe, 'decode');
  const plain = ungrouped(stripsPunctuation ? stripPunctuation(message) : message, groups);
  const encoded = runSteps(plain, recipe, 'encode');
  if (encoded.error) return encoded;
  const puzzle = groups ? attempt(() => inGroups(encoded.text, groups)) : encoded;
  if (puzzle.error) return { text: '', error: withLabel(puzzle.error, { size: 'Groups' }) };
  return { ...puzzle, problems: checkPuzzle(plain, ungrouped(puzzle.text, groups), recipe.toReversed()) };
}

/** Whether a transposition is to decode a text in three or more groups of this size, and its key does not say what moves. */
export function decodesGroups({ message, recipe, direction }: Recipe, size: number): boolean {
  const isMoving = ({ cipher, key = null }: Step): boolean => {
    const { kind, keeps } = infoOf(cipher);
    return kind === 'cipher' && keeps === 'characters' && !splitKey(cipher, key).moving;
  };
  if (direction !== 'decode' || !recipe.some(isMoving)) return false;
  const groups = message.trim().split(/\s+/);
  return groups.length >= 3 && inGroups(message, size) === groups.join(' ');
}

/** Whether a reading has the letters and digits of the message. */
export function readsAs(reading: string, message: string): boolean {
  const [a, b] = [reading, message].map((text) => stripPunctuation(text).replace(/\s/g, '').toUpperCase());
  return a === b;
}

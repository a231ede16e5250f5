// A link keeps the state in its fragment, which a browser never sends anywhere. The form is in docs/web.md.
import { ciphers } from 'codebreaker';
import { INITIAL_STATE, type State, VIEWS, type View } from './state.js';

const VERSION = '1';

/** Safari, the strictest of the browsers, takes addresses of about 80,000 characters. */
const MAX_LINK_LENGTH = 60_000;

type Field = Exclude<keyof State, 'view'>;

const FIELDS: Record<View, Field[]> = {
  crack: ['crib', 'cipher', 'language', 'alphabet', 'effort', 'pins', 'steps', 'text'],
  encode: ['direction', 'recipe', 'message'],
  phoenix: ['phrase', 'text'],
  orthos: ['words', 'text'],
  xiangliu: ['wordlist', 'text'],
};

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isCipher = (name: unknown): boolean => ciphers.some((cipher) => cipher.name === name);

const isStep = (step: unknown): boolean =>
  isObject(step) &&
  isCipher(step.cipher) &&
  ['string', 'number'].includes(typeof (step.key ?? '')) &&
  typeof (step.alphabet ?? '') === 'string';

const isSteps = (value: unknown): boolean => Array.isArray(value) && value.length <= 16 && value.every(isStep);

/** Enough for the page to draw. The library checks the rest, and its messages are shown. */
const CHECKS: Partial<Record<Field, (value: unknown) => boolean>> = {
  cipher: isCipher,
  effort: (value) => typeof value === 'number',
  pins: (value) => isObject(value) && Object.values(value).every((letter) => typeof letter === 'string'),
  steps: isSteps,
  recipe: isSteps,
  direction: (value) => value === 'encode' || value === 'decode',
};

const spell = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** The fragment for a state, with its `#`, or undefined if it would be too long. */
export function fragmentOf(state: State): string | undefined {
  const parameters = new URLSearchParams({ v: VERSION, view: state.view });
  for (const field of FIELDS[state.view]) {
    const value = spell(state[field]);
    if (value.length > MAX_LINK_LENGTH) return undefined;
    if (value !== spell(INITIAL_STATE[field])) parameters.set(field, value);
  }
  const fragment = `#${parameters}`;
  return fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
}

function parseField(field: Field, spelling: string): unknown {
  try {
    const value = typeof INITIAL_STATE[field] === 'string' ? spelling : JSON.parse(spelling);
    return (CHECKS[field]?.(value) ?? true) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The state in a fragment, or as much of it as can be read, with a sentence on the rest. */
export function readFragment(fragment: string): { state: State; problem?: string } {
  const parameters = new URLSearchParams(fragment.slice(1));
  const version = parameters.get('v');
  if (version === null) return { state: INITIAL_STATE };
  if (version !== VERSION) {
    return { state: INITIAL_STATE, problem: 'This link was made by a newer Codebreaker. Update yours to open it.' };
  }
  const view = VIEWS.find((name) => name === parameters.get('view')) ?? 'crack';
  const given = FIELDS[view].filter((field) => parameters.has(field));
  const entries = given.map((field) => [field, parseField(field, parameters.get(field) as string)]);
  const damaged = entries.filter(([, value]) => value === undefined).map(([field]) => field);
  return {
    state: { ...INITIAL_STATE, view, ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)) },
    problem: damaged.length > 0 ? `Part of this link is damaged, and was left out: ${damaged.join(', ')}.` : undefined,
  };
}

import type { Step } from 'codebreaker';

export const VIEWS = ['crack', 'encode', 'phoenix', 'orthos', 'xiangliu'] as const;
export type View = (typeof VIEWS)[number];

/** All that the user has given. An empty string is a setting left alone. */
export interface State {
  view: View;
  /** The ciphertext, shared by every view but Encode. */
  text: string;
  crib: string;
  cipher: string;
  language: string;
  alphabet: string;
  effort: number;
  /** From cipher letters, in capitals, to plain ones. */
  pins: Record<string, string>;
  /** A reading that was picked or edited by hand, in place of the best one. */
  steps: Step[] | null;
  phrase: string;
  words: string;
  wordlist: string;
  /** The input of the Encode view. */
  message: string;
  direction: 'encode' | 'decode';
  /** In the order that they are applied to the plaintext. */
  recipe: Step[];
}

export const NO_HINTS = { crib: '', cipher: '', language: '', alphabet: '', effort: 1, pins: {}, steps: null };

export const INITIAL_STATE: State = {
  view: 'crack',
  text: '',
  ...NO_HINTS,
  phrase: '',
  words: '',
  wordlist: '',
  message: '',
  direction: 'encode',
  recipe: [{ cipher: 'caesar', key: 3 }],
};

export interface ViewProps {
  state: State;
  update: (changes: Partial<State>) => void;
}

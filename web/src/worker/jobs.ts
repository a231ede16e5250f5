// The work that is too slow for the page's own thread.
import {
  type CrackOptions,
  crackAsync,
  explain,
  explainXiangliu,
  orthos,
  phoenix,
  prepareWordlist,
  type Reading,
  xiangliu,
} from 'codebreaker';
import { models } from './models.js';

export type Controls = Pick<CrackOptions, 'signal' | 'onProgress'>;

export const jobs = {
  // The page has a Stop button in place of a time limit, so a slow phone gets the same answer as a desktop.
  crack: ({ text, options }: { text: string; options: CrackOptions }, controls: Controls) =>
    crackAsync(text, { ...options, ...controls, models, timeout: Number.POSITIVE_INFINITY }),

  explain: ({ text, reading }: { text: string; reading: Reading }) => explain(text, reading, { models }),

  phoenix: ({ batch, crib }: { batch: string[]; crib?: string }) => phoenix(batch, { crib }),

  orthos: ({ batch, words }: { batch: string[]; words?: string[] }) => orthos(batch, { words }),

  xiangliu({ batch, words }: { batch: string[]; words?: string[] }) {
    const wordlist = words && prepareWordlist(words);
    const { shift, message, certitude } = xiangliu(batch, wordlist);
    const readings = shift.map((each, index) => ({
      ...explainXiangliu(batch, each, wordlist),
      shift: each,
      messages: message[index],
    }));
    return { certitude, readings };
  },
};

export type Kind = keyof typeof jobs;
export type Input<K extends Kind> = Parameters<(typeof jobs)[K]>[0];
export type Output<K extends Kind> = Awaited<ReturnType<(typeof jobs)[K]>>;

import type { Status } from 'codebreaker';
import type { ComponentChildren, JSX } from 'preact';
import { count, excerpt } from '../phrases.js';

export type Tone = Status | 'neutral';

/** Each tone has its own sign and border as well as its own colour. */
const SIGNS: Record<Tone, string> = {
  solved: 'M5.5 10.5l3 3 6-6.5',
  ambiguous: 'M7.3 7.8a2.7 2.7 0 1 1 4.2 2.2c-1 .7-1.5 1-1.5 1.8M10 14.9v.1',
  unsolved: 'M6.5 6.5l7 7m0-7l-7 7',
  neutral: 'M5.5 10h9M11 6.5l3.5 3.5-3.5 3.5',
};

interface VerdictProps {
  tone: Tone;
  title: string;
  detail?: ComponentChildren;
  busy?: boolean;
  children?: ComponentChildren;
}

/** The card that holds a view's result. */
export function Verdict({ tone, title, detail, busy, children }: VerdictProps): JSX.Element {
  return (
    <section class={`verdict ${tone}`} aria-label="Result" aria-busy={busy}>
      <div class="verdict-head">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="10" />
          <path d={SIGNS[tone]} />
        </svg>
        <h2>{title}</h2>
        {detail && <p>{detail}</p>}
      </div>
      <div class="verdict-body">{children}</div>
    </section>
  );
}

const MAX_SHOWN = 10_000;

/** Texts longer than this may need their box to scroll, and so to take the focus. */
const SHORT = 160;

interface OutputProps {
  text: string;
  class: string;
  language?: string | null;
  /** Turns the part that is shown into marked-up pieces. */
  mark?: (shown: string) => ComponentChildren;
}

export function Output({ text, class: kind, language, mark }: OutputProps): JSX.Element {
  const shown = excerpt(text, MAX_SHOWN);
  const long = text.length > SHORT || text.split('\n').length > 6;
  return (
    <>
      <p
        class={`output ${kind} ${long ? 'long' : ''}`}
        lang={language ?? undefined}
        translate={false}
        tabIndex={long ? 0 : undefined}
      >
        {mark ? mark(shown) : shown}
      </p>
      {shown !== text && <p class="aside">Copy or download to get all {count(text.length, 'character')}.</p>}
    </>
  );
}

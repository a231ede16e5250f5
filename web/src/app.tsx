import type { ComponentType, JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { Notice } from './controls/notice.js';
import { Credits } from './credits.js';
import { fragmentOf, readFragment } from './link.js';
import logo from './logo.svg';
import { INITIAL_STATE, type State, VIEWS, type View, type ViewProps } from './state.js';
import { OrthosView, PhoenixView } from './views/batch.js';
import { CrackView } from './views/crack.js';
import { EncodeView } from './views/encode.js';
import { XiangliuView } from './views/xiangliu.js';

const PAGES: Record<View, { tab: string; title: string; lead: string; Body: ComponentType<ViewProps> }> = {
  crack: {
    tab: 'Crack',
    title: 'Read a secret message',
    lead: 'Paste it below. You need not know the cipher, the key or the language.',
    Body: CrackView,
  },
  encode: {
    tab: 'Encode',
    title: 'Make a puzzle',
    lead: 'Write a message and choose how to hide it. Stack several steps to make it harder.',
    Body: EncodeView,
  },
  phoenix: {
    tab: 'Phoenix',
    title: 'Phoenix: a known phrase',
    lead: 'Each line has its own Caesar shift, and each holds the same phrase.',
    Body: PhoenixView,
  },
  orthos: {
    tab: 'Orthos',
    title: 'Orthos: known words',
    lead: 'All lines share one Caesar shift, and the known words are somewhere among them.',
    Body: OrthosView,
  },
  xiangliu: {
    tab: 'Xiangliu',
    title: 'Xiangliu: frequent words',
    lead: 'All lines share one Caesar shift. The one that turns up the most common words wins.',
    Body: XiangliuView,
  },
};

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 300;

export function App(): JSX.Element {
  const [{ state, problem }, setPage] = useState(() => readFragment(location.hash));
  const update = useCallback((changes: Partial<State>) => {
    setPage((page) => ({ state: { ...page.state, ...changes } }));
  }, []);

  useEffect(() => {
    const follow = (): void => setPage(readFragment(location.hash));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    if (problem || state === INITIAL_STATE) return;
    const address = (): string => location.href.split('#')[0] + (fragmentOf(state) ?? '');
    const timer = setTimeout(() => history.replaceState(null, '', address()), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [state, problem]);

  const { title, lead, Body } = PAGES[state.view];
  return (
    <>
      <header class="masthead">
        <p class="brand">
          <img src={logo} alt="" width="28" height="28" /> Codebreaker
        </p>
        <nav aria-label="Tools">
          {VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              aria-current={view === state.view ? 'page' : undefined}
              onClick={() => update({ view })}
            >
              {PAGES[view].tab}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <h1>{title}</h1>
        <p class="lead">{lead}</p>
        {problem && <Notice>{problem}</Notice>}
        <Body state={state} update={update} />
      </main>
      <Credits />
    </>
  );
}

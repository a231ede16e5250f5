import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download } from '../files.js';
import { fragmentOf } from '../link.js';
import type { State } from '../state.js';

/** `copy` resolves to what the button should say for a moment. */
export function CopyButton({ label, copy }: { label: string; copy: () => Promise<string> }): JSX.Element {
  const [outcome, setOutcome] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(''), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <button type="button" aria-live="polite" onClick={async () => setOutcome(await copy())}>
      {outcome || label}
    </button>
  );
}

export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied ✓';
  } catch {
    return 'The browser refused';
  }
}

async function copyLink(state: State): Promise<string> {
  const fragment = fragmentOf(state);
  return fragment ? copyText(location.href.split('#')[0] + fragment) : 'Too long for a link';
}

export function LinkButton({ state }: { state: State }): JSX.Element {
  return <CopyButton label="Copy link" copy={() => copyLink(state)} />;
}

interface ActionsProps {
  text: string;
  fileName: string;
  /** What a link should hold; without it there is no link. */
  state?: State;
  children?: ComponentChildren;
}

export function Actions({ text, fileName, state, children }: ActionsProps): JSX.Element {
  return (
    <div class="actions">
      {text !== '' && (
        <>
          <CopyButton label="Copy" copy={() => copyText(text)} />
          <button type="button" onClick={() => download(text, fileName)}>
            Download
          </button>
        </>
      )}
      {state && <LinkButton state={state} />}
      {children}
    </div>
  );
}

// What the three named operations share, and the two simpler ones.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Actions } from '../controls/actions.js';
import { ExampleList } from '../controls/example-list.js';
import { TextField } from '../controls/fields.js';
import { Announcement, Notice } from '../controls/notice.js';
import { TextInput } from '../controls/text-input.js';
import { Output, Verdict } from '../controls/verdict.js';
import { type Example, ORTHOS_EXAMPLES, PHOENIX_EXAMPLES } from '../examples.js';
import { count, excerpt, sentence } from '../phrases.js';
import type { ViewProps } from '../state.js';
import { useJob } from '../worker/use-job.js';

export const MAX_MESSAGES_SHOWN = 200;
export const MAX_MESSAGE_SHOWN = 2000;

export function batchOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

const isWord = (cell: string): boolean => /\p{L}/u.test(cell);
const isNumber = (cell: string): boolean => /^[\d.]+$/.test(cell);

/**
 * The words of a field or a list, or undefined if it was left empty. A list with counts or ranks is a table: each row
 * gives its first word, and a first row with no number is the header.
 */
export function wordsOf(text: string): string[] | undefined {
  if (text.trim() === '') return undefined;
  const rows = batchOf(text.trim()).map((line) => line.split(/[\s,;"]+/));
  if (rows.length === 1 || !rows.some((row) => row.some(isNumber))) return rows.flat().filter(isWord);
  return rows.slice(rows[0].some(isNumber) ? 0 : 1).flatMap((row) => row.find(isWord) ?? []);
}

interface BatchLayoutProps extends ViewProps {
  examples: Example[];
  settings: ComponentChildren;
  error?: string;
  /** The result in a few words, for a screen reader. */
  summary: string;
  children: ComponentChildren;
}

export function BatchLayout({
  state,
  update,
  examples,
  settings,
  error,
  summary,
  children,
}: BatchLayoutProps): JSX.Element {
  const pick = (text: string): void => update({ text, steps: null, pins: {}, phrase: '', words: '', wordlist: '' });
  return (
    <div class="bench">
      <TextInput
        main
        label="Messages"
        placeholder="One a line. Paste or type here, or drop a file"
        command={`codebreaker ${state.view} FILE`}
        value={state.text}
        onChange={(text) => update({ text, steps: null, pins: {} })}
      />
      <div class="settings">
        <div class="card">{settings}</div>
      </div>
      <div class="result">
        {state.text.trim() === '' ? <ExampleList examples={examples} onPick={pick} /> : children}
        {error && <Notice>{sentence(error)}</Notice>}
      </div>
      <Announcement message={summary} />
    </div>
  );
}

export function PhoenixView({ state, update }: ViewProps): JSX.Element {
  const { text, phrase } = state;
  const input = useMemo(
    () => (text.trim() ? { batch: batchOf(text), crib: phrase || undefined } : null),
    [text, phrase],
  );
  const { done, busy } = useJob('phoenix', input);
  const results = done?.output ?? [];
  const rows = results.map((result, index) => ({ ...result, line: index + 1 })).filter((row) => row.message.trim());
  const cracked = rows.filter((row) => row.shift !== null).length;
  const tone = cracked === rows.length ? 'solved' : cracked > 0 ? 'ambiguous' : 'unsolved';
  const title = { solved: 'Solved', ambiguous: 'Partly solved', unsolved: 'Unsolved' }[tone];
  const detail = `The phrase is in ${cracked.toLocaleString('en')} of ${count(rows.length, 'message')}`;
  const settings = (
    <>
      <TextField
        label="The known phrase"
        placeholder="Operation Phoenix"
        value={phrase}
        onChange={(typed) => update({ phrase: typed })}
      />
      <p class="aside">Capitals and spaces must match exactly.</p>
    </>
  );
  const summary = done?.output ? `${title}. ${detail}.` : '';
  return (
    <BatchLayout {...{ state, update, settings, summary }} examples={PHOENIX_EXAMPLES} error={done?.error}>
      {done?.output && (
        <Verdict tone={tone} title={title} detail={detail} busy={busy}>
          <table class="messages">
            <thead>
              <tr>
                <th scope="col">Line</th>
                <th scope="col">Shift</th>
                <th scope="col">Message</th>
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, MAX_MESSAGES_SHOWN).map(({ line, shift, message }) => (
                <tr key={line}>
                  <td>{line}</td>
                  <td>{shift ?? 'none'}</td>
                  <td class={shift === null ? 'guess' : 'message'}>{excerpt(message, MAX_MESSAGE_SHOWN)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {rows.length > MAX_MESSAGES_SHOWN && (
            <p class="aside">Copy or download to get all {count(rows.length, 'message')}.</p>
          )}
          {cracked > 0 && (
            <Actions text={results.map((row) => row.message).join('\n')} fileName="phoenix.txt" state={state} />
          )}
        </Verdict>
      )}
    </BatchLayout>
  );
}

export function OrthosView({ state, update }: ViewProps): JSX.Element {
  const { text, words } = state;
  const input = useMemo(() => (text.trim() ? { batch: batchOf(text), words: wordsOf(words) } : null), [text, words]);
  const { done, busy } = useJob('orthos', input);
  const result = done?.output;
  const plaintext = result?.message.join('\n') ?? '';
  const sought = (done?.input.words ?? ['Operation', 'Orthos']).map((word) => `“${word}”`);
  const failure = `No shift turns up ${new Intl.ListFormat('en').format(sought)}.`;
  const settings = (
    <>
      <TextField
        label="The known words"
        placeholder="Operation Orthos"
        value={words}
        onChange={(typed) => update({ words: typed })}
      />
      <p class="aside">Each must be there as a whole word, in any order and any capitals.</p>
    </>
  );
  const summary = !result ? '' : result.shift === null ? failure : `Solved. Shift ${result.shift}.`;
  return (
    <BatchLayout {...{ state, update, settings, summary }} examples={ORTHOS_EXAMPLES} error={done?.error}>
      {result?.shift === null && (
        <Verdict tone="unsolved" title="Unsolved" busy={busy}>
          <p>{failure}</p>
        </Verdict>
      )}
      {result && result.shift !== null && (
        <Verdict tone="solved" title="Solved" detail={`Shift ${result.shift}`} busy={busy}>
          <Output class="plaintext" text={plaintext} />
          <Actions text={plaintext} fileName="orthos.txt" state={state} />
        </Verdict>
      )}
    </BatchLayout>
  );
}

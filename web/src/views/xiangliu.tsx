import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Actions, LinkButton } from '../controls/actions.js';
import { TextInput } from '../controls/text-input.js';
import { Verdict } from '../controls/verdict.js';
import { XIANGLIU_EXAMPLES } from '../examples.js';
import { count, excerpt } from '../phrases.js';
import type { State, ViewProps } from '../state.js';
import type { Output } from '../worker/jobs.js';
import { useJob } from '../worker/use-job.js';
import { BatchLayout, batchOf, MAX_MESSAGE_SHOWN, MAX_MESSAGES_SHOWN, wordsOf } from './batch.js';

type Tally = Output<'xiangliu'>['readings'][number];

function highlight(message: string, matches: Tally['matches'][number]): ComponentChildren {
  const pieces: ComponentChildren[] = [];
  let shown = 0;
  for (const { start, end } of matches.filter((match) => match.end <= MAX_MESSAGE_SHOWN)) {
    pieces.push(message.slice(shown, start), <mark>{message.slice(start, end)}</mark>);
    shown = end;
  }
  return [...pieces, excerpt(message, MAX_MESSAGE_SHOWN).slice(shown)];
}

function Sum({ tally: { matched, total, certitude } }: { tally: Tally }): JSX.Element {
  const exact = (1000 * matched) / (3 * total);
  const ending = exact > 100 ? ', capped at' : ', rounded up to';
  const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2 });
  return (
    <p class="sum">
      <mark>{figure(matched)} matched</mark> of {count(total, 'character')}
      <br />
      <span>1000 × {figure(matched)}</span> <span>÷ (3 × {figure(total)})</span> ={' '}
      {exact !== certitude && `${figure(exact)}${ending} `}
      <strong>{certitude}</strong>
    </p>
  );
}

function Candidate({ tally, state, tied }: { tally: Tally; state: State; tied: boolean }): JSX.Element {
  const { shift, messages, matches } = tally;
  return (
    <div class="candidate">
      <h3>Shift {shift}</h3>
      <div>
        {messages.slice(0, MAX_MESSAGES_SHOWN).map((message, line) => (
          <p key={line} class="message">
            {highlight(message, matches[line])}
          </p>
        ))}
      </div>
      {messages.length > MAX_MESSAGES_SHOWN && (
        <p class="aside">Copy or download to get all {count(messages.length, 'line')}.</p>
      )}
      <Sum tally={tally} />
      <Actions text={messages.join('\n')} fileName={`xiangliu-${shift}.txt`} state={tied ? undefined : state} />
    </div>
  );
}

function describe({ certitude, readings }: Output<'xiangliu'>): Parameters<typeof Verdict>[0] {
  if (certitude === 0) return { tone: 'unsolved', title: 'Unsolved', detail: 'Certitude 0' };
  const detail = `Certitude ${certitude}`;
  if (readings.length === 1) return { tone: 'solved', title: 'Solved', detail };
  return { tone: 'ambiguous', title: `A tie of ${readings.length} shifts`, detail };
}

export function XiangliuView({ state, update }: ViewProps): JSX.Element {
  const { text, wordlist } = state;
  const words = useMemo(() => wordsOf(wordlist), [wordlist]);
  const input = useMemo(() => (text.trim() ? { batch: batchOf(text), words } : null), [text, words]);
  const { done, busy } = useJob('xiangliu', input);
  const result = done?.output;
  const verdict = result && describe(result);
  const settings = (
    <TextInput
      label="Word list"
      placeholder="The 100 most frequent words of English, unless you give others"
      command="codebreaker xiangliu --words LIST FILE"
      value={wordlist}
      onChange={(typed) => update({ wordlist: typed })}
    />
  );
  const summary = verdict ? `${verdict.title}. ${verdict.detail}.` : '';
  return (
    <BatchLayout {...{ state, update, settings, summary }} examples={XIANGLIU_EXAMPLES} error={done?.error}>
      {verdict && (
        <Verdict {...verdict} busy={busy}>
          {result.certitude === 0 ? (
            <p>No shift turns up any word of the list.</p>
          ) : (
            <>
              <div class={result.readings.length > 1 ? 'ties' : ''}>
                {result.readings.map((tally) => (
                  <Candidate key={tally.shift} tally={tally} state={state} tied={result.readings.length > 1} />
                ))}
              </div>
              {result.readings.length > 1 && (
                <div class="actions">
                  <LinkButton state={state} />
                </div>
              )}
              <p class="aside">
                Certitude reaches 100 when listed words make up 30% of the characters, spaces aside. It is a score, not
                a probability.
              </p>
            </>
          )}
        </Verdict>
      )}
    </BatchLayout>
  );
}

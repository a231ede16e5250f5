import { type CrackOptions, type CrackResult, decode, type Step } from 'codebreaker';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ExampleList } from '../controls/example-list.js';
import { Announcement, Notice } from '../controls/notice.js';
import { TextInput } from '../controls/text-input.js';
import { Output, Verdict } from '../controls/verdict.js';
import { CRACK_EXAMPLES } from '../examples.js';
import { confidenceInWords, describeSteps, excerpt, sentence } from '../phrases.js';
import { Why } from '../pictures/why.js';
import { NO_HINTS, type ViewProps } from '../state.js';
import { attempt, infoOf, mainStep, sameSteps } from '../steps.js';
import { type Job, useJob } from '../worker/use-job.js';
import { Answer, headline, RunnersUp, type Shown } from './answer.js';
import { Hints } from './hints.js';
import { describeLines, LineAnswers, linesToTry } from './lines.js';
import { Pins } from './pins.js';

/** The best reading, the runner-up that has these steps, or else what the steps give. */
function choose(text: string, result: CrackResult, steps: Step[] | null): Shown {
  const found = steps ? [result, ...result.alternatives].find((each) => sameSteps(each.steps, steps)) : result;
  if (found) return { reading: found, source: found === result ? 'best' : 'runner-up' };
  const chosen = steps as Step[];
  const { text: decoded, error } = attempt(() => decode(text, chosen));
  const { cipher, key = null, alphabet } = mainStep(chosen);
  const { language } = result;
  return {
    reading: { status: 'ambiguous', confidence: 0, language, cipher, key, alphabet, text: decoded, steps: chosen },
    source: 'hand',
    error,
  };
}

function Searching({ job: { progress, stop } }: { job: Job<'crack'> }): JSX.Element {
  return (
    <Verdict busy tone="neutral" title="Searching…" detail={progress && `Trying ${infoOf(progress.cipher).title}`}>
      <div class="progress">
        <progress aria-label="Search" value={progress?.fraction ?? 0} />
        <button type="button" onClick={stop}>
          Stop
        </button>
      </div>
      {progress && (
        <div>
          <h3>Best so far: {describeSteps(progress.best)}</h3>
          <Output class="guess" text={progress.best.text} />
        </div>
      )}
    </Verdict>
  );
}

function announce(shown: Shown): string {
  const { reading, source, error } = shown;
  if (error) return '';
  if (source === 'best' && reading.status === 'unsolved') return `${headline(shown)}.`;
  const confidence = source === 'hand' ? '' : `${confidenceInWords(reading.confidence)}. `;
  return `${headline(shown)}. ${confidence}${describeSteps(reading)}. ${excerpt(reading.text, 200)}`;
}

export function CrackView({ state, update }: ViewProps): JSX.Element {
  const { text, crib, cipher, language, alphabet, effort, pins, steps } = state;
  const input = useMemo(() => {
    const options: CrackOptions = {
      crib: crib.trim() || undefined,
      cipher: (cipher as Step['cipher']) || undefined,
      language: language || undefined,
      alphabet: alphabet || undefined,
      pins: Object.keys(pins).length > 0 ? pins : undefined,
      effort,
    };
    return text.trim() === '' ? null : { text, options };
  }, [text, crib, cipher, language, alphabet, effort, pins]);
  const job = useJob('crack', input);
  const { output: result, error, input: solved } = job.done ?? {};
  const shown = useMemo(() => solved && result && choose(solved.text, result, steps), [solved, result, steps]);
  const apart = useMemo(
    () => (solved && result && !job.busy && !steps ? linesToTry(solved, result) : null),
    [solved, result, job.busy, steps],
  );
  const { done: tried } = useJob('lines', apart);
  const lines = tried?.input === apart ? tried?.output : null;
  const pick = (chosen: Step[] | null): void => update({ steps: chosen });

  return (
    <>
      <div class="bench">
        <TextInput
          main
          label="Ciphertext"
          placeholder="Paste or type here, or drop a file"
          command="codebreaker crack FILE"
          value={text}
          onChange={(typed, replaced) => update({ text: typed, steps: null, ...(replaced && { pins: {} }) })}
        />
        <div class="result">
          {!input && (
            <ExampleList examples={CRACK_EXAMPLES} onPick={(picked) => update({ ...NO_HINTS, text: picked })} />
          )}
          {job.slow && <Searching job={job} />}
          {!job.slow && error && <Notice>{sentence(error)}</Notice>}
          {lines && <LineAnswers lines={lines} state={state} />}
          {!job.slow && !lines && result && shown && (
            <>
              <Answer shown={shown} result={result} busy={job.busy} state={state} update={update} />
              <RunnersUp shown={shown} result={result} onPick={pick} />
            </>
          )}
        </div>
        <div class="settings">
          {input && <Pins reading={shown?.error ? undefined : shown?.reading} state={state} update={update} />}
          <Hints state={state} update={update} />
        </div>
      </div>
      {!lines && solved && result && shown && (
        <Why text={solved.text} shown={shown} unsolved={result.status === 'unsolved'} stale={job.slow} onPick={pick} />
      )}
      <Announcement
        message={job.slow ? 'Searching.' : lines ? `${describeLines(lines)}.` : shown ? announce(shown) : ''}
      />
    </>
  );
}

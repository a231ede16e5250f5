// A worksheet or a list of hints has a key for each line, and so no reading as a whole.
import type { CrackResult } from 'codebreaker';
import type { JSX } from 'preact';
import { Actions } from '../controls/actions.js';
import { Verdict } from '../controls/verdict.js';
import { confidenceInWords, count, describeSteps, excerpt } from '../phrases.js';
import type { State } from '../state.js';
import type { Input, Output } from '../worker/jobs.js';
import { batchOf, MAX_MESSAGE_SHOWN, MAX_MESSAGES_SHOWN } from './batch.js';

type Lines = NonNullable<Output<'lines'>>;

/** The job that tries the lines apart, or null if there is no call for it. A crib and pins speak of the whole text. */
export function linesToTry({ text, options }: Input<'crack'>, result: CrackResult): Input<'lines'> | null {
  if (result.status !== 'unsolved' || result.stopped || options.crib || options.pins) return null;
  const lines = batchOf(text);
  const filled = lines.filter((line) => line.trim()).length;
  return filled > 1 && filled <= MAX_MESSAGES_SHOWN ? { lines, options } : null;
}

export function describeLines({ rows, solved }: Lines): string {
  return `${solved} of ${count(rows.length, 'line')} solved, each with its own key`;
}

export function LineAnswers({ lines, state }: { lines: Lines; state: State }): JSX.Element {
  const { rows, solved, text } = lines;
  const whole = solved === rows.length;
  return (
    <Verdict
      tone={whole ? 'solved' : 'ambiguous'}
      title={whole ? 'Solved' : 'Partly solved'}
      detail={describeLines(lines)}
    >
      <table class="messages">
        <thead>
          <tr>
            <th scope="col">Line</th>
            <th scope="col">Message</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, text: message, reading }) => (
            <tr key={line}>
              <td>{line}</td>
              <td>
                <p class={reading ? 'message' : 'guess'} lang={reading?.language ?? undefined} translate={false}>
                  {excerpt(message, MAX_MESSAGE_SHOWN)}
                </p>
                <p class="aside">
                  {reading ? `${describeSteps(reading)}. ${confidenceInWords(reading.confidence)}` : 'Unsolved'}
                </p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Actions text={text} fileName="plaintext.txt" state={state} />
    </Verdict>
  );
}

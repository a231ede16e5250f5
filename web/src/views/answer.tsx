import { type CrackResult, decode, type Part, type Reading, type Step } from 'codebreaker';
import type { ComponentChildren, JSX } from 'preact';
import { Actions, CopyButton, copyText } from '../controls/actions.js';
import { Fact, Findings } from '../controls/facts.js';
import { KeyFields } from '../controls/key-fields.js';
import { withMarks } from '../controls/marks.js';
import { Notice } from '../controls/notice.js';
import { Output, type Tone, Verdict } from '../controls/verdict.js';
import { download, fileNameFor } from '../files.js';
import {
  alphabetName,
  confidenceInWords,
  describeSteps,
  excerpt,
  keyLabel,
  languageName,
  percent,
  sentence,
  withLabel,
} from '../phrases.js';
import type { ViewProps } from '../state.js';
import { infoOf, mainStep, plainOf, takesPins, withCipher } from '../steps.js';
import type { Stretch } from '../stretches.js';
import { hasHints, nextEffort, usesPins } from './hints.js';
import { PartList, type ShownPart } from './parts.js';

/** The reading on show, and how it came to be. */
export interface Shown {
  reading: Reading;
  source: 'best' | 'runner-up' | 'hand' | 'pins';
  /** What is wrong with a key that was typed by hand. */
  error?: string;
}

/** A reading that the user made is theirs to judge: it gets no verdict, and is never called a guess. */
export function isOwn({ source }: Shown): boolean {
  return source === 'hand' || source === 'pins';
}

export function headline({ reading, source }: Shown): string {
  if (source !== 'best') return { hand: 'Your key', pins: 'Your reading', 'runner-up': 'Runner-up' }[source];
  if (reading.status === 'solved') return reading.steps.length === 0 ? 'Already plain text' : 'Solved';
  const { parts = [], diagnosis } = reading as CrackResult;
  if (diagnosis?.file) return 'A file, not a text';
  if (parts.some(({ status }) => status === 'solved') && parts.some(({ status }) => status === 'unsolved'))
    return 'Partly solved';
  return reading.status === 'ambiguous' ? 'Ambiguous' : 'Unsolved';
}

type Doubted = Pick<Part, 'cipher' | 'steps' | 'uncertain'>;

const doubtsOf = ({ cipher, uncertain = [] }: Doubted): string[] => (takesPins(cipher) ? uncertain : []);

/** Underlines the letters of a cryptogram that the text leaves in doubt. */
function markDoubts(text: string, reading: Doubted): ComponentChildren {
  const doubtful = new Set(doubtsOf(reading).map((symbol) => plainOf(symbol, reading.steps)));
  if (doubtful.size === 0) return text;
  return Array.from(text, (letter, index) =>
    doubtful.has(letter.toLowerCase()) ? <u key={index}>{letter}</u> : letter,
  );
}

function markReading(text: string, reading: Reading, parts: ShownPart[]): ComponentChildren {
  if (parts.length === 0) return markDoubts(text, reading);
  return withMarks(
    text,
    parts.map((part) => ({
      start: part.textStart,
      end: part.textEnd,
      tone: part.tone,
      inner: (stretch) => markDoubts(stretch, part),
    })),
  );
}

type HiddenFile = NonNullable<NonNullable<CrackResult['diagnosis']>['file']>;

/** Layers that hold a file. It is only ever saved, never shown or opened. */
export function FileAnswer({ text, file, busy }: { text: string; file: HiddenFile; busy: boolean }): JSX.Element {
  const save = (): void => download(decode(new TextEncoder().encode(text), file.steps), fileNameFor(file.type));
  return (
    <Verdict tone="neutral" title="A file, not a text" busy={busy}>
      <p>
        {file.steps.length > 0 ? `Under ${describeSteps(file)} it` : 'It'} is {file.type}. Open it only if you trust
        where it came from.
      </p>
      <div class="actions">
        <button type="button" onClick={save}>
          Save the file
        </button>
      </div>
    </Verdict>
  );
}

function Diagnosis({ result, state, update }: ViewProps & { result: CrackResult }): JSX.Element {
  const { diagnosis, stopped, status } = result;
  const harder = nextEffort(state.effort);
  return (
    <div class="diagnosis">
      <p>
        {stopped && 'You stopped the search, so this is only the best so far. '}
        {diagnosis && sentence(diagnosis.looksLike)}
        {hasHints(state) && ' Only readings that fit your hints were tried.'}
      </p>
      {status === 'unsolved' && diagnosis && diagnosis.tried.length > 0 && (
        <p class="aside">Tried: {diagnosis.tried.map((name) => infoOf(name).title).join(', ')}.</p>
      )}
      {stopped ? (
        <button type="button" onClick={() => update({ pins: { ...state.pins } })}>
          Search again
        </button>
      ) : (
        [result, ...(result.parts ?? [])].some((each) => each.status === 'unsolved') &&
        /\p{L}/u.test(state.text) &&
        harder && (
          <button type="button" onClick={() => update({ effort: harder })}>
            Search harder
          </button>
        )
      )}
    </div>
  );
}

const wordsIn = (text: string): number => text.trim().split(/\s+/).length;

interface AnswerProps extends ViewProps {
  shown: Shown;
  result: CrackResult;
  busy: boolean;
  parts: ShownPart[];
  /** The stretch whose key is on show, and the number of its chain of steps. */
  stretch: Stretch;
  chain: number;
  onChoose: (chain: number) => void;
}

export function Answer({
  shown,
  result,
  busy,
  parts,
  stretch,
  chain,
  onChoose,
  state,
  update,
}: AnswerProps): JSX.Element {
  const { reading, source, error } = shown;
  const { spaced } = reading;
  // A text that kept its spaces may still lose its fillers.
  const isRespaced =
    spaced !== undefined && (wordsIn(spaced) !== wordsIn(reading.text) || /^(\S{5} ){2}/.test(reading.text));
  const tone: Tone = source === 'best' ? reading.status : 'neutral';
  const guess = !isOwn(shown) && result.status === 'unsolved' && !usesPins(state);
  const nothingFound = tone === 'unsolved' && reading.steps.length === 0;
  const { steps } = stretch;
  const { language, keyword } = parts.find((part) => part.chain === chain) ?? reading;
  const step = mainStep(steps);
  const layers = steps.filter((each) => each !== step);
  const isWhole = tone !== 'unsolved' && parts.every((part) => part.tone !== 'unsolved');
  const detail = isOwn(shown) || !isWhole ? undefined : confidenceInWords(reading.confidence);
  return (
    <Verdict tone={tone} title={headline(shown)} detail={detail} busy={busy}>
      {((source === 'best' && reading.status !== 'solved') || (reading === result && result.stopped)) && (
        <Diagnosis result={result} state={state} update={update} />
      )}
      {error && <Notice>{withLabel(error, { key: keyLabel(step) })}</Notice>}
      {!error && !nothingFound && (
        <div>
          {guess && <h3>Only a guess, not an answer</h3>}
          <Output
            class={guess ? 'guess' : 'plaintext'}
            text={reading.text}
            language={guess ? null : reading.language}
            mark={guess ? undefined : (text) => markReading(text, reading, parts)}
          />
          {!guess && (parts.length > 0 ? parts : [reading]).some((each) => doubtsOf(each).length > 0) && (
            <p class="aside">The text does not settle the underlined letters.</p>
          )}
        </div>
      )}
      {!guess && spaced && (
        <div>
          <h3>{isRespaced ? 'With the spaces put back' : 'Tidied up'}</h3>
          <Output class="spaced" text={spaced} language={reading.language} />
        </div>
      )}
      {parts.length > 1 && (
        <PartList
          {...{ parts, chain, onChoose }}
          total={result.parts?.length ?? 0}
          text={reading.text || result.text}
        />
      )}
      <div class="facts" hidden={nothingFound}>
        <Fact name="Cipher">{steps.length === 0 ? 'None' : infoOf(step.cipher).title}</Fact>
        {layers.length > 0 && <Fact name="Layers">{describeSteps({ steps: layers })}</Fact>}
        {step.alphabet && step.alphabet !== 'en' && <Fact name="Alphabet">{alphabetName(step.alphabet)}</Fact>}
        {!guess && source !== 'hand' && <Fact name="Language">{languageName(language)}</Fact>}
        {!guess && <Findings keyword={keyword === step.key ? undefined : keyword} coordinates={reading.coordinates} />}
        {infoOf(step.cipher).kind === 'cipher' && (
          <KeyFields
            step={step}
            onChange={(edited) => update({ steps: stretch.withSteps(withCipher(steps, edited)) })}
          />
        )}
      </div>
      {tone !== 'unsolved' && (
        <Actions text={reading.text} fileName="plaintext.txt" state={state}>
          {!guess && spaced && (
            <CopyButton label={isRespaced ? 'Copy with spaces' : 'Copy tidied'} copy={() => copyText(spaced)} />
          )}
          {(source === 'hand' || source === 'runner-up') && (
            <button type="button" class="quiet" onClick={() => update({ steps: null })}>
              Back to the best reading
            </button>
          )}
        </Actions>
      )}
    </Verdict>
  );
}

/** A runner-up may differ in one stretch only, so it is shown from there. */
function fromDifference(text: string, best: CrackResult): string {
  const start = best.parts?.find(({ textEnd }) => !text.startsWith(best.text.slice(0, textEnd)))?.textStart;
  return start ? `…${text.slice(start)}` : text;
}

interface RunnersUpProps {
  shown: Shown;
  result: CrackResult;
  onPick: (steps: Step[]) => void;
}

export function RunnersUp({ shown, result, onPick }: RunnersUpProps): JSX.Element | null {
  if (result.alternatives.length === 0) return null;
  return (
    <section class="runners-up">
      <h3>{result.status === 'unsolved' ? 'Other guesses' : 'Runners-up'}</h3>
      <ul class="choices">
        {result.alternatives.map((reading, rank) => (
          <li key={rank}>
            <button type="button" aria-pressed={reading === shown.reading} onClick={() => onPick(reading.steps)}>
              <span class="snippet">{excerpt(fromDifference(reading.text, result), 120)}</span>
              <span class="snippet aside">{describeSteps(reading)}</span>
              <span class="aside">{percent(reading.confidence)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

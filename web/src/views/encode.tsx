import { decode, encode, type Step } from 'codebreaker';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Actions } from '../controls/actions.js';
import { ExampleList } from '../controls/example-list.js';
import { AlphabetFields, CipherOptions, KeyFields, SelectField } from '../controls/fields.js';
import { Announcement, Notice } from '../controls/notice.js';
import { TextInput } from '../controls/text-input.js';
import { Output, Verdict } from '../controls/verdict.js';
import { ENCODE_EXAMPLE } from '../examples.js';
import { MAX_CHARACTERS } from '../files.js';
import { count, excerpt, sentence } from '../phrases.js';
import { Wheel } from '../pictures/wheel.js';
import { NO_HINTS, type State, type ViewProps } from '../state.js';
import { attempt, capital, infoOf, lettersOf, shiftOf } from '../steps.js';

/** One cipher and the four layers that `crack` can peel. */
const MAX_STEPS = 5;

function freshStep(cipher: Step['cipher']): Step {
  return { cipher, key: infoOf(cipher).key?.example };
}

/** A key in Latin letters is no key over another alphabet, so a change of alphabet brings one that is. */
function withAlphabet(step: Step, alphabet: string): Step {
  const changed = { ...step, alphabet };
  if (!attempt(() => decode('', changed)).error) return changed;
  const letters = lettersOf(alphabet).reverse();
  const key = step.cipher === 'affine' ? `${letters.length - 1},8` : capital(letters.slice(3, 7).join(''), alphabet);
  return attempt(() => decode('', { ...changed, key })).error ? changed : { ...changed, key };
}

function run({ message, recipe, direction }: State): { text: string; error?: string } {
  let outcome: ReturnType<typeof attempt> = { text: message };
  for (const step of direction === 'encode' ? recipe : recipe.toReversed()) {
    // Layers multiply a text's length: binary by nine.
    if (outcome.text.length > MAX_CHARACTERS) {
      return {
        text: '',
        error: `the text grows past ${count(MAX_CHARACTERS, 'character')}: use codebreaker encode FILE`,
      };
    }
    const { text } = outcome;
    outcome = attempt(() => (direction === 'encode' ? encode : decode)(text, step));
    if (outcome.error) break;
  }
  return outcome;
}

interface StepEditorProps {
  step: Step;
  number: number;
  onChange: (step: Step) => void;
  onRemove?: () => void;
}

function StepEditor({ step, number, onChange, onRemove }: StepEditorProps): JSX.Element {
  const { description, takesAlphabet } = infoOf(step.cipher);
  return (
    <section class="card" aria-label={`Step ${number}`}>
      <div class="card-head">
        <h2>Step {number}</h2>
        {onRemove && (
          <button type="button" class="quiet" aria-label={`Remove step ${number}`} onClick={onRemove}>
            Remove
          </button>
        )}
      </div>
      <div class="fields">
        <SelectField
          label="Cipher"
          value={step.cipher}
          onChange={(name) => onChange(freshStep(name as Step['cipher']))}
        >
          <CipherOptions />
        </SelectField>
        <KeyFields step={step} onChange={onChange} />
        {takesAlphabet && (
          <AlphabetFields
            value={step.alphabet || 'en'}
            onChange={(alphabet) => onChange(withAlphabet(step, alphabet))}
          />
        )}
      </div>
      <p class="aside">{description}</p>
    </section>
  );
}

export function EncodeView({ state, update }: ViewProps): JSX.Element {
  const { message, recipe, direction } = state;
  const { text, error } = useMemo(() => run(state), [state]);
  const encoding = direction === 'encode';
  const replace = (index: number, step: Step): void => update({ recipe: recipe.with(index, step) });
  const caesar = recipe.findIndex((step) => step.cipher === 'caesar');

  return (
    <div class="bench">
      <TextInput
        main
        label={encoding ? 'Your message' : 'Ciphertext'}
        placeholder={encoding ? 'Type the secret here' : 'Paste or type here, or drop a file'}
        command={`codebreaker ${direction} --cipher NAME --key KEY FILE`}
        value={message}
        onChange={(typed) => update({ message: typed })}
      />
      <div class="settings">
        {recipe.map((step, index) => (
          <StepEditor
            key={index}
            step={step}
            number={index + 1}
            onChange={(changed) => replace(index, changed)}
            onRemove={recipe.length > 1 ? () => update({ recipe: recipe.toSpliced(index, 1) }) : undefined}
          />
        ))}
        <div class="actions">
          <button
            type="button"
            disabled={recipe.length >= MAX_STEPS}
            onClick={() => update({ recipe: [...recipe, freshStep('base64')] })}
          >
            Add a step
          </button>
          <button
            type="button"
            onClick={() => update({ direction: encoding ? 'decode' : 'encode', message: error ? message : text })}
          >
            {encoding ? 'Decode with these steps' : 'Encode with these steps'}
          </button>
        </div>
      </div>
      <div class="result">
        {error && <Notice>{sentence(error)}</Notice>}
        {!error && message === '' && (
          <ExampleList
            examples={[{ title: 'A treasure hunt', text: ENCODE_EXAMPLE }]}
            onPick={(picked) => update({ message: picked, direction: 'encode' })}
          />
        )}
        {!error && message !== '' && (
          <Verdict tone="neutral" title={encoding ? 'Your puzzle' : 'Decoded with your key'}>
            <Output class={encoding ? 'ciphertext' : 'plaintext'} text={text} />
            <Actions text={text} fileName={encoding ? 'puzzle.txt' : 'plaintext.txt'} state={state}>
              {encoding && (
                <button type="button" class="quiet" onClick={() => update({ ...NO_HINTS, view: 'crack', text })}>
                  Can it be cracked?
                </button>
              )}
            </Actions>
            {encoding && <p class="aside">The link holds your message and key. Give your solvers the text alone.</p>}
          </Verdict>
        )}
        {caesar >= 0 && (
          <section class="card">
            <h2>Cipher wheel</h2>
            <Wheel
              alphabet={recipe[caesar].alphabet}
              shift={shiftOf(recipe[caesar])}
              onTurn={(key) => replace(caesar, { ...recipe[caesar], key })}
            />
          </section>
        )}
      </div>
      <Announcement message={excerpt(text, 200)} />
    </div>
  );
}

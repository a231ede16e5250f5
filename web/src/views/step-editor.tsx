import { encode, randomKey, type Step } from 'codebreaker';
import type { JSX } from 'preact';
import { CipherPicker } from '../controls/cipher-picker.js';
import { AlphabetFields } from '../controls/fields.js';
import { KeyFields } from '../controls/key-fields.js';
import { attempt, attemptValue, infoOf } from '../steps.js';

export function freshStep(cipher: Step['cipher']): Step {
  return { cipher, key: infoOf(cipher).key?.example };
}

/** Unchanged while the alphabet is half typed. */
function withRandomKey(step: Step): Step {
  const { value } = attemptValue(() => randomKey(step.cipher, { alphabet: step.alphabet }));
  return { ...step, key: value ?? step.key };
}

/** The example is no key over another alphabet, so a random one takes its place. A key that was typed stays. */
function withAlphabet(step: Step, alphabet: string): Step {
  const changed = { ...step, alphabet };
  const isExample = step.key === freshStep(step.cipher).key;
  return isExample && attempt(() => encode('', changed)).error ? withRandomKey(changed) : changed;
}

interface StepEditorProps {
  step: Step;
  number: number;
  /** A random key is of use only to one who encodes. */
  encoding: boolean;
  onChange: (step: Step) => void;
  onRemove?: () => void;
}

export function StepEditor({ step, number, encoding, onChange, onRemove }: StepEditorProps): JSX.Element {
  const { description, takesAlphabet, key } = infoOf(step.cipher);
  return (
    <section class="card" aria-label={`Step ${number}`}>
      <div class="card-head">
        <h2>Step {number}</h2>
        {encoding && key?.required && (
          <button type="button" class="quiet" onClick={() => onChange(withRandomKey(step))}>
            Random key
          </button>
        )}
        {onRemove && (
          <button type="button" class="quiet" aria-label={`Remove step ${number}`} onClick={onRemove}>
            Remove
          </button>
        )}
      </div>
      <div class="fields">
        <CipherPicker value={step.cipher} onChange={(name) => onChange(freshStep(name as Step['cipher']))} />
        <KeyFields step={step} onChange={onChange} />
        {takesAlphabet && (
          <AlphabetFields
            value={step.alphabet ?? 'en'}
            onChange={(alphabet) => onChange({ ...step, alphabet })}
            onChoose={(alphabet) => onChange(withAlphabet(step, alphabet))}
          />
        )}
      </div>
      <p class="aside">{description}</p>
    </section>
  );
}

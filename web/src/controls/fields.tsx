import { alphabets, ciphers, type Step } from 'codebreaker';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { alphabetName } from '../phrases.js';
import { infoOf } from '../steps.js';
import { VERBATIM } from './text-input.js';

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  wide?: boolean;
}

type TextFieldProps = FieldProps & { placeholder?: string; numeric?: boolean };

export function TextField({ label, value, onChange, wide, placeholder, numeric }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={wide ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      <input
        {...VERBATIM}
        {...(numeric ? { type: 'number' } : { type: 'text' })}
        id={id}
        value={value}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

type SelectFieldProps = FieldProps & { children: ComponentChildren };

export function SelectField({ label, value, onChange, wide, children }: SelectFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={wide ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </div>
  );
}

export function CipherOptions(): JSX.Element {
  const group = (kind: string, label: string): JSX.Element => (
    <optgroup label={label}>
      {ciphers
        .filter((cipher) => cipher.kind === kind)
        .map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
    </optgroup>
  );
  return (
    <>
      {group('cipher', 'Ciphers')}
      {group('layer', 'Encodings')}
    </>
  );
}

const OWN = 'own';

/** A named alphabet, or the user's own letters. `unset` is what an empty value is called, if it is allowed. */
export function AlphabetFields({
  value,
  onChange,
  unset,
}: Omit<FieldProps, 'label'> & { unset?: string }): JSX.Element {
  const named = value === '' || Object.hasOwn(alphabets, value);
  return (
    <>
      <SelectField
        label="Alphabet"
        value={named ? value : OWN}
        onChange={(choice) => onChange(choice === OWN ? `${alphabets.en}0123456789` : choice)}
      >
        {unset && <option value="">{unset}</option>}
        {Object.keys(alphabets).map((name) => (
          <option key={name} value={name}>
            {alphabetName(name)}
          </option>
        ))}
        <option value={OWN}>My own…</option>
      </SelectField>
      {!named && <TextField wide label="Its letters, in order" value={value} onChange={onChange} />}
    </>
  );
}

/** The key of a step, made from its description in the catalogue. */
export function KeyFields({ step, onChange }: { step: Step; onChange: (step: Step) => void }): JSX.Element | null {
  const info = infoOf(step.cipher).key;
  if (!info) return null;
  const key = String(step.key ?? '');
  const suffix = info.variants?.findLast((variant) => key.endsWith(variant.suffix))?.suffix ?? '';
  const stem = key.slice(0, key.length - suffix.length);
  return (
    <>
      <TextField
        label={info.label}
        wide={String(info.example).length > 12}
        numeric={info.type === 'integer'}
        value={stem}
        onChange={(typed) => onChange({ ...step, key: typed + suffix })}
      />
      {info.variants && (
        <SelectField
          wide
          label="Variant"
          value={suffix}
          onChange={(chosen) => onChange({ ...step, key: stem + chosen })}
        >
          {info.variants.map((variant) => (
            <option key={variant.suffix} value={variant.suffix}>
              {variant.description}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}

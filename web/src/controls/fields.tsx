import { alphabets } from 'codebreaker';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { alphabetName } from '../phrases.js';

/** For every field that holds a user's text. Some spelling checkers send it away. */
export const VERBATIM = { spellcheck: false, autocapitalize: 'off', autocomplete: 'off' } as const;

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  wide?: boolean;
}

interface TextFieldProps extends Omit<FieldProps, 'onChange'> {
  onChange: (value: string, isPasted: boolean) => void;
  onBlur?: () => void;
  placeholder?: string;
  title?: string;
  numeric?: boolean;
  /** It needs room for a few digits only. */
  short?: boolean;
}

export function TextField({
  label,
  value,
  onChange,
  wide,
  short,
  numeric,
  ...attributes
}: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={wide ? 'field wide' : short ? 'field short' : 'field'}>
      <label for={id}>{label}</label>
      <input
        {...VERBATIM}
        {...(numeric ? { type: 'number' } : { type: 'text' })}
        {...attributes}
        id={id}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value, event.inputType === 'insertFromPaste')}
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

export function CheckField({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

const OWN = 'own';

interface AlphabetFieldsProps extends Omit<FieldProps, 'label'> {
  /** What an empty value is called, if it is allowed. */
  unset?: string;
  /** Takes the place of `onChange` for a choice from the list. */
  onChoose?: (value: string) => void;
}

/** A named alphabet, or the user's own letters. */
export function AlphabetFields({ value, onChange, onChoose = onChange, unset }: AlphabetFieldsProps): JSX.Element {
  // On the way to an alphabet of one's own, the field may be empty, or spell the name of another.
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const isOwn = value === typed || !(Object.hasOwn(alphabets, value) || (unset && value === ''));
  const choose = (choice: string): void => {
    setTyped(undefined);
    onChoose(choice === OWN ? `${alphabets.en}0123456789` : choice);
  };
  const type = (letters: string): void => {
    setTyped(letters);
    onChange(letters);
  };
  return (
    <>
      <SelectField label="Alphabet" value={isOwn ? OWN : value} onChange={choose}>
        {unset && <option value="">{unset}</option>}
        {Object.keys(alphabets).map((name) => (
          <option key={name} value={name}>
            {alphabetName(name)}
          </option>
        ))}
        <option value={OWN}>My own…</option>
      </SelectField>
      {isOwn && <TextField wide label="Its letters, in order" value={value} onChange={type} />}
    </>
  );
}

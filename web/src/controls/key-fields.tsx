// The key of a step: an input for each of its fields, made from their descriptions in the catalogue.
import { type FieldInfo, joinKey, type Key, type Step, splitKey } from 'codebreaker';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sentence } from '../phrases.js';
import { infoOf } from '../steps.js';
import { SelectField, TextField } from './fields.js';

type Texts = ReturnType<typeof splitKey>;

/** So many characters fit in half a row, on a phone too. */
const NARROW_TEXT = 12;
const NARROW_CHOICE = 14;

interface Draft {
  cipher: string;
  /** The key that these texts were made into. Splitting it again could move or drop what is half typed. */
  key: Key;
  texts: Texts;
}

/** A key that does not fall into its fields is shown as it is, in the first. */
function textsOf(cipher: string, key: Key, first: string): Texts {
  const texts = splitKey(cipher, key);
  return texts[''] === undefined ? texts : { [first]: String(key) };
}

/** The fields of a whole key that has been put in the input for one of them. Undefined for the text of that field alone. */
function asWholeKey(cipher: string, name: string, text = ''): Texts | undefined {
  const texts = splitKey(cipher, text);
  const hasOthers = Object.keys(texts).some((other) => other !== name);
  return hasOthers && texts[''] === undefined && texts[name]?.trim() !== text.trim() ? texts : undefined;
}

interface ChoiceProps {
  label: string;
  choices: NonNullable<FieldInfo['choices']>;
  text?: string;
  onChange: (word: string) => void;
}

function Choice({ label, choices, text, onChange }: ChoiceProps): JSX.Element {
  const value = text?.trim().toLowerCase() || choices[0].word;
  // A link may hold a wrong word, which must not pass for a right one.
  const all = choices.some(({ word }) => word === value) ? choices : [...choices, { word: value, description: value }];
  const wide = choices.some(({ description }) => description.length > NARROW_CHOICE);
  return (
    <SelectField {...{ label, value, wide, onChange }}>
      {all.map(({ word, description }) => (
        <option key={word} value={word}>
          {description}
        </option>
      ))}
    </SelectField>
  );
}

export function KeyFields({ step, onChange }: { step: Step; onChange: (step: Step) => void }): JSX.Element | null {
  const [draft, setDraft] = useState<Draft | undefined>(undefined);
  const { cipher, key = null } = step;
  const info = infoOf(cipher).key;
  if (!info) return null;

  // The first input also takes a whole key. That stays there as it was typed, until the cursor leaves.
  const first = (info.fields.find(({ choices }) => !choices) ?? info.fields[0]).name;
  const isDrafted = draft?.cipher === cipher && String(draft.key ?? '') === String(key ?? '');
  const typed = isDrafted ? draft.texts : textsOf(cipher, key, first);
  const whole = isDrafted && typed[first] === key ? asWholeKey(cipher, first, typed[first]) : undefined;
  const shown = whole ?? typed;

  // A list that must be chosen from shows its first entry, even where the key lacks it.
  const unchosen = Object.fromEntries(
    info.fields.flatMap(({ name, required, choices }) => (required && choices ? [[name, choices[0].word]] : [])),
  );
  const edit = (name: string, text: string, isPasted?: boolean): void => {
    // What is pasted over the example is a key of its own, even if it has only this field.
    const others = name !== first ? shown : isPasted && key === info.example ? {} : typed;
    const texts = { ...unchosen, ...others, [name]: text };
    const edited = name === first && asWholeKey(cipher, name, text) ? text : joinKey(cipher, texts);
    setDraft({ cipher, key: edited, texts });
    onChange({ ...step, key: edited });
  };

  return (
    <>
      {info.fields.map(({ name, type, label, description, example, required, choices }) =>
        choices ? (
          <Choice key={name} {...{ label, choices }} text={shown[name]} onChange={(word) => edit(name, word)} />
        ) : (
          <TextField
            key={name}
            label={label}
            title={sentence(description)}
            placeholder={example ? `e.g. ${example}` : required ? undefined : 'optional'}
            wide={example.length > NARROW_TEXT || type === 'square'}
            short={type === 'integer'}
            numeric={info.type === 'integer'}
            value={(name === first ? typed : shown)[name] ?? ''}
            onChange={(text, isPasted) => edit(name, text, isPasted)}
            onBlur={() => whole && setDraft(undefined)}
          />
        ),
      )}
    </>
  );
}

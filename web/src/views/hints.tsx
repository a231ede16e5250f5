import { languages } from 'codebreaker';
import type { JSX } from 'preact';
import { AlphabetFields, CipherOptions, SelectField, TextField } from '../controls/fields.js';
import { NO_HINTS, type State, type ViewProps } from '../state.js';

const EFFORTS = new Map([
  [1, 'Normal'],
  [5, 'Harder (5×)'],
  [25, 'Hardest (25×)'],
]);

export function nextEffort(effort: number): number | undefined {
  return [...EFFORTS.keys()].find((each) => each > effort);
}

export function hasHints({ crib, cipher, language, alphabet, pins }: State): boolean {
  return Boolean(crib || cipher || language || alphabet || Object.keys(pins).length);
}

export function Hints({ state, update }: ViewProps): JSX.Element {
  const set = (changes: Partial<State>): void => update({ ...changes, steps: null });
  return (
    <section class="card">
      <div class="card-head">
        <h2>
          Hints <span class="aside">if you have any</span>
        </h2>
        {(hasHints(state) || state.effort !== 1) && (
          <button type="button" class="quiet" onClick={() => update(NO_HINTS)}>
            Clear hints
          </button>
        )}
      </div>
      <div class="fields hints">
        <TextField
          wide
          label="Crib: words that the message contains"
          placeholder="north, or flag{"
          value={state.crib}
          onChange={(crib) => set({ crib })}
        />
        <SelectField label="Effort" value={String(state.effort)} onChange={(effort) => set({ effort: Number(effort) })}>
          {[...EFFORTS].map(([effort, name]) => (
            <option key={effort} value={effort}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField label="Cipher" value={state.cipher} onChange={(cipher) => set({ cipher, pins: {} })}>
          <option value="">Any</option>
          <CipherOptions />
        </SelectField>
        <SelectField label="Language" value={state.language} onChange={(language) => set({ language })}>
          <option value="">Any</option>
          {languages
            .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
            .map(({ code, name }) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
        </SelectField>
        <AlphabetFields unset="Any" value={state.alphabet} onChange={(alphabet) => set({ alphabet })} />
      </div>
    </section>
  );
}

import { decode, type Reading } from 'codebreaker';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { VERBATIM } from '../controls/text-input.js';
import { excerpt } from '../phrases.js';
import type { ViewProps } from '../state.js';
import { attempt, capital, layersOver, lettersOf, mainStep } from '../steps.js';

/** What a substitution makes of one cipher letter, as a small letter. */
export function plainLetterOf(letter: string, reading: Reading): string {
  const step = { ...mainStep(reading.steps), clear: undefined };
  return decode(letter.toLocaleLowerCase(step.alphabet === 'tr' ? 'tr' : 'en'), step);
}

/** A box under each letter of a cryptogram. What is typed there is pinned, and the rest is solved again round it. */
export function Pins({ reading, state, update }: ViewProps & { reading?: Reading }): JSX.Element | null {
  const { text, pins } = state;
  const cryptogram = reading?.cipher === 'substitution' ? reading : undefined;
  const wanted = cryptogram !== undefined || state.cipher === 'substitution' || Object.keys(pins).length > 0;
  const alphabet = cryptogram?.alphabet ?? (state.alphabet || undefined);
  const letters = useMemo(() => {
    if (!wanted) return [];
    const inner = capital(attempt(() => decode(text, layersOver(cryptogram?.steps ?? []))).text, alphabet);
    const all = lettersOf(alphabet).map((letter) => capital(letter, alphabet));
    return all.filter((letter) => inner.includes(letter) || letter in pins);
  }, [wanted, text, cryptogram, alphabet, pins]);
  if (letters.length === 0) return null;

  const pin = (letter: string, typed: string): void => {
    const plain = lettersOf(alphabet).find((each) => capital(each, alphabet) === capital(typed, alphabet));
    // A plain letter has one cipher letter, so it leaves any box that it was in.
    const others = Object.entries(pins).filter((pair) => pair[0] !== letter && pair[1] !== plain);
    update({ pins: Object.fromEntries(plain ? [...others, [letter, plain]] : others), steps: null });
  };

  return (
    <section class="card">
      <div class="card-head">
        <h2>Pin letters</h2>
        {Object.keys(pins).length > 0 && (
          <button type="button" class="quiet" onClick={() => update({ pins: {}, steps: null })}>
            Unpin all
          </button>
        )}
      </div>
      <p class="aside">Type what a letter really stands for, and the rest is solved again round it.</p>
      {cryptogram && <p class="message pins-reading">{excerpt(cryptogram.text, 160)}</p>}
      <div class="pins">
        {letters.map((letter) => {
          const doubtful = !(letter in pins) && cryptogram?.uncertain?.includes(letter);
          const guess = cryptogram ? plainLetterOf(letter, cryptogram) : '';
          return (
            <label key={letter} class={letter in pins ? 'pinned' : doubtful ? 'doubtful' : ''}>
              {letter}
              <input
                {...VERBATIM}
                type="text"
                aria-label={`${letter} stands for`}
                value={pins[letter] ?? ''}
                placeholder={doubtful ? `${guess}?` : guess}
                onFocus={(event) => event.currentTarget.select()}
                onInput={(event) => pin(letter, event.currentTarget.value.slice(-1))}
              />
            </label>
          );
        })}
      </div>
    </section>
  );
}

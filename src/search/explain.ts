import type { Catalogue } from '../ciphers/catalogue.js';
import { shiftNamed } from '../ciphers/catalogue.js';
import { cipheredRanges, JOINT } from '../ciphers/clear.js';
import { decode } from '../ciphers/codec.js';
import { catalogueFor } from '../ciphers/plugins/index.js';
import { applySteps, chainsOf } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { checkOptions, checkString, wrongArgument } from '../errors.js';
import { ownAlphabets } from '../languages/alphabets.js';
import { judgeFor } from '../languages/judges.js';
import type { Language } from '../model/language.js';
import { composed, LATIN } from '../model/letters.js';
import { profileOf } from '../model/profile.js';
import { stylesOf } from '../model/style.js';
import { range } from '../numbers.js';
import { excerptOf } from '../solvers/sample.js';
import { repeatsInColumns } from '../stats/repeats.js';
import { type Alphabet, resolveAlphabet } from '../text/alphabet.js';
import { type Counting, placedLetters } from '../text/characters.js';
import { packsFor } from './options.js';
import type { CrackOptions, Evidence, Reading } from './types.js';

const COUNTED_LENGTH = 50_000;
const PREVIEW_LENGTH = 80;
const MAX_PERIOD = 40;
const MAX_SHIFTS = 128;

function sharesOf(text: string, alphabet: Alphabet): number[] {
  const letters = placedLetters(text.slice(0, COUNTED_LENGTH), alphabet);
  const shares = new Array<number>(alphabet.size).fill(0);
  for (const { index } of letters) shares[index] += 1 / letters.length;
  return shares;
}

function shiftsOf(text: string, alphabet: Alphabet, language: Language, clear: Step['clear']): Evidence['shifts'] {
  const sample = composed(excerptOf(text).excerpt);
  const styles = stylesOf(sample);
  const letters = profileOf(sample).scripts.find(({ script }) => script === language.script)?.letters ?? 1;
  return Array.from({ length: Math.min(alphabet.size, MAX_SHIFTS) }, (_, shift) => {
    const step: Step = { cipher: 'caesar', key: shift, alphabet: alphabet.name, clear };
    const plain = decode(sample, step);
    const bits = Math.min(...styles.map((style) => language.wordsBits(plain, style)));
    const preview = [...decode(text.slice(0, 4 * PREVIEW_LENGTH), step)].slice(0, PREVIEW_LENGTH).join('');
    return { shift, bitsPerLetter: bits / letters, preview };
  });
}

function periodsOf(text: string, alphabet: Alphabet, key: Step['key']): Evidence['periods'] {
  const letters = placedLetters(
    text.slice(0, COUNTED_LENGTH),
    alphabet,
    /,(all|lines)$/.exec(String(key))?.[1] as Counting | undefined,
  );
  const [indices, positions] = [letters.map(({ index }) => index), letters.map(({ position }) => position)];
  return range(1, Math.min(MAX_PERIOD, letters.length / 3)).map((period) => {
    const { equal, couples } = repeatsInColumns(indices, alphabet.size, period, positions);
    return { period, coincidence: (alphabet.size * equal) / (couples || 1) };
  });
}

/** A step with the value that it works on, which is only its stretches where it names some, and what it makes of that. */
interface Application {
  step: Step;
  coded: Value;
  decoded: Value;
}

function applicationsOf(catalogue: Catalogue, input: Value, steps: readonly Step[]): Application[] {
  let whole = input;
  return chainsOf(steps).flatMap(({ at, steps: chain }) => {
    const text = whole;
    let value = at && typeof text === 'string' ? at.map(([start, end]) => text.slice(start, end)).join(JOINT) : text;
    const applications = chain.map((step) => {
      const coded = value;
      value = applySteps(catalogue, coded, [step]);
      return { step, coded, decoded: value };
    });
    whole = at
      ? applySteps(
          catalogue,
          text,
          chain.map((step, i) => ({ ...step, ...(i === 0 ? { at } : { continues: true }) })),
        )
      : value;
    return applications;
  });
}

function picturesOf(catalogue: Catalogue, { step, coded }: Application): Evidence['pictures'] {
  const { name, depict } = catalogue.get(shiftNamed(step.cipher) ? 'caesar' : step.cipher);
  // What is in the clear would stand in the picture as if it were enciphered.
  const ciphered =
    typeof coded === 'string'
      ? cipheredRanges(coded, step.clear)
          .map((range) => coded.slice(...range))
          .join(' ')
      : coded;
  return (depict?.(ciphered, step.key ?? null, resolveAlphabet(step.alphabet)) ?? []).map((picture) => ({
    cipher: name,
    ...picture,
  }));
}

/** What a reading of `input` rests on. */
export function explain(
  input: string | Uint8Array,
  reading: Pick<Reading, 'steps' | 'language'>,
  options: Pick<CrackOptions, 'models' | 'plugins'> = {},
): Evidence {
  if (!(input instanceof Uint8Array)) checkString('text', input);
  checkOptions(options);
  if (!Array.isArray(reading?.steps)) throw wrongArgument('reading', 'a result of crack', reading);
  const { steps } = reading;
  const { languages } = judgeFor(packsFor({ models: options.models }));
  const language = languages.find(({ code }) => code === reading.language) ?? languages[0];

  const catalogue = catalogueFor(options);
  const applications = applicationsOf(catalogue, input, steps);
  const keyed = applications.find(
    ({ step }) => shiftNamed(step.cipher) || catalogue.get(step.cipher).kind === 'cipher',
  );
  const cipher = keyed?.step;
  const textOf = (value: Value): string => (typeof value === 'string' ? value : new TextDecoder().decode(value));
  const plaintext = textOf(
    (steps.some(({ at }) => at) ? keyed : undefined)?.decoded ?? applySteps(catalogue, input, steps),
  );
  const ciphertext = keyed ? textOf(keyed.coded) : plaintext;
  const usual = language.script === LATIN ? undefined : ownAlphabets(language)[0]?.name;
  const alphabet = resolveAlphabet(cipher?.alphabet ?? usual);
  const [inCiphertext, inPlaintext] = [ciphertext, plaintext].map((each) => sharesOf(each, alphabet));
  const total = [...alphabet.letters].reduce((sum, letter) => sum + (language.header.letters[letter] ?? 0), 0) || 1;
  return {
    shifts: shiftsOf(ciphertext, alphabet, language, cipher?.clear),
    letters: Array.from(alphabet.letters, (letter, i) => ({
      letter,
      ciphertext: inCiphertext[i],
      plaintext: inPlaintext[i],
      language: (language.header.letters[letter] ?? 0) / total,
    })),
    periods: periodsOf(ciphertext, alphabet, cipher?.key),
    pictures: applications.flatMap((each) => picturesOf(catalogue, each)),
  };
}

import { countsOf } from '../numbers.js';
import { coincidence } from './repeats.js';

/** So much of a text shows its shape. */
const MEASURED_LENGTH = 20_000;

/** The measures of a ciphertext that solvers plan from. Each is taken once, when it is first asked for. */
export class Measures {
  /** The start of the text, which is all of it but for a very long one. */
  readonly text: string;
  private readonly known: Map<unknown, unknown> = new Map();

  constructor(whole: string) {
    this.text = whole.slice(0, MEASURED_LENGTH);
  }

  /** Remembers a measure by the identity of its function, so a family can add its own. */
  of<Measure>(measure: (measures: Measures) => Measure): Measure {
    if (!this.known.has(measure)) this.known.set(measure, measure(this));
    return this.known.get(measure) as Measure;
  }

  /** The same for a measure that depends on more than the text. Its name must say on what. */
  named<Measure>(name: string | object, measure: () => Measure): Measure {
    if (!this.known.has(name)) this.known.set(name, measure());
    return this.known.get(name) as Measure;
  }

  /** How often each character occurs, spaces apart. */
  get symbols(): ReadonlyMap<string, number> {
    return this.of(countSymbols);
  }

  /** The letters A–Z, as 0 to 25. */
  get letters(): Uint8Array {
    return this.of(placesOfLetters);
  }

  /** Whether it is in those letters, but for the spaces and marks of prose. */
  get isLettered(): boolean {
    return this.of(isLettered);
  }

  /** The chance that two of those letters are equal: 0.038 for random letters, and about 0.066 for English. */
  get coincidence(): number {
    return this.of(coincidenceOfLetters);
  }
}

function countSymbols({ text }: Measures): Map<string, number> {
  return countsOf(text.replace(/\s+/g, ''));
}

function placesOfLetters({ text }: Measures): Uint8Array {
  return new TextEncoder().encode(text.replace(/[^a-zA-Z]+/g, '')).map((code) => (code | 32) - 97);
}

const LEAST_LETTER_SHARE = 0.9;

function isLettered({ text, letters }: Measures): boolean {
  return letters.length > 0 && letters.length >= LEAST_LETTER_SHARE * text.replace(/\s+/g, '').length;
}

function coincidenceOfLetters({ letters }: Measures): number {
  return coincidence(letters);
}

import { composed } from '../model/letters.js';
import type { Alphabet } from '../text/alphabet.js';

/** A fragment of the plaintext that the caller knows. */
export interface Crib {
  /** In lower case, without spaces. */
  text: string;
  typed: string;
  /** The number of letters and digits before it, or that none follows it. Undefined for anywhere. */
  at?: number | 'end';
}

/** The form in which a crib and a reading are compared. */
export function cribForm(text: string): string {
  return composed(text).toLowerCase().replaceAll('ς', 'σ').replaceAll('’', "'").replace(/\s+/g, '');
}

export function holdsCrib(text: string, crib: string): boolean {
  return cribForm(text).includes(crib);
}

export interface CribPlaces {
  /** The places of the crib's letters in the alphabet. */
  letters: number[];
  /** For each place where it could lie, the number of the ciphertext's letters before it. */
  starts: number[];
}

/**
 * Where a crib could lie under a cipher that changes letters and nothing else: wherever letters meet letters, and all
 * else is equal.
 */
export function placeCrib(text: string, crib: string, alphabet: Alphabet): CribPlaces {
  const indicesIn = (form: string): number[] => form.split('').map((unit) => alphabet.indexOf(unit.charCodeAt(0)));
  const form = cribForm(text);
  const [ofText, ofCrib] = [indicesIn(form), indicesIn(crib)];
  const starts: number[] = [];
  for (let at = 0, before = 0; at + crib.length <= form.length; at++) {
    if (ofCrib.every((index, i) => (index < 0 ? form[at + i] === crib[i] : ofText[at + i] >= 0))) starts.push(before);
    if (ofText[at] >= 0) before++;
  }
  return { letters: ofCrib.filter((index) => index >= 0), starts };
}

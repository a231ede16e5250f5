import type { Catalogue } from '../ciphers/catalogue.js';
import type { Reading } from './types.js';

/** The Windows code page of each language that has letters beyond A–Z. */
const LANGUAGES_BY_CODE_PAGE = {
  'windows-1250': ['pl'],
  'windows-1251': ['ru', 'uk'],
  'windows-1252': ['de', 'fr', 'es', 'it', 'pt', 'nl', 'sv'],
  'windows-1253': ['el'],
  'windows-1254': ['tr'],
};

/** Where a file's code page was only assumed, and what was read from it casts doubt on that: the likelier encodings. */
export function likelyEncodings(
  catalogue: Catalogue,
  assumed: string,
  reading: Pick<Reading, 'status' | 'cipher' | 'language'>,
): string[] {
  const { status, cipher, language } = reading;
  // Taken for Windows-1251, Greek and KOI8-R turn into Cyrillic letters in another order: a substitution.
  const isScrambled = status === 'unsolved' || catalogue.get(cipher).takesPins;
  if (assumed === 'windows-1251' && isScrambled) return ['koi8-r', 'windows-1253'];
  if (status === 'unsolved' || language === null) return [];
  return Object.entries(LANGUAGES_BY_CODE_PAGE).flatMap(([name, codes]) =>
    name !== assumed && codes.includes(language) ? [name] : [],
  );
}

import { isMostlyCode } from '../model/codes.js';
import { composed } from '../model/letters.js';
import { profileOf } from '../model/profile.js';
import { frequencyFit } from '../solvers/shuffled.js';
import { isUneven } from '../solvers/statistics.js';
import type { Ranked } from './ranking.js';
import type { Trial } from './trial.js';

const TOO_SHORT = 12;
/** Letter frequencies say little about fewer letters than this. */
const ENOUGH_FOR_FREQUENCIES = 60;

const BYTE_FORMS: readonly [RegExp, string][] = [
  [/^(?:[01]{8}\s*){4,}$/, 'binary'],
  [/^(?=.*[a-f])(?=.*\d)(?:[\da-f]{2}[\s:]?){6,}$/is, 'hex'],
  [/^(?=.*[2-7])[A-Z2-7\r\n]{16,}=*$/s, 'base32'],
  [/^(?=.*[\d+/=])(?=.*[a-z])(?=.*[A-Z])[\w+/\r\n-]{12,}=*$/s, 'base64'],
];

/** One sentence on why a text is not solved. */
export function describe(trial: Trial, best: Ranked, isAmbiguous: boolean): string {
  const { judge, hints } = trial.settings;
  const { stage, isRuledOut } = best.hypothesis;
  if (hints.crib !== undefined && !isAmbiguous) return 'No convincing reading holds the crib.';
  if (isRuledOut) return 'No reading agrees with the pins.';
  if (best.isNoise && isAmbiguous)
    return 'It decodes cleanly, but not to prose: perhaps a code, a key or a further cipher.';
  const source = stage.hasCipher || stage.isReversed || !isAmbiguous ? trial.root : stage;
  const form = BYTE_FORMS.find(([pattern]) => pattern.test(source.head.trim()))?.[1];
  if (form !== undefined && !isAmbiguous)
    return `It looks like random bytes in ${form}: a hash, a key or modern encryption.`;

  const sample = composed(source.sample);
  if (isAmbiguous && isMostlyCode(sample)) return 'Most of it is a code or a hash. Try that part on its own.';
  const profile = profileOf(sample);
  const [main] = profile.scripts;
  if (main === undefined) return /\S/.test(sample) ? 'It has no letters.' : 'It is empty.';
  const languages = judge.languagesIn(main.script);
  if (languages.length === 0) return 'It is in a script that none of the languages tried is written in.';
  if (/[^\P{Cc}\s]|\ufffd/u.test(sample)) return 'It looks like random bytes, not text.';
  if (main.letters < TOO_SHORT)
    return `It is too short to be sure of: ${main.letters} letter${main.letters > 1 ? 's' : ''}.`;
  if (isAmbiguous) return 'More than one reading fits. More text, or a crib, would settle it.';
  if (main.letters < ENOUGH_FOR_FREQUENCIES)
    return `It is random letters or, at ${main.letters} letters, too short for its key.`;
  if (languages.some((language) => frequencyFit({ sample, profile }, language) > 0.35)) {
    return 'It has the letter frequencies of plain text: perhaps another transposition, or another language.';
  }
  return isUneven(sample)
    ? 'Its letters are as uneven as a language’s: perhaps a substitution in another language, or two ciphers in a row.'
    : 'Its letters are evenly spread: random letters, a very long key, or a cipher that is not tried.';
}

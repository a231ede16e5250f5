// The side of assembly/search/lines.ts that hands it lines and reads its findings.
import { COST_PER_BIT } from '../kernel/search.js';
import { resolveAlphabet } from '../text/alphabet.js';
import type { Language } from './language.js';
import { A_TO_Z } from './letters.js';
import type { Screen } from './screen.js';
import { FIXED } from './speller.js';
import { JOINED, type Style, WORDS } from './style.js';

// These mirror the kernel's constants.
const MAX_BYTES = 1 << 17;
const MAX_LINES = 1024;
const CODE_POINTS = 0x2030;
const [SPACE, MARK, DIGIT, UNUSUAL] = [252, 253, 254, 255];
const FIELDS = 8;

const MARKS = '.,;:!?\'"()-$&/*\t\r‘’“”–—…«»¿¡£';
const LONGEST_LINE = 1500;
const RAREST_SHARE = 1e-4;

export interface ClearShift {
  shift: number;
  language: Language;
  style: Style;
  /** The cost by trigrams, and how far behind the next language is. */
  bits: number;
  lead: number;
  letters: number;
  hasDigits: boolean;
}

const prepared: WeakSet<Screen> = new WeakSet();

function writeValues({ kernel, languages }: Screen): void {
  const values = kernel.bytes.subarray(kernel.at.VALUES, kernel.at.VALUES + CODE_POINTS).fill(UNUSUAL);
  for (let code = 0xc0; code < 0x180; code++) {
    const symbol = languages[0].speller.symbolOf(String.fromCharCode(code));
    if (symbol > 0) values[code] = FIXED + symbol;
  }
  for (const [index, letter] of [...A_TO_Z].entries())
    values[letter.charCodeAt(0)] = values[letter.charCodeAt(0) - 32] = index;
  for (const mark of MARKS) values[mark.charCodeAt(0)] = MARK;
  values.fill(DIGIT, 48, 58)[32] = SPACE;
}

/** Half the likeliest language's letter frequencies, and half those of all the others. */
function writeLetterCosts({ kernel, languages }: Screen): void {
  for (let place = 0; place < 2 * A_TO_Z.length; place++) {
    const shares = languages.map(({ header }) => header.letters[A_TO_Z[(52 - place) % 26]] ?? RAREST_SHARE);
    const share = (shares[0] + shares.reduce((sum, each) => sum + each) / shares.length) / 2;
    kernel.shorts[kernel.at.LETTER_COSTS / 2 + place] = Math.round(-COST_PER_BIT * Math.log2(share));
  }
}

function screenBundle(screen: Screen, bundle: string[], slackBits: number, found: (ClearShift | undefined)[]): void {
  const lanesIf = (isNeeded: boolean, style: Style): number => (isNeeded ? screen.lanesFor(style) : 0);
  const spaced = lanesIf(
    bundle.some((line) => line.includes(' ')),
    WORDS,
  );
  const joined = lanesIf(
    bundle.some((line) => line !== '' && !line.includes(' ')),
    JOINED,
  );
  screen.prepare(resolveAlphabet());
  const { bytes, ints, at, run } = screen.kernel;
  new TextEncoder().encodeInto(`${bundle.join('\n')}\n`, bytes.subarray(at.LINES, at.LINES + MAX_BYTES));
  run.screenLines(bundle.length, spaced, joined, slackBits * COST_PER_BIT);
  for (let i = 0, field = at.FINDINGS / 4; i < bundle.length; i++, field += FIELDS) {
    if (ints[field] < 0) {
      found.push(undefined);
      continue;
    }
    found.push({
      shift: ints[field],
      language: screen.languages[ints[field + 1]],
      style: ints[field + 5] > 0 ? WORDS : JOINED,
      bits: ints[field + 2] / COST_PER_BIT,
      lead: ints[field + 3] / COST_PER_BIT,
      letters: ints[field + 4],
      hasDigits: ints[field + 6] > 0,
    });
  }
}

/** For each line of ordinary prose, the one shift of A–Z that leaves all others `slackBits` behind, by letters or by trigrams. */
export function clearShifts(screen: Screen, lines: readonly string[], slackBits: number): (ClearShift | undefined)[] {
  if (!prepared.has(screen)) {
    writeValues(screen);
    writeLetterCosts(screen);
    prepared.add(screen);
  }
  const found: (ClearShift | undefined)[] = [];
  while (found.length < lines.length) {
    const bundle: string[] = [];
    // A UTF-16 unit takes up to three bytes.
    for (let room = MAX_BYTES / 3; room > LONGEST_LINE + 1 && bundle.length < MAX_LINES; ) {
      const line = lines[found.length + bundle.length];
      if (line === undefined) break;
      const usable = line.length > LONGEST_LINE || line.includes('\n') ? '' : line;
      bundle.push(usable);
      room -= usable.length + 1;
    }
    screenBundle(screen, bundle, slackBits, found);
  }
  return found;
}

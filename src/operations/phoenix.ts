import { checkOptions, checkString, checkStrings, wrongArgument } from '../errors.js';
import { bundleAt } from '../kernel/batch.js';
import { core, WINDOW } from '../kernel/core.js';
import { Crib, LONGEST_CRIB } from '../kernel/phrase.js';
import { inverse, rotateString } from '../kernel/rotate.js';

export interface PhoenixOptions {
  /** The phrase that a message contains, in exactly this capitalisation and spacing. Default: `Operation Phoenix`. */
  crib?: string;
}

export interface PhoenixResult {
  /** The shift that was used to encode, 0 to 25, or null if the phrase is not there under any. */
  shift: number | null;
  /** Decoded, or unchanged if `shift` is null. */
  message: string;
}

const UNACCENTED_LETTER = /[A-Za-z](?![\u0300-\u036f])/;

let lastCrib: Crib | undefined;

export function cribOf(text = 'Operation Phoenix'): Crib {
  if (lastCrib?.text === text) return lastCrib;
  checkString('crib', text);
  if (text.length > LONGEST_CRIB) throw wrongArgument('crib', `at most ${LONGEST_CRIB} characters long`, text);
  if (!UNACCENTED_LETTER.test(text)) throw wrongArgument('crib', 'a phrase with a letter from A to Z', text);
  lastCrib = new Crib(text);
  return lastCrib;
}

function crackLong(message: string, crib: Crib): PhoenixResult {
  const shift = crib.findInString(message);
  return shift < 0 ? { shift: null, message } : { shift, message: rotateString(message, inverse(shift)) };
}

function crackAll(messages: readonly string[], crib: Crib): PhoenixResult[] {
  const results = new Array<PhoenixResult>(messages.length);
  for (let from = 0; from < messages.length; ) {
    const bundle = bundleAt(messages, from);
    if (bundle.text.length > WINDOW) results[from] = crackLong(bundle.text, crib);
    else {
      const decoded = crib.decodeBundle(messages, bundle);
      const { ends, shifts } = core();
      for (let i = 0, start = 0; i < bundle.to - from; start = ends[i++] + 1) {
        const shift = shifts[i];
        const message = shift > 0 ? decoded.slice(start, ends[i]) : messages[from + i];
        results[from + i] = { shift: shift < 0 ? null : shift, message };
      }
    }
    from = bundle.to;
  }
  return results;
}

/** Cracks a message, or each of several on its own, by a phrase that it is known to contain. */
export function phoenix(message: string, options?: PhoenixOptions): PhoenixResult;
export function phoenix(messages: readonly string[], options?: PhoenixOptions): PhoenixResult[];
export function phoenix(message: string | readonly string[], options?: PhoenixOptions): PhoenixResult | PhoenixResult[];
export function phoenix(
  message: string | readonly string[],
  options?: PhoenixOptions,
): PhoenixResult | PhoenixResult[] {
  if (options !== undefined) checkOptions(options);
  const crib = cribOf(options?.crib);
  if (typeof message === 'string') return crackAll([message], crib)[0];
  if (!Array.isArray(message)) throw wrongArgument('message', 'a string or an array of strings', message);
  checkStrings('messages', message);
  return crackAll(message, crib);
}

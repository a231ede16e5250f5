// Encoding and decoding with a known key, in constant memory wherever the cipher allows it.
import type { Catalogue } from '../../ciphers/catalogue.js';
import { readsAsText, takesBytes } from '../../ciphers/chain.js';
import { shiftOf } from '../../ciphers/shift/shifts.js';
import { applySteps } from '../../ciphers/steps.js';
import { canStream, openStream } from '../../ciphers/stream.js';
import type { Direction, Step } from '../../ciphers/types.js';
import type { Value } from '../../ciphers/value.js';
import { invalidInput } from '../../errors.js';
import { modulo } from '../../numbers.js';
import { BYTES } from '../encodings.js';
import { smaller } from '../input/boundaries.js';
import type { Input } from '../input/input.js';
import { readBlocks, readWhole, splitFinalEnd } from '../input/lines.js';
import { GZIP } from '../input/source.js';
import { MAX_RECORD, pastLimit } from '../limits.js';
import { bufferOf, STRAYS, textOf } from '../utf8.js';
import { rotated } from './rotate.js';
import { type OnSample, sampled } from './samples.js';

export function tooLongFor(reader: string): Error {
  return pastLimit(`the text, which ${reader} needs all at once,`, MAX_RECORD, 'characters');
}

type Apply = (value: Value, steps: readonly Step[], direction: Direction) => Value;

/** How a caller takes part. */
export interface Hooks {
  /** Takes the place of `applySteps` for a text that is held whole. */
  apply?: Apply;
  /** Is shown parts of a text that is streamed. */
  onSample?: OnSample;
  /** Is told first if the result is not text. */
  onBinary?: (bytes: Uint8Array) => void;
}

/** Bytes, where the result is not text. */
export function recodeText(
  catalogue: Catalogue,
  text: string,
  steps: readonly Step[],
  direction: Direction,
  apply: Apply,
): Value {
  const layer = steps.find(({ cipher }) => catalogue.get(cipher).kind === 'layer' && !catalogue.get(cipher).keeps);
  if (direction === 'encode' && layer && text.search(STRAYS) >= 0) {
    throw invalidInput(`has bytes that are not UTF-8, which ${layer.cipher} would lose; give --encoding`);
  }
  return apply(text, steps, direction);
}

/**
 * The line end that closes a file is not part of the message, so it goes round a layer and not through it.
 * A message that ends with a line end of its own does not get a second.
 */
export function closingEnd(body: string, decoded: string, end: string): string {
  return splitFinalEnd(decoded)[1] && !splitFinalEnd(body)[1] ? '' : end;
}

async function recodeWhole(
  catalogue: Catalogue,
  input: Input,
  text: string,
  steps: readonly Step[],
  direction: Direction,
  apply: Apply,
): Promise<Value> {
  const bytes = takesBytes(catalogue, steps, direction) ? await input.doubtfulBytes(text) : undefined;
  if (bytes && input.encoding === BYTES) return apply(bytes, steps, direction);
  // What only looked like a code page is ciphertext if its bytes decode to text.
  const decoded = bytes && direction === 'decode' && applySteps(catalogue, bytes, [steps[0]]);
  if (typeof decoded === 'string') {
    input.takeAsBytes();
    return applySteps(catalogue, decoded, steps.slice(1));
  }
  const [body, end] = splitFinalEnd(text);
  const result = recodeText(catalogue, body, steps, direction, apply);
  if (direction === 'decode') return typeof result === 'string' ? result + closingEnd(body, result, end) : result;
  // Bytes have no line end of their own, so that of the message goes through with it.
  if (!readsAsText(result)) return recodeText(catalogue, text, steps, direction, apply);
  // Decoding will not add to a message that ends with a line end, so such a message takes both with it.
  const whole = closingEnd(result, body, end) === end ? result : recodeText(catalogue, text, steps, direction, apply);
  return typeof whole === 'string' ? whole + end : whole;
}

/** Whether the first step of decoding takes gzip, which the reader must then leave for it to unpack. */
function startsByUnpacking(catalogue: Catalogue, steps: readonly Step[]): boolean {
  const first = takesBytes(catalogue, steps, 'decode') ? catalogue.get(steps[0].cipher) : undefined;
  return first?.kind === 'layer' && first.suspect(Uint8Array.from(GZIP)).length > 0;
}

/** Steps are listed in the order that decoding applies them. */
export async function* recoded(
  catalogue: Catalogue,
  input: Input,
  steps: readonly Step[],
  direction: Direction,
  { apply = (value, ...rest) => applySteps(catalogue, value, ...rest), onSample, onBinary }: Hooks = {},
): AsyncGenerator<Buffer | string> {
  if (direction === 'decode' && startsByUnpacking(catalogue, steps)) input.takeAsStored();
  const isPlainShift = ({ cipher, key: _, ...rest }: Step): boolean =>
    cipher === 'caesar' && !Object.values(rest).some(Boolean);
  const isRotation = steps.length <= 1 && steps.every(isPlainShift);
  const read = input.chunks({ binary: takesBytes(catalogue, steps, direction) ? 'any' : 'none', bulk: isRotation });
  const needy = steps.find((step) => !canStream(catalogue, step));
  const chunks = onSample && !needy ? sampled(read, onSample) : read;
  if (isRotation) {
    const shift = steps.length === 0 ? 0 : shiftOf(steps[0]);
    return yield* rotated(chunks, modulo(direction === 'encode' ? shift : -shift, 26));
  }
  if (needy) {
    const text = await readWhole(chunks);
    if (text === undefined) throw tooLongFor(needy.cipher);
    const result = await recodeWhole(catalogue, input, text, steps, direction, apply);
    if (typeof result === 'string') return yield result;
    onBinary?.(result);
    input.takeAsBytes();
    return yield bufferOf(result);
  }
  const recode = openStream(catalogue, steps, direction);
  if (steps.some(({ clear }) => clear)) for await (const { text } of readBlocks(chunks)) yield recode(text);
  else for await (const chunk of smaller(chunks)) yield recode(textOf(chunk));
}

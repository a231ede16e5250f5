// Crossing into WebAssembly costs more than the work on a short message, so messages cross together.
import { type Encoding, WINDOW } from './core.js';
import { rotateString, rotateWindow } from './rotate.js';

/** The messages from `from` up to `to`, a line feed between them. Only a single message can outgrow the window. */
export interface Bundle {
  text: string;
  from: number;
  to: number;
}

/** Up to here, adding strings is quicker than `join`. */
const FEW = 4;

export function bundleAt(batch: readonly string[], from: number): Bundle {
  let to = from + 1;
  for (let length = batch[from].length; to < batch.length; to++) {
    length += 1 + batch[to].length;
    if (length > WINDOW) break;
  }
  if (to - from > FEW) return { text: batch.slice(from, to).join('\n'), from, to };
  let text = batch[from];
  for (let i = from + 1; i < to; i++) text += `\n${batch[i]}`;
  return { text, from, to };
}

export function bundleAll(batch: readonly string[]): Bundle[] {
  const bundles = [batch.length === 0 ? { text: '', from: 0, to: 0 } : bundleAt(batch, 0)];
  for (let from = bundles[0].to; from < batch.length; from = bundles[bundles.length - 1].to) {
    bundles.push(bundleAt(batch, from));
  }
  return bundles;
}

/** Rotates every message. `loaded` is the batch's encoding if it is all in the window already. */
export function rotateBatch(batch: readonly string[], bundles: Bundle[], shift: number, loaded?: Encoding): string[] {
  if (shift === 0) return batch.slice();
  const messages = new Array<string>(batch.length);
  for (const { text, from, to } of bundles) {
    const rotated = loaded === undefined ? rotateString(text, shift) : rotateWindow(loaded, text.length, shift);
    for (let i = from, start = 0; i < to; i++) {
      const end = start + batch[i].length;
      messages[i] = rotated.slice(start, end);
      start = end + 1;
    }
  }
  return messages;
}

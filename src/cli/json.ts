// JSON Lines whose texts are too long to hold: the frame is printed round a stream.
import { smaller } from '../node/input/boundaries.js';
import { endsLine, splitFinalEnd, splitLines } from '../node/input/lines.js';
import { jsonOf, jsonPiece, type Write } from '../node/output/output.js';
import { textOf } from '../node/utf8.js';

/** Prints what `frame` makes as one line, and calls `fill` at each place where it has put its argument. */
export async function writeJsonLine(
  write: Write,
  frame: (streamed: unknown) => object,
  fill: (place: number) => Promise<void>,
): Promise<void> {
  // No text can be mistaken for the mark, because a quote within a string is always escaped.
  const mark = { streamed: true };
  const parts = `${jsonOf(frame(mark))}\n`.split(jsonOf(mark));
  for (const [place, part] of parts.entries()) {
    if (place > 0) await fill(place - 1);
    await write(part);
  }
}

/** A text as one string, less its last line end. */
export async function writeJsonString(
  write: Write,
  pieces: AsyncIterable<Buffer | string> | Iterable<Buffer | string>,
): Promise<void> {
  let held = '';
  await write('"');
  for await (const piece of pieces) {
    const [body, end] = splitFinalEnd(held + (typeof piece === 'string' ? piece : textOf(piece)));
    await write(jsonPiece(body));
    held = end;
  }
  await write('"');
}

/** A text as the array of its lines. */
export async function writeJsonLines(write: Write, chunks: AsyncIterable<Buffer>): Promise<void> {
  let before = '["';
  let after = '[]';
  for await (const chunk of smaller(chunks)) {
    await write(before + jsonOf(splitLines(textOf(chunk)).lines).slice(2, -2));
    before = endsLine(chunk) ? '","' : '';
    after = '"]';
  }
  await write(after);
}

// Reads one section of a pack. Past the end it gives zeros and remembers, so a loader checks once, when it is done.
let cursor: usize = 0;
let end: usize = 0;

export function openSection(start: usize, length: i32): void {
  cursor = start;
  end = start + length;
}

export function readByte(): i32 {
  return ++cursor <= end ? load<u8>(cursor - 1) : 0;
}

/** Seven bits a byte, low bits first; at most 28 bits. */
export function readNumber(): i32 {
  let value = 0;
  for (let shift = 0; shift < 28; shift += 7) {
    const byte = readByte();
    value |= (byte & 127) << shift;
    if (byte < 128) break;
  }
  return value;
}

export function hasMore(): bool {
  return cursor < end;
}

export function endedExactly(): bool {
  return cursor === end;
}

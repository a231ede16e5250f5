// Deflate, in the wrappers of gzip (RFC 1952) and zlib (RFC 1950).
import { fflate } from '#libraries';
import { CodebreakerError, invalidInput } from '../../errors.js';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';

const MAX_MEGABYTES = 64;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
/** Deflate shrinks by so many to 1 at most. */
const MAX_RATIO = 1032;
/** So a piece of this size cannot go far past the limit, and what it unpacks to is soon freed. */
const PIECE_BYTES = 1 << 11;
const STORED_PIECE_BYTES = 1 << 15;

interface Stream {
  push(piece: Uint8Array, isLast: boolean): void;
}

interface Format {
  hasHeader(bytes: Uint8Array): boolean;
  pack(bytes: Uint8Array): Uint8Array;
  /** Writes the format without compressing. */
  store(add: (piece: Uint8Array) => void): Stream;
  /** `nextMember` is called where one packed file ends and another follows. */
  open(add: (piece: Uint8Array) => void, nextMember: () => void): Stream;
  /** How many bytes of checksum end a member. */
  readonly trailerLength: number;
}

/** The library does not check sums. But it writes them, and storing takes next to no time. */
function trailerOf(member: Uint8Array, { store, trailerLength }: Format): Uint8Array {
  let last: Uint8Array = member;
  const stream = store((piece) => {
    last = piece;
  });
  for (let at = 0; at < member.length; at += STORED_PIECE_BYTES)
    stream.push(member.subarray(at, at + STORED_PIECE_BYTES), false);
  stream.push(new Uint8Array(), true);
  return last.subarray(-trailerLength);
}

/** The place after the last member's checksum, or −1 if a checksum is missing or wrong. */
function endOfChecksums(packed: Uint8Array, members: Uint8Array[], format: Format): number {
  let at = 0;
  for (const member of members) {
    const trailer = trailerOf(member, format);
    while (at < packed.length && trailer.some((byte, i) => packed[at + i] !== byte)) at++;
    if (at === packed.length) return -1;
  }
  return at + format.trailerLength;
}

function unpack(name: string, packed: Uint8Array, format: Format): Uint8Array {
  if (!format.hasHeader(packed)) throw invalidInput(`the text is not valid ${name}`);
  // The system gives memory only to the pages that are written, so this costs what it comes to hold.
  const room = new Uint8Array(Math.min(MAX_BYTES, MAX_RATIO * packed.length));
  const starts = [0];
  let length = 0;
  const add = (piece: Uint8Array): void => {
    if (length + piece.length <= room.length) room.set(piece, length);
    length += piece.length;
  };
  const stream = format.open(add, () => starts.push(length));
  let failure: unknown;
  for (let at = 0; at < packed.length && !failure; at += PIECE_BYTES) {
    try {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    } catch (cause) {
      failure = cause;
    }
    if (length > MAX_BYTES) {
      throw new CodebreakerError(`${name} unpacks up to ${MAX_MEGABYTES} MiB, and this holds more`, {
        code: 'LIMIT_EXCEEDED',
      });
    }
  }
  const members = starts.map((start, at) => room.subarray(start, starts[at + 1] ?? length));
  const end = endOfChecksums(packed, members, format);
  // Tapes and block devices fill up with zeros, which gzip passes over and the library takes for a broken member.
  if (end < 0 || (failure && packed.subarray(end).some((byte) => byte !== 0)))
    throw invalidInput(`the ${name} data is damaged or cut short`, failure);
  // A copy of a small result lets the room go, and one of a large result would double the memory.
  return 2 * length < room.length ? room.slice(0, length) : room.subarray(0, length);
}

function definePacking<const Name extends string>(name: Name, description: string, format: Format): Layer<Name> {
  return defineLayer({
    name,
    title: name,
    family: 'bytes',
    description,
    reads: 'bytes',
    holds: 'bytes',
    encode: (bytes) => format.pack(bytes),
    decode: (bytes) => (bytes.length === 0 ? bytes : unpack(name, bytes, format)),
    tryDecode(bytes) {
      try {
        return unpack(name, bytes, format);
      } catch (error) {
        if (error instanceof CodebreakerError) return undefined;
        throw error;
      }
    },
    suspect: (bytes) => (format.hasHeader(bytes) ? [{ bits: 0 }] : []),
  });
}

export const gzip: Layer<'gzip'> = definePacking('gzip', 'Compresses the bytes, as in a .gz file.', {
  hasHeader: (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8,
  pack: (bytes) => fflate().gzipSync(bytes, { level: 6, mtime: 0 }),
  store: (add) => new (fflate().Gzip)({ level: 0 }, add),
  open: (add, nextMember) => Object.assign(new (fflate().Gunzip)(add), { onmember: nextMember }),
  trailerLength: 8,
});

export const zlib: Layer<'zlib'> = definePacking('zlib', 'Compresses the bytes, with the short header of zlib.', {
  // The method is 8, there is no preset dictionary, and the first two bytes are a multiple of 31.
  hasHeader: (bytes) => (bytes[0] & 0x8f) === 8 && (bytes[1] & 0x20) === 0 && (bytes[0] * 256 + bytes[1]) % 31 === 0,
  pack: (bytes) => fflate().zlibSync(bytes, { level: 6 }),
  store: (add) => new (fflate().Zlib)({ level: 0 }, add),
  open: (add) => new (fflate().Unzlib)(add),
  trailerLength: 4,
});

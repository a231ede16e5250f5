import { base45 } from './base45.js';
import { base32, base32Hex, base64 } from './base64.js';
import { base64Alt } from './base64-alphabets.js';
import { base85 } from './base85.js';
import { base91 } from './base91.js';
import { binary } from './binary.js';
import { chainedXor } from './chained-xor.js';
import { latin1, utf16 } from './charsets.js';
import { dna } from './dna.js';
import { escapes } from './escapes.js';
import { hex } from './hex.js';
import { html } from './html.js';
import { decimal, octal } from './numbers.js';
import { gzip, zlib } from './packed.js';
import { base58, base62, integer } from './positional.js';
import { quotedPrintable } from './quoted-printable.js';
import { url } from './url.js';
import { uuencode } from './uuencode.js';
import { xor } from './xor.js';
import { xorPad } from './xor-pad.js';

export const bytesFamily = [
  xor,
  chainedXor,
  xorPad,
  base64,
  base32,
  hex,
  binary,
  decimal,
  url,
  octal,
  integer,
  base64Alt,
  base32Hex,
  base45,
  base58,
  base62,
  base85,
  base91,
  dna,
  uuencode,
  quotedPrintable,
  html,
  escapes,
  gzip,
  zlib,
  utf16,
  latin1,
] as const;

export { ciphers } from './ciphers/catalogue.js';
export { decode, encode } from './ciphers/codec.js';
export type { CipherInfo, KeyInfo } from './ciphers/definition.js';
export type { CipherName, Key, LayerName, Step } from './ciphers/types.js';
export { CodebreakerError } from './errors.js';
export { alphabets } from './text/alphabet.js';

export { type CipherName, ciphers, type LayerName } from './ciphers/built-in.js';
export { checkPuzzle, type PuzzleProblem } from './ciphers/check/index.js';
export { decode, encode } from './ciphers/codec.js';
export type { CipherInfo, Family } from './ciphers/definition.js';
export { joinKey, splitKey } from './ciphers/key-texts.js';
export type { CipherPlugin, LayerPlugin, Plugin, PluginField } from './ciphers/plugins/types.js';
export { inGroups, randomKey, stripPunctuation } from './ciphers/setting.js';
export type { Key, Picture, Step } from './ciphers/types.js';
export { CodebreakerError, type ErrorCode } from './errors.js';
export type { FieldInfo } from './keys/field.js';
export type { KeyInfo } from './keys/format.js';
export { languages } from './languages/catalogue.js';
export { readPack } from './model/format.js';
export type { LanguagePack } from './model/pack.js';
export { createTrainer, type Trainer } from './model/train.js';
export { bncWordlist } from './operations/bnc.js';
export { type OrthosOptions, type OrthosResult, orthos } from './operations/orthos.js';
export { parseWordlist } from './operations/parse-wordlist.js';
export { type PhoenixOptions, type PhoenixResult, phoenix } from './operations/phoenix.js';
export { type PreparedWordlist, prepareWordlist, type Wordlist } from './operations/wordlist.js';
export { type XiangliuResult, xiangliu } from './operations/xiangliu.js';
export { explainXiangliu, type XiangliuExplanation } from './operations/xiangliu-explain.js';
export { type AsyncOptions, type BatchResult, crack, crackAsync } from './search/crack.js';
export { crackEach } from './search/each.js';
export { explain } from './search/explain.js';
export { createScorer, type Scorer } from './search/scorer.js';
export type { SearchPort, SearchWorkers } from './search/threads/messages.js';
export { serveSearches } from './search/threads/serve.js';
export type {
  CrackOptions,
  CrackProgress,
  CrackResult,
  Damage,
  Diagnosis,
  Evidence,
  Part,
  PlacedCrib,
  Reading,
  Status,
} from './search/types.js';
export { alphabets } from './text/alphabet.js';
export { readText, type SavedText } from './text/encoding.js';

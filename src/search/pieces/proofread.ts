// A key that was found on some of a text is a claim about the rest: each row of a table, each piece of a large file.
import { rotateString } from '../../kernel/rotate.js';
import type { Judge } from '../../model/judge.js';
import type { Language } from '../../model/language.js';
import { randomLettersBits } from '../../model/noise.js';
import { profileOf } from '../../model/profile.js';
import { stylesOf } from '../../model/style.js';
import { headOf } from '../../solvers/sample.js';
import { readClearLines } from '../caesar-fast-path.js';
import { settingsOf } from '../options.js';
import { Paste, type Path, type Voice } from '../segments/paste.js';
import { atOnce } from '../turn.js';
import type { CrackOptions, CrackResult } from '../types.js';

const NAMED_PLACES = 3;

export interface Piece {
  /** As the key reads it. */
  text: string;
  /** As it came, where that is known. */
  coded?: string;
  /** That of the whole reading. With none, there is nothing to hold the piece against. */
  language: string | null;
}

/** A piece is unread if the model of a paste says so, or if it reads far better as it came, or under some shift. */
function isUnread({ text, coded = text }: Piece, voice: Voice, judge: Judge): boolean {
  const paste = atOnce(Paste.of(headOf(text), judge, voice));
  const isOpen = ({ segments }: Path<unknown>): boolean => segments.some(({ owner }) => owner === 'unread');
  if (!isOpen(atOnce(paste.hopeful()))) return false;
  for (let shift = 0; shift < 26 && coded.length === text.length; shift++) {
    const reading = rotateString(coded.slice(0, paste.text.length), shift);
    paste.addAligned({ stepBits: Math.log2(26), standing: 'new' }, reading, 0, voice, []);
  }
  return atOnce(paste.cheapest()).segments.some(({ owner }) => owner !== 'clear');
}

/** For each piece, whether it holds text that the key has left unread. */
export function unreadAmong(pieces: readonly Piece[], { models, language }: CrackOptions): boolean[] {
  const settings = settingsOf({ models, language, cipher: 'caesar' });
  const { judge } = settings;
  // Most pieces are plainly prose, which trigrams tell many times as fast as words do.
  const screened = readClearLines(
    pieces.map(({ text }) => text),
    settings,
  );
  return pieces.map((piece, at) => {
    if (piece.language === null || !/\S/.test(piece.text)) return false;
    if (screened[at] !== undefined) return screened[at].key !== 0;
    const own = judge.languages.find(({ code }) => code === piece.language) ?? null;
    return isUnread(piece, { language: own, isJoined: stylesOf(headOf(piece.text))[0].isJoined }, judge);
  });
}

/** Whether a piece's words save more than half of it could, even as typical text with a letter in every place. */
function isMostlyWords(piece: string, language: Language): boolean {
  const script = profileOf(piece).scripts.find((each) => each.script === language.script);
  if (script === undefined) return false;
  const [style] = stylesOf(piece);
  const noiseBits = randomLettersBits(script, [style]) - style.bits;
  const typicalSaving = noiseBits / script.letters - language.header.bitsPerLetter;
  return noiseBits - language.wordsBits(piece, style) > (typicalSaving * piece.length) / 2;
}

/** A stretch that is long enough to be sampled fills a piece. One odd line in a piece is jargon. */
export function isMostlyUnread(piece: string, language: string | null, options: CrackOptions): boolean {
  const { judge } = settingsOf({ models: options.models, language: options.language });
  const own = judge.languages.find(({ code }) => code === language);
  if (own !== undefined && isMostlyWords(piece, own)) return false;
  const lines = piece.split(/[\r\n]+/).map((text) => ({ text, language }));
  const areUnread = unreadAmong(lines, options);
  return 2 * lines.reduce((sum, { text }, at) => sum + (areUnread[at] ? text.length : 0), 0) > piece.length;
}

function describePlaces(unread: readonly boolean[]): string {
  const runs = [...unread.map(Number).join('').matchAll(/1+/g)];
  // A stretch may reach almost to the pieces on either side of it.
  const share = (piece: number): number => (100 * Math.max(0, Math.min(unread.length, piece))) / unread.length;
  const places = runs
    .slice(0, NAMED_PLACES)
    .map(({ index, 0: run }) => `${Math.floor(share(index - 1))}% and ${Math.ceil(share(index + run.length))}%`);
  const more = runs.length > NAMED_PLACES ? ', and in other places' : '';
  return `Some of it is not read, between about ${places.join(', between ')} of the way through${more}. It may have another key.`;
}

/** The result for a whole text, given pieces of its reading that lie at even distances. */
export function proofread(result: CrackResult, texts: readonly string[], options: CrackOptions): CrackResult {
  const unread = texts.map((text) => isMostlyUnread(text, result.language, options));
  if (!unread.includes(true)) return result;
  const diagnosis = { tried: result.diagnosis?.tried ?? [result.cipher], looksLike: describePlaces(unread) };
  return { ...result, status: 'ambiguous', confidence: 0, diagnosis };
}

// The three operations as they are commonly written: try each of the 26 shifts with the language's own string methods.
import type { PhoenixResult, XiangliuResult } from 'codebreaker';

const SHIFTS = Array.from({ length: 26 }, (_, shift) => shift);

export function rotateByReplace(text: string, shift: number): string {
  return text.replace(/[A-Za-z](?![\u0300-\u036f])/g, (letter) => {
    const code = letter.charCodeAt(0);
    const a = code < 97 ? 65 : 97;
    return String.fromCharCode(a + ((code - a + shift) % 26));
  });
}

const PHRASES = SHIFTS.map((shift) => rotateByReplace('Operation Phoenix', shift));

/** Stops at the first phrase that it finds, which is right for messages that have only one. */
export function phoenixBySearch(message: string): PhoenixResult {
  const shift = PHRASES.findIndex((phrase) => message.includes(phrase));
  return shift < 0 ? { shift: null, message } : { shift, message: rotateByReplace(message, 26 - shift) };
}

const WORD = /'s(?!'?[\p{L}\p{M}\p{N}])|[\p{L}\p{M}\p{N}]+(?:'[\p{L}\p{M}\p{N}]+)*/gu;
const ENDING = /(?:n't|'(?:s|re|ve|ll|d|m))$/;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().replaceAll('’', "'").match(WORD) ?? [];
}

function matchedIn(text: string, entries: ReadonlySet<string>): number {
  let matched = 0;
  for (let word of wordsOf(text)) {
    if (word.includes("'") && !entries.has(word)) {
      for (let ending = ENDING.exec(word); ending; ending = ENDING.exec(word)) {
        if (entries.has(ending[0])) matched += ending[0].length;
        word = word.slice(0, ending.index);
      }
    }
    if (entries.has(word)) matched += word.length;
  }
  return matched;
}

/** `entries` are in lower case. */
export function xiangliuByTrial(batch: readonly string[], entries: ReadonlySet<string>): XiangliuResult {
  const total = [...batch.join('').replace(/\s|[\u0300-\u036f]/g, '')].length;
  const readings = SHIFTS.map((shift) => batch.map((message) => rotateByReplace(message, 26 - shift)));
  const certitudes = readings.map((reading) => {
    const matched = reading.reduce((sum, message) => sum + matchedIn(message, entries), 0);
    return matched === 0 ? 0 : Math.min(100, Math.ceil((1000 * matched) / (3 * total)));
  });
  const certitude = Math.max(...certitudes);
  const shift = certitude === 0 ? [0] : SHIFTS.filter((each) => certitudes[each] === certitude);
  return { shift, message: shift.map((each) => readings[each]), certitude };
}

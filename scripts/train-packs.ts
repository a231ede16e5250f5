// Builds the shipped packs: npm run train -- CORPORA [CODE…]
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { languages } from '../src/languages/catalogue.js';
import { createTrainer } from '../src/model/train.js';

/** Words that puzzles use far more than the corpora do. Each is counted as if seen this often. */
const PUZZLE_WORDS: Readonly<Record<number, string>> = {
  300: 'flag hello ctf secret',
  60: `password cipher caesar code cache geocache coordinates puzzle hint clue message test attack picoctf htb thm
    crypto encrypted decode hidden treasure`,
  12: `admin login username email http https www com org txt html online website internet app server ok lol hi hey
    encrypt decrypt encryption decrypted encode encoded decoded ciphertext plaintext cryptography vigenere rot hacker
    hack geocaching geocacher muggle muggles waypoint magnetic nano micro logbook congrats congratulations`,
};

const [corpora, ...codes] = process.argv.slice(2);
if (corpora === undefined) {
  console.error('usage: npm run train -- CORPORA [CODE…]');
  process.exit(2);
}
const read = (path: string): string => gunzipSync(readFileSync(join(corpora, path))).toString();

mkdirSync('models', { recursive: true });
for (const language of languages.filter(({ code }) => codes.length === 0 || codes.includes(code))) {
  const trainer = createTrainer(language);
  trainer.add(read(`train/${language.code}.txt.gz`));
  if (language.code === 'en') {
    // The dictionary lists a possessive beside nearly every noun, which would double each one's count.
    trainer.add(read('words-en.txt.gz').replace(/^.*'s$/gm, ''));
    for (const [count, words] of Object.entries(PUZZLE_WORDS)) {
      trainer.add(`${words.replace(/\s+/g, '\n')}\n`.repeat(Number(count)));
    }
  }
  const pack = trainer.finish();
  writeFileSync(`models/${language.code}.model`, pack);
  console.log(`${language.code}: ${Math.round(pack.length / 1000)} kB`);
}

// Fits the layouts of prose and of technical text, and the technical words: npm run train:registers -- CORPORA FOLDER…
// Each folder holds technical files of one kind, and counts as much as any other.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../eval/texts.js';
import { readPack } from '../src/model/format.js';
import { languageOf } from '../src/model/language.js';
import { BREAK, CAPITALS, forEachAtom, KINDS } from '../src/model/registers/atoms.js';
import { COSTS_PER_BIT, type LayoutTable, ZERO_COST } from '../src/model/registers/layout.js';
import { chancesIn, forEachWord, type WordTable } from '../src/model/registers/technical.js';
import { CHARACTERS_PER_SOURCE, pastedProse } from './pasted-prose.js';

/** An excerpt is as long as a paste, so that identifiers recur in it no more often. */
const EXCERPT_LINES = 20;
const EXCERPTS_PER_FILE = 6;
const LEAST_CONTEXT_COUNT = 150;
const WORD_COUNT = 5000;
/** A word must be met in this many folders, so that it is not one project's own. */
const LEAST_FOLDERS = 2;
const MOST_COST = 126 - ZERO_COST;

const dice = new Dice('registers');

/** Lines of prose are left out, since they have a register of their own. So are long lines, which are mostly data. */
function excerptsOf(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => statSync(file).size < 2_000_000)
    .sort();
  const excerpts: string[] = [];
  let length = 0;
  for (const file of dice.shuffled(files)) {
    const text = readFileSync(file, 'latin1');
    if (/[^\t\n\r -~]{2}|\0|-----BEGIN/.test(text)) continue;
    const lines = text.split('\n').filter((line) => line.length < 200 && !/(?:[a-z']+,? ){5}|[\w+/]{40}/i.test(line));
    const blocks = Array.from({ length: Math.ceil(lines.length / EXCERPT_LINES) }, (_, i) =>
      lines.slice(i * EXCERPT_LINES, (i + 1) * EXCERPT_LINES).join('\n'),
    );
    for (const block of dice.shuffled(blocks).slice(0, Math.max(EXCERPTS_PER_FILE, 1000 / files.length))) {
      excerpts.push(block);
      length += block.length;
    }
    if (length > CHARACTERS_PER_SOURCE) break;
  }
  return excerpts;
}

/** Each context's counts are blended with those of the shorter context, by Witten and Bell's rule. */
function layoutOf(texts: string[]): LayoutTable {
  const counts = new Map<string, number[]>(Array.from(KINDS, (kind) => [kind, Array(KINDS.length).fill(0)]));
  for (const text of texts) {
    let context = KINDS[BREAK].repeat(2);
    forEachAtom(text, (kind) => {
      for (const each of ['', context[1], context]) {
        if (!counts.has(each)) counts.set(each, Array(KINDS.length).fill(0));
        (counts.get(each) as number[])[kind]++;
      }
      context = context[1] + KINDS[kind];
    });
  }
  const totalOf = (row: number[]): number => row.reduce((sum, count) => sum + count, 0);
  function chancesAfter(context: string): number[] {
    const row = counts.get(context) as number[];
    const shorter = context === '' ? row.map(() => 1 / KINDS.length) : chancesAfter(context.slice(1));
    // Pastes are more varied than any corpus, so the shorter context keeps a share however much was seen.
    const escapes = 1 + row.filter((count) => count > 0).length + 0.02 * totalOf(row);
    return row.map((count, kind) => (count + escapes * shorter[kind]) / (totalOf(row) + escapes));
  }
  const written = (chance: number): string =>
    String.fromCharCode(ZERO_COST + Math.min(MOST_COST, Math.round(-COSTS_PER_BIT * Math.log2(chance))));
  const kept = [...counts].filter(
    ([{ length }, row]) => length === 1 || (length === 2 && totalOf(row) >= LEAST_CONTEXT_COUNT),
  );
  return Object.fromEntries(kept.map(([context]) => [context, chancesAfter(context).map(written).join('')]).sort());
}

/** A word counts once in an excerpt, since its later uses there come from the identifiers so far. */
function wordsOf(folders: string[][]): WordTable {
  const seen = new Map<string, { count: number; folders: Set<string[]> }>();
  let total = 0;
  for (const excerpts of folders) {
    for (const text of excerpts) {
      const words = new Set<string>();
      forEachAtom(text, (kind, start, end) => kind <= CAPITALS && words.add(text.slice(start, end).toLowerCase()));
      for (const word of words) {
        const { count = 0, folders: homes = new Set<string[]>() } = seen.get(word) ?? {};
        seen.set(word, { count: count + 1, folders: homes.add(excerpts) });
        total++;
      }
    }
  }
  const table: Record<number, string[]> = {};
  const shared = [...seen].filter(([word, { folders: homes }]) => homes.size >= LEAST_FOLDERS && /^[a-z]+$/.test(word));
  for (const [word, { count }] of shared.sort((a, b) => b[1].count - a[1].count).slice(0, WORD_COUNT)) {
    const bits = Math.round(Math.log2(total / count));
    table[bits] = [...(table[bits] ?? []), word];
  }
  return Object.fromEntries(Object.entries(table).map(([bits, words]) => [bits, words.sort().join(' ')]));
}

/** The shares that make the words likeliest (expectation maximisation). Each folder is tried on the others' list. */
function sourceShares(folders: string[][]): number[] {
  const english = languageOf(readPack(readFileSync('models/en.model')));
  const words: number[][] = [];
  for (const excerpts of folders) {
    const listed = chancesIn(wordsOf(folders.filter((other) => other !== excerpts)));
    for (const text of excerpts.slice(0, 200))
      forEachWord(text, listed, english, (_start, _end, chances) => chances && words.push([...chances]));
  }
  let shares = words[0].map((_, __, { length }) => 1 / length);
  for (let round = 0; round < 30; round++) {
    const next = shares.map(() => 0);
    for (const chances of words) {
      const total = chances.reduce((sum, chance, source) => sum + chance * shares[source], 0);
      for (const [source, chance] of chances.entries())
        next[source] += (chance * shares[source]) / total / words.length;
    }
    shares = next;
  }
  return shares.map((share) => Number(share.toPrecision(2)));
}

const [corpora, ...paths] = process.argv.slice(2);
if (paths.length <= LEAST_FOLDERS) {
  console.error(`usage: npm run train:registers -- CORPORA FOLDER… (more than ${LEAST_FOLDERS} folders)`);
  process.exit(2);
}
const folders = paths.map(excerptsOf);
const prose = pastedProse(corpora, dice);
const json = (value: unknown): string => JSON.stringify(value, null, 2);
writeFileSync(
  'src/model/registers/tables.ts',
  `// Written by \`npm run train:registers\`. licences/README.md names the texts that were counted.

export const PROSE_LAYOUT: Readonly<Record<string, string>> = ${json(layoutOf(prose))};

export const TECHNICAL_LAYOUT: Readonly<Record<string, string>> = ${json(layoutOf(folders.flat()))};

export const TECHNICAL_WORDS: Readonly<Record<number, string>> = ${json(wordsOf(folders))};

export const WORD_SOURCES: readonly number[] = ${json(sourceShares(folders))};
`,
);

// `npm run bench` runs every group; `npm run bench -- operations` runs the named ones.
// `--released COMMIT=FOLDER` names a built checkout of an earlier release, which is otherwise built from git.
import { parseArgs } from 'node:util';
import { formatRow, type Group, TABLE_HEAD } from './measure.js';
import { useReleased } from './released.js';

const command = (): Promise<typeof import('./command.js')> => import('./command.js');

const GROUPS: Record<string, () => Promise<Group>> = {
  operations: async () => (await import('./operations.js')).rows,
  each: async () => (await import('./crack.js')).rows,
  'decode-file': async () => (await command()).decodeRows,
  'crack-file': async () => (await command()).crackRows,
  'xiangliu-file': async () => (await command()).xiangliuRows,
  start: async () => (await command()).startRows,
  'jobs-caesar': async () => (await command()).caesarJobsRows,
  'jobs-vigenere': async () => (await command()).vigenereJobsRows,
  keys: async () => (await import('./keys.js')).rows,
  'keys-released': async () => (await import('./keys.js')).releasedRows,
  declared: async () => (await import('./declared.js')).rows,
  warm: async () => (await import('./warm.js')).rows,
  cases: async () => (await import('./cases.js')).rows,
  threads: async () => (await import('./search.js')).threadsRows,
  unsolved: async () => (await import('./search.js')).unsolvedRows,
  'give-up': async () => (await import('./give-up.js')).rows,
  page: async () => (await import('./page.js')).rows,
};

const { values, positionals } = parseArgs({
  options: { released: { type: 'string', multiple: true } },
  allowPositionals: true,
});
for (const argument of values.released ?? []) useReleased(argument);
const names = positionals.length > 0 ? positionals : Object.keys(GROUPS);
const unknown = names.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

console.log(TABLE_HEAD);
for (const name of names) {
  const rows = await GROUPS[name]();
  for await (const row of rows()) console.log(formatRow(row));
}

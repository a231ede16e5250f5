// `npm run bench` runs every group; `npm run bench -- operations` runs the named ones.
import { formatRow, type Group, TABLE_HEAD } from './measure.js';

const GROUPS: Record<string, () => Promise<{ rows: Group }>> = {
  operations: () => import('./operations.js'),
  crack: () => import('./crack.js'),
  command: () => import('./command.js'),
  page: () => import('./page.js'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknown = names.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

console.log(TABLE_HEAD);
for (const name of names) {
  const { rows } = await GROUPS[name]();
  for await (const row of rows()) console.log(formatRow(row));
}

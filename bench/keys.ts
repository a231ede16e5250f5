// Keys a second in each family's inner loop. Each file in keys/ measures one family, and a plain twin of it.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Row } from './measure.js';
import { ROOT, releasedFolder, SECOND_RELEASE } from './released.js';

interface Rate {
  work: string;
  keysPerSecond: number;
  plainKeysPerSecond: number;
}

const ROUNDS = 3;

/** From a checkout's own files, each in a process of its own. */
function ratesIn(checkout: string): Rate[] {
  const folder = join(checkout, 'bench', 'keys');
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const file = JSON.stringify(pathToFileURL(join(folder, name)));
      const script = `import(${file}).then(({ rows }) => console.log(JSON.stringify([...rows()])))`;
      const options = { cwd: checkout, encoding: 'utf8' } as const;
      return JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', '-e', script], options));
    });
}

function rowOf(work: string, beside: string, ours: number, theirs: number): Row {
  return { work, beside, ours: 1000 / ours, theirs: 1000 / theirs, isPerKey: true };
}

export function rows(): Row[] {
  return ratesIn(ROOT).map((rate) => rowOf(rate.work, 'plain loops', rate.keysPerSecond, rate.plainKeysPerSecond));
}

/** Kernels are paired by the names of their rows. One that either side lacks shows there as 0 keys a second. */
export function releasedRows(): Row[] {
  const [ours, theirs] = [new Map<string, number>(), new Map<string, number>()];
  const measure = (best: Map<string, number>, checkout: string): void => {
    for (const { work, keysPerSecond } of ratesIn(checkout))
      best.set(work, Math.max(keysPerSecond, best.get(work) ?? 0));
  };
  for (let round = 0; round < ROUNDS; round++) {
    measure(ours, ROOT);
    measure(theirs, releasedFolder(SECOND_RELEASE));
  }
  const works = [...new Set([...theirs.keys(), ...ours.keys()])];
  return works.map((work) => rowOf(work, `\`${SECOND_RELEASE}\``, ours.get(work) ?? 0, theirs.get(work) ?? 0));
}

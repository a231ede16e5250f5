// What the benchmarks of whole commands share. They run the built command: `npm run build` first.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MAIN: string = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

/** Runs a line of shell in which `codebreaker` is the built command, and gives its standard output. */
export function shell(line: string, cwd?: string): string {
  const script = `codebreaker() { exec "${process.execPath}" "${MAIN}" "$@"; }; ${line}`;
  // Extra certificates add tens of milliseconds to every start of Node, whatever it then runs.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`\`${line}\` failed: ${stderr}`);
  return stdout;
}

/** A file of at least this size, made of a head and then one body over and over. */
export function writeRepeated(path: string, bytes: number, body: string, head = ''): void {
  const block = Buffer.from(body);
  writeFileSync(path, head);
  for (let written = 0; written < bytes; written += block.length) appendFileSync(path, block);
}

/** Gives `work` an empty folder, and removes it afterwards. */
export function* inFolder<T>(work: (folder: string) => Iterable<T>): Generator<T> {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-bench-'));
  try {
    yield* work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

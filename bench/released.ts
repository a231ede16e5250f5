// The earlier releases, which some rows are measured beside.
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const FIRST_RELEASE = '5af56db';
export const SECOND_RELEASE = '7150791';
export const ROOT: string = fileURLToPath(new URL('..', import.meta.url));

const folders = new Map<string, string>();

function build(commit: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-released-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  execSync(`git archive ${commit} | tar -x -C "${folder}"`, { cwd: ROOT });
  execSync('npm ci --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 2, 2] });
  return folder;
}

/** Takes `COMMIT=FOLDER` as a built checkout of that release. A folder alone is one of the first. */
export function useReleased(argument: string): void {
  const commit = [FIRST_RELEASE, SECOND_RELEASE].find((each) => argument.startsWith(`${each}=`));
  const folder = resolve(commit ? argument.slice(commit.length + 1) : argument);
  if (!existsSync(join(folder, 'dist'))) throw new Error(`${folder} is not built: build it, or leave out --released.`);
  folders.set(commit ?? FIRST_RELEASE, folder);
}

/** A built checkout. One that was not given is built from git. */
export function releasedFolder(commit: string): string {
  if (!folders.has(commit)) folders.set(commit, build(commit));
  return folders.get(commit) as string;
}

/** Its command, as a line of shell. */
export function releasedCommand(commit: string): string {
  return `"${process.execPath}" "${join(releasedFolder(commit), 'dist', 'cli', 'main.js')}"`;
}

export function releasedLibrary(commit: string): Promise<Pick<typeof import('codebreaker'), 'crack'>> {
  return import(pathToFileURL(createRequire(join(releasedFolder(commit), 'package.json')).resolve('codebreaker')).href);
}

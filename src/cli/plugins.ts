// `--plugin FILE`: the user's own ciphers and layers.
import { accessSync, constants, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { catalogueFor } from '../ciphers/plugins/index.js';
import type { Plugin } from '../ciphers/plugins/types.js';
import { CodebreakerError } from '../errors.js';
import { reasonOf } from '../node/system-error.js';

async function imported(path: string): Promise<{ default?: unknown }> {
  let giveUp = (): void => {};
  // If the file awaits something that never comes, Node runs out of work, and would end without a word.
  const stuck = new Promise<never>((_, reject) => {
    giveUp = () => reject('it waits for something that never comes');
    process.once('beforeExit', giveUp);
  });
  try {
    return await Promise.race([import(pathToFileURL(path).href), stuck]);
  } catch (cause) {
    throw new CodebreakerError(`it could not be loaded: ${String(cause).split('\n')[0]}`, { cause });
  } finally {
    process.off('beforeExit', giveUp);
  }
}

async function declaredIn(path: string): Promise<Plugin[]> {
  accessSync(path, constants.R_OK);
  if (!statSync(path).isFile() || !/\.[mc]?js$/.test(path))
    throw new CodebreakerError('it must be a file of JavaScript, named .mjs, .js or .cjs');
  const { default: exported } = await imported(path);
  // A module that was compiled to CommonJS has its default export one level down.
  const plugins = [(exported as { default?: unknown } | undefined)?.default ?? exported ?? []].flat() as Plugin[];
  if (plugins.length === 0)
    throw new CodebreakerError('it needs a default export: a declaration, or an array of declarations');
  catalogueFor({ plugins });
  return plugins;
}

/** Throws an error of one line, with the name of the file, for whatever is wrong with one. */
export async function loadPlugins(paths: readonly string[]): Promise<Plugin[]> {
  let plugins: Plugin[] = [];
  for (const path of paths) {
    try {
      plugins = [...new Set([...plugins, ...(await declaredIn(path))])];
      catalogueFor({ plugins });
    } catch (cause) {
      throw new CodebreakerError(`--plugin ${path}: ${reasonOf(cause)}`, { cause });
    }
  }
  return plugins;
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** From the CHROMIUM setting, or else from the PATH. */
export const browserPath: string | undefined =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export function launchBrowser(): Promise<Browser> {
  if (!browserPath) throw new Error('No Chromium was found. Install it, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath: browserPath, args: ['--disable-gpu', '--disable-quic'] });
}

// The text that benchmarks run on. BENCH_TEXT=FILE measures on other English than the default.
import { readdirSync, readFileSync } from 'node:fs';

export const MEGABYTE = 2 ** 20;

/** The prose in Node's type declarations: real English that every checkout has. Repeating a short text would flatter us. */
function documentation(): string {
  const folder = new URL('../node_modules/@types/node/', import.meta.url);
  return readdirSync(folder)
    .filter((name) => name.endsWith('.d.ts'))
    .flatMap(
      (name) => readFileSync(new URL(name, folder), 'utf8').match(/(?<=^ +\* )[A-Za-z][ -~]{30,}[^;{\n]$/gm) ?? [],
    )
    .join('\n');
}

export function english(): string {
  const text = process.env.BENCH_TEXT ? readFileSync(process.env.BENCH_TEXT, 'utf8') : documentation();
  return text.repeat(Math.ceil(MEGABYTE / text.length)).slice(0, MEGABYTE);
}

/** Curly apostrophes, and an accent, a combining mark, a contraction or an emoji after every twelfth word. */
export function decorated(text: string): string {
  const extras = [' café ', ' 😀 ', ' don’t ', ' nai\u0308ve ', ' it’s '];
  let spaces = 0;
  return text.replaceAll("'", '’').replace(/ /g, () => (++spaces % 12 ? ' ' : extras[spaces % extras.length]));
}

/** Pieces of about this length, cut at spaces. */
export function pieces(text: string, length: number, count: number): string[] {
  const found = text.replace(/\s+/g, ' ').match(new RegExp(`.{${length - 4}}\\S*`, 'gu')) ?? [];
  return found.slice(0, count);
}

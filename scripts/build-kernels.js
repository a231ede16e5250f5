// Compiles each AssemblyScript entry point and embeds it as base64, so that it starts synchronously anywhere.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];

/** TypeScript allows no decorator on a function, so the sources keep theirs in comments, where the linter can parse them. */
function readSource(path) {
  return existsSync(path)
    ? readFileSync(path, 'utf8').replace(/^( *)\/\/ (?=@(inline|unmanaged|external)\b)/gm, '$1')
    : null;
}

mkdirSync('src/kernel/generated', { recursive: true });
for (const name of readdirSync('assembly')) {
  let binary;
  const { error } = await asc.main([`assembly/${name}/index.ts`, '--outFile', 'kernel.wasm', ...FLAGS], {
    stderr: process.stderr,
    readFile: readSource,
    writeFile: (_path, contents) => {
      binary = Buffer.from(contents);
    },
  });
  if (error) process.exit(1);
  writeFileSync(`src/kernel/generated/${name}.ts`, `export const binary: string = '${binary.toString('base64')}';\n`);
}

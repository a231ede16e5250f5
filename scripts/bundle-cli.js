// Bundles the command line, a few files for each command. Loading its modules one by one takes longer than its work.
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';

const FOLDER = 'dist/cli';

/** A module that finds files from its own address is given one in the library's bundle, where the workers are. */
const ownAddress = {
  name: 'own-address',
  transform(code) {
    if (!code.includes('import.meta.url')) return null;
    return code.replaceAll(
      'import.meta.url',
      `require('node:url').pathToFileURL(__dirname + '/../bundle/node.js').href`,
    );
  },
};

/** The loader runs each file as a plain script, which cannot import by itself and has no first line for the shell. */
const forLoader = {
  name: 'for-loader',
  renderChunk: (code) => code.replace(/^#!.*/, '').replace(/\bimport\(/g, 'importModule('),
};

/** Between them they run what most commands do, so that its bytecode is saved. */
const REHEARSALS = [
  ['-t', 'Khoor'],
  ['--json', '-t', 'V2toIG5oYiBsdiBscSB3a2ggdmtoZw=='],
  ['--each', '--cipher', 'caesar', 'examples/intercepts.txt'],
  ['xiangliu', 'examples/intercepts.txt'],
  ['phoenix', 'examples/phoenix.txt'],
  ['decode', '--shift', '3', '-t', 'Khoor'],
  ['-'],
];
/** For the rehearsal that reads a pipe: a text that is too large to hold, and so is judged by a sample, and streamed. */
const LARGE_TEXT = ''.padEnd(
  17_000_000,
  'Wkh wlgh lv wxuqlqj dw odvw, dqg wkh erdwv duh frplqj krph wr wkh kduerxu.\n',
);

rmSync(FOLDER, { recursive: true, force: true });
await build({
  input: { program: 'src/cli/main.ts' },
  platform: 'node',
  external: ['papaparse', 'tinypool'],
  resolve: {
    alias: {
      '#packs': resolve('src/node/packs.ts'),
      '#threads': resolve('src/node/search-threads.ts'),
      '#libraries': resolve('src/node/libraries.ts'),
    },
  },
  plugins: [ownAddress, forLoader],
  // CommonJS spares Node the start of its module loader for ESM, and less text is quicker to parse.
  output: { dir: FOLDER, format: 'cjs', strict: true, dynamicImportInCjs: true, minify: true },
});
writeFileSync(`${FOLDER}/package.json`, '{ "type": "commonjs" }\n');
// The other libraries in the bundle are dependencies, whose licences come with the package.
copyFileSync('node_modules/commander/LICENSE', `${FOLDER}/commander-LICENSE`);
copyFileSync('scripts/cli-loader.cjs', `${FOLDER}/main.js`);
chmodSync(`${FOLDER}/main.js`, 0o755);

for (const args of REHEARSALS) {
  const command = ['-r', './scripts/save-bytecode.cjs', `${FOLDER}/main.js`, ...args];
  const { status, stderr } = spawnSync(process.execPath, command, {
    input: args.includes('-') ? LARGE_TEXT : '',
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  // Status 1 only says that something was not solved.
  if (status !== 0 && status !== 1) throw new Error(`codebreaker ${args.join(' ')} failed: ${stderr}`);
}

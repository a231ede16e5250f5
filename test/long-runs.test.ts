import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const LIBRARY = new URL('../dist/index.js', import.meta.url);

// V8 stops optimising patterns in a process that has compiled many, and then even a simple repeat uses the stack.
test.each([
  ['stripPunctuation', "stripPunctuation('a' + ' '.repeat(9e6) + 'b')", 'a b'],
  ['morse', "decode('.-' + '\\n'.repeat(9e6), { cipher: 'morse' }).trim()", 'A'],
])('millions of spaces do not overflow the stack in %s, in a process that has run for long', (_, call, expected) => {
  const program = `import { decode, stripPunctuation } from '${LIBRARY}'; process.stdout.write(${call});`;
  const flags = ['--no-regexp-optimization', '--input-type=module'];
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, '-e', program], { encoding: 'utf8' });
  expect([stdout, stderr]).toEqual([expected, '']);
});

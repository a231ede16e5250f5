import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const LIBRARY = new URL('../dist/index.js', import.meta.url);

// V8 stops optimising patterns in a process that has compiled many, and then even a simple repeat uses the stack.
test.each([
  ['stripPunctuation', "stripPunctuation('a' + ' '.repeat(9e6) + 'b')", 'a b'],
  ['morse', "decode('.-' + '\\n'.repeat(9e6), { cipher: 'morse' }).trim()", 'A'],
  ['a gap in morse', "decode('. .' + ' '.repeat(9e6) + '-', { cipher: 'morse' })", 'EE T'],
  ['a line to be spelt', "encode('ab' + ' '.repeat(9e6) + 'c', { cipher: 'bacon' })", 'AAAAA AAAAB / AAABA'],
  ['a line in other signs', "encode('a '.repeat(1.1e6), { cipher: 'bacon', key: 'xy' }).slice(-7)", '/ xxxxx'],
  ['bacon in groups', "decode('AAAAAAAAAB '.repeat(9e5), { cipher: 'bacon' }).slice(-4)", 'ABAB'],
])(
  'millions of characters do not overflow the stack in %s, in a process that has run for long',
  (_, call, expected) => {
    const program = `import { decode, encode, stripPunctuation } from '${LIBRARY}'; process.stdout.write(${call});`;
    const flags = ['--no-regexp-optimization', '--input-type=module'];
    const { stdout, stderr } = spawnSync(process.execPath, [...flags, '-e', program], { encoding: 'utf8' });
    // A wrong answer may be huge, and would take minutes to show.
    expect([stdout.slice(0, 100), stderr]).toEqual([expected, '']);
  },
);

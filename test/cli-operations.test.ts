import { describe, expect, test } from 'vitest';
import { encode, orthos, phoenix, xiangliu } from '../src/index.js';
import { example, run, scratch } from './command.js';

describe('xiangliu', () => {
  test('cracks the bundled example', () => {
    const { status, out, err } = run(['xiangliu', example('intercepts.txt')]);
    expect(out).toMatch(/^The ferry leaves at dawn.*Zoë has the other half.*café by the weir\.\n$/s);
    expect([status, err]).toEqual([0, 'shift 11, certitude 100\n']);
  });

  test('prints every reading of a tie under its shift', () => {
    expect(run(['xiangliu', '-t', 'Lw'])).toMatchObject({ status: 1, out: 'shift 3:\nIt\n\nshift 8:\nDo\n' });
  });

  test.each([[['Vomftt qvstvfe, pqfo op eppst.', '', 'Ffmt dbo "ljmm" \\ é']], [['If I go']], [['Xyzzy qwrtp']], [[]]])(
    "--json is the library's result for %j",
    (batch) => {
      expect(run(['xiangliu', '--json'], batch.join('\r\n')).json()).toEqual([xiangliu(batch)]);
    },
  );

  test('says when nothing matches, unless quiet', () => {
    expect(run(['xiangliu'], 'Xyzzy')).toMatchObject({
      status: 1,
      out: 'Xyzzy',
      err: expect.stringMatching(/^not cracked/),
    });
    expect(run(['xiangliu', '--quiet'], 'Xyzzy')).toMatchObject({ status: 1, err: '' });
  });

  test('takes a word list, whatever the encoding of the messages', () => {
    const words = scratch().file('words.csv', 'word,count\r\ncafé,4\r\nheron,2\r\n');
    const { json } = run(
      ['xiangliu', '--json', '--words', words, '--encoding', 'latin1'],
      Buffer.from('fdié khurq', 'latin1'),
    );
    expect(json()).toEqual([{ shift: [3], message: [['café heron']], certitude: 100 }]);
  });

  test('gives each file its own shift', () => {
    const { file } = scratch();
    const files = [3, 9].map((shift) => file(`${shift}.txt`, encode('It was on the table', shift)));
    expect(run(['xiangliu', ...files]).out).toBe('It was on the table\nIt was on the table');
    expect(run(['xiangliu', '--json', ...files]).json()).toMatchObject([
      { file: files[0], shift: [3] },
      { file: files[1], shift: [9] },
    ]);
  });
});

describe('phoenix', () => {
  const lines = ['Pqfsbujpo Qipfojy jt po', 'nothing here', '', encode('End Operation Phoenix', 20)];

  test('leaves a line without the phrase as it is', () => {
    const { status, out, err } = run(['phoenix'], lines.join('\r\n'));
    expect([status, out]).toEqual([1, 'Operation Phoenix is on\r\nnothing here\r\n\r\nEnd Operation Phoenix']);
    expect(err).toMatch(/^line 1: shift 1\nline 2: not cracked.*\nline 4: shift 20\ncracked 2 of 3 messages\n$/);
  });

  test("--json is the library's result for each line", () => {
    expect(run(['phoenix', '--json'], lines.join('\n')).json()).toEqual(phoenix(lines));
  });

  test('points out a no-break space', () => {
    expect(run(['phoenix'], 'Operation\u00a0Phoenix\n')).toMatchObject({
      status: 1,
      err: expect.stringContaining('no-break'),
    });
  });

  test('takes a crib, and does not count blank lines against it', () => {
    expect(run(['phoenix', '--crib', 'Dear Ada'], 'Ghdu Dgd, kl\n\n \n')).toMatchObject({
      status: 0,
      out: 'Dear Ada, hi\n\n \n',
    });
  });
});

test('orthos takes words', () => {
  const batch = ['qspdffe x/ pqfsbujpo', 'Psuipt jt HP!'];
  const typed = batch.flatMap((line) => ['-t', line]);
  expect(run(['orthos', '--json', ...typed]).json()).toEqual([orthos(batch)]);
  expect(run(['orthos', '--word', 'go', '--word', 'Proceed', ...typed])).toMatchObject({ status: 0, err: 'shift 1\n' });
  expect(run(['orthos', '--word', 'go', '--word', 'stop', ...typed])).toMatchObject({
    status: 1,
    out: `${batch.join('\n')}\n`,
  });
});

test.each([
  [['--shift', '3'], 'lazy wax zebra', 'odcb zda cheud'],
  [['--shift', '-23'], 'lazy wax zebra', 'odcb zda cheud'],
  [['--shift', '260000000000000000000003'], 'lazy', 'odcb'],
  [['--shift', '1', '--alphabet', 'ru'], 'Ёлка', 'Жмлб'],
  [['--cipher', 'vigenere', '--key', 'OAK'], 'the ladder', 'hho zanreb'],
  [['--cipher', 'atbash', '--key', 'null'], 'Abc', 'Zyx'],
  [['--cipher', 'ROT13'], 'Hello', 'Uryyb'],
  [['--cipher', 'base64,caesar', '--key', '3'], 'Hello', 'S2hvb3I='],
  [['--cipher', 'railfence,caesar', '--key', '2', '--key', '1'], 'abcd', 'bdce'],
  [['--cipher', 'morse'], 'SOS', '... --- ...'],
  [['--steps', '[{"cipher":"base64"},{"cipher":"caesar","key":3}]'], 'Hello', 'S2hvb3I='],
])('encode and decode take %j', (flags, plain, coded) => {
  expect(run(['encode', ...flags, '-t', plain])).toMatchObject({ status: 0, out: `${coded}\n`, err: '' });
  expect(run(['decode', ...flags], coded)).toMatchObject({ status: 0, out: plain, err: '' });
});

test.each([
  [['decode'], /--shift N/],
  [['decode', '--shift', '1.5'], /--shift.*whole number/],
  [['decode', '--cipher', 'typex'], /cipher must be one of/],
  [['decode', '--cipher', 'vigenere'], /needs a key/],
  [['decode', '--cipher', 'railfence,caesar', '--key', '2'], /a --key for each/],
  [['encode', '--cipher', 'atbash', '--random-key'], /no key to choose/],
  [['decode', '--steps', '{'], /--steps must be JSON/],
  [['decode', '--cipher', 'hex', '-t', 'xyz'], /not valid hex/],
  [['phoenix', '--crib', '123'], /crib must be/],
  [['xiangliu', '--wrods', 'x'], /unknown option.*--words/],
  [['xiangliu', '--words', 'none.txt'], /--words none.txt: no such file/],
  [['xiangliu', '--encoding', 'ebcdic'], /encoding must be/],
  [['xiangliu', '-t', 'two', 'words'], /quotes/],
])('%j is one clear line', (args, message) => {
  const { status, out, err } = run(args);
  expect([status, out]).toEqual([2, '']);
  expect(err).toMatch(/^codebreaker: .*\n$/);
  expect(err).toMatch(message);
});

test('a puzzle in groups decodes with the random key that was shown', () => {
  const flags = ['--cipher', 'columnar', '--groups', '5'];
  const { out, err } = run(
    ['encode', ...flags, '--random-key', '--strip-punctuation', '-q'],
    'Meet me, Ada,\nat the mill!\n',
  );
  expect(out).toMatch(/^(\w{5} ){3}\w{3}\n$/);
  const [, key] = /^columnar key: (.*)\n$/.exec(err);
  expect(run(['decode', ...flags, '--key', key], out).out).toBe('MeetmeAdaatthemill\n');
  expect(run(['encode', '--cipher', 'morse', '--groups', '5'], 'mill').err).toContain('needs its own spaces');
});

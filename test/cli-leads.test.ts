import { expect, test, vi } from 'vitest';
import { Dice } from '../eval/texts.js';
import { encode } from '../src/index.js';
import { PATIENT, run, scratch, shell, start } from './command.js';

const PLAIN = "It's the keeper of the $5 lighthouse who has hidden the key under the third stone from the gate tonight";
const CODED = encode(PLAIN, { cipher: 'vigenere', key: 'STONE' });

test.each(['a pipe', 'a file'])('the command to try next reads what came from %s', (source) => {
  const files = source === 'a file' ? [scratch().file("Bob's note.txt", CODED)] : [];
  const { out, err } = run(['--cipher', 'caesar', '--language', 'en', ...files], CODED);
  expect(out).toBe('');
  expect(err).toMatch(/likeliest: vigenere \d+%, .*none of these \d+%/);
  const [, command] = /try next: (.*)/.exec(err);
  expect(command).toContain('--language en');
  expect(shell(command).out.trim()).toBe(PLAIN);
});

test('a language that has no pack is named, with the likely reading', () => {
  const text = 'Tavataan huomenna aamulla vanhalla sillalla, tuo avain mukanasi.';
  const { status, out, err } = run(['--cipher', 'caesar'], encode(text, 9));
  expect([status, out]).toEqual([1, text]);
  expect(err).toMatch(/^ambiguous: caesar shift 9, probably Finnish.*codebreaker train TEXT --name Finnish/s);
});

test('--effort max shows its readings as they come, and Ctrl-C prints the best', async () => {
  const coded = encode(new Dice('max').letters(4) + PLAIN.slice(0, 70), {
    cipher: 'playfair',
    key: 'QMZXWKVBPLRTYUAOGHDSE',
  });
  const { child, seen, closed } = start(['--effort', 'max', '--cipher', 'substitution', '-t', coded]);
  await vi.waitFor(() => expect(seen.err).toMatch(/after \d+ s, a guess: "/), PATIENT);
  child.kill('SIGINT');
  expect(await closed).toEqual([null, 'SIGINT']);
  expect(seen.out).toMatch(/\w{3}.*\n$/);
  expect(seen.err).toContain('interrupted: the text is only the best guess so far');
});

test('--effort max does not let one line keep the others waiting for ever', () => {
  expect(run(['--each', '--effort', 'max'], 'abc').err).toContain('needs a --timeout');
});

test.each([
  ['club', ['--crib', 'behind the old chapel'], /^WE LEAVE AT DUSK .* FOOD FOR A WEEK$/],
  ['cache', ['--keywords', 'examples/lighthouses.txt'], /^LOOK UNDER THE BIG FLAT ROCK$/],
  ['signal', ['--cipher', 'enigma'], /^THE CONVOY WILL PASS .* FURTHER ORDERS FROM THE HARBOUR ?MASTER$/],
  ['miscopied', [], /KEEP THE LAMPS COVER\?D UNTIL/],
])('the manual reads examples/%s.txt', (name, hints, plaintext) => {
  const { status, out } = run([...hints, '--spaced', '--timeout', '0', `examples/${name}.txt`]);
  expect(status).toBe(0);
  expect(out.trim()).toMatch(plaintext);
});

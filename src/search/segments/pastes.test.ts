// Ciphertext in the layouts that people paste, and text that only looks odd.
import { describe, expect, test } from 'vitest';
import { declaration } from '../../../test/prose.js';
import { crack, crackAsync, decode, encode, inGroups } from '../../index.js';

const SHORT = 'Look behind the third fence post on the path to the old mill';
const LONG = `${SHORT} and dig there until you come to a flat stone with a ring in the middle of it. The key is in the tin box under the stone, wrapped in an old newspaper. Tell the others to stay at the farm and to keep the lamps covered until they hear from me, for the supply boat will not leave before Thursday morning.`;
const VIGENERE = { cipher: 'vigenere', key: 'LANTERN' };

const lettersOf = (text) => text.replace(/[^a-z]/gi, '').toUpperCase();
const wrapped = (text, end = '\n') => text.replace(/(.{1,59}) /g, `$1${end}`);

function cracked(input, options) {
  const result = crack(input, { timeout: 0, ...options });
  for (const reading of [result, ...result.alternatives]) expect(decode(input, reading.steps)).toBe(reading.text);
  return result;
}

/** `frame` sets out the message, first as it is enciphered and then as it is read. */
function expectRead(frame, message, steps) {
  expect(cracked(frame(encode(message, steps)))).toMatchObject({ status: 'solved', text: frame(message) });
}

test.each([
  [VIGENERE, 5],
  [{ cipher: 'columnar', key: 'ZEBRAS' }, 5],
  [{ cipher: 'polybius', key: 'LANTERN' }, 2],
  [{ cipher: 'playfair', key: 'MONARCHY' }, 2],
])('%j in wrapped groups of %i is read to its full stop', (step, size) => {
  const coded = encode(lettersOf(LONG), step);
  const result = cracked(`${wrapped(inGroups(coded, size))}.`);
  expect([result.status, lettersOf(result.text)]).toEqual(['solved', lettersOf(decode(coded, step))]);
});

describe.each([[3], [VIGENERE]])('under %j', (steps) => {
  test.each([
    ['tags', (text) => `<div class="note"><p>${text}</p></div>`],
    ['tags at the ends of lines', (text) => `<p>${wrapped(text, '<br>\n')}</p>`],
    ['colour codes', (text) => `\x1b[1;32m${text}\x1b[0m`],
    ['the marks of a quoted letter', (text) => `On Monday Harry wrote:\n> ${wrapped(text, '\n> ')}`],
    ['JSON', (text) => `{"id": 17, "from": "alice", "message": "${text}"}`],
    ['indentation', (text) => ' '.repeat(40) + wrapped(text, `\n${' '.repeat(40)}`)],
    [
      'German prose',
      (text) => `Dieser Cache liegt nicht an den angegebenen Koordinaten.\n\n${text}\n\nViel Spaß beim Suchen!`,
    ],
  ])('%s stay as they are', (_, frame) => expectRead(frame, LONG, steps));
});

test('the first word after a colour code is read, though it is a word as it stands', () => {
  expectRead((text) => `\x1b[1;32m${text}\x1b[0m`, 'She sees no objection to it, provided you are satisfied.', 13);
});

test.each([
  ['braille', 13],
  ['morse', { cipher: 'multitap' }],
])('a line in %s is not passed over by the steps of the next', (cipher, steps) => {
  const messages = ['THE FIRE IS COMING THROUGH ALREADY', 'YOU BRING UP SOME EXCELLENT POINTS'];
  const input = `${encode(messages[0], { cipher })}\n${encode(messages[1], steps)}`;
  expect(cracked(input)).toMatchObject({ status: 'solved', text: messages.join('\n') });
});

test('a key that reads all but a few words in mid-line is a near miss', () => {
  const text =
    'The Princess raised her head; Wogan walked to the door and stood for a little with his hand upon the latch.';
  expect(cracked(encode(text, 5), { cipher: ['rot47', 'base64', 'atbash'] }).status).toBe('ambiguous');
});

test('a short Caesar is read however far it is indented', () => {
  expectRead((text) => ' '.repeat(40) + text, 'The spare key is under', 3);
});

test('tags that were enciphered too are read too', () => {
  expectRead(String, `<html><body><p>${SHORT}</p></body></html>`, 13);
});

test.each([
  ['base32', SHORT, (text) => `Mission 7\n\n${text}`],
  ['rot47', SHORT, (text) => `Solve this: ${text}\nAuthor: Margaret`],
  ['brainfuck', SHORT, (text) => `Here is the program: "${text}"\nYours, Margaret`],
  ['escapes', SHORT, (text) => `The note said "${text}" and nobody knew why.`],
  ['decimal', SHORT, (text) => `It reads: ${text}. Nobody knew why.`],
  ['binary', SHORT, (text) => `ct = '${text}'`],
  ['morse', SHORT.toUpperCase().replace('LOOK', 'SEE'), (text) => `<p><b>${text}</b></p>`],
  ['a1z26', SHORT.toUpperCase(), (text) => ` ${text}`],
])('%s takes nothing of the text round it', (cipher, message, frame) => expectRead(frame, message, { cipher }));

describe('a cryptogram of a document with markup is read throughout', () => {
  const prose = (part, length) =>
    declaration('en')
      .slice(2000 + part * length, 2000 + (part + 1) * length)
      .replace(/^\S*\s|\s\S*$/g, '');
  const parts = (count, length, tail) =>
    Array.from({ length: count }, (_, part) => `${prose(part, length)}\n\n${tail(part)}`).join('\n');
  const code = (part) =>
    '| name | what it holds |\n| ---- | ------------- |\n| `key` | the <b>key</b> of the box |\n\n' +
    '```\nconst box = { key: open(lid) };\nif (box.key) { found[0] = box.key + 1; }\n```\n' +
    `- *see* [part ${part}](#part_${part}) & <https://example.org/a?b=${part}> => $HOME/~me\n`;
  const tags = (part) => `<p align="center">\n  <a href="https://example.org/guide/${part}">The guide</a>\n</p>\n`;
  const labels = ['Quotes', 'Yargs', 'API', 'Bundling CLI', 'FAQ', 'Customizing Yargs', 'Node'];
  const linksTo = (names) =>
    names.map((label) => `* [${label}](/docs/${label.toLowerCase().replace(' ', '-')}.md)`).join('\n');

  test.each([
    ['labels in brackets', `${LONG.split('. ').slice(1).join('. ')}\n\n## Contents\n${linksTo(labels)}`],
    [
      'spaces so few that they could be symbols',
      `${LONG}\n\n## Contents\n${linksTo([...labels.with(2, 'Deno'), 'Advanced Topics', 'Webpack', 'Typescript'])}`,
    ],
    ['signs that could pass for symbols', parts(1, 600, code)],
    ['signs that could pass for homophones', parts(3, 600, code)],
    ['an address that comes again', parts(2, 300, code)],
    ['attributes that come again', parts(4, 200, tags)],
  ])('%s', (_, text) => {
    expectRead((message) => message, text, { cipher: 'substitution', key: 'QMJZTGFKPWLSBOXNCRYEVHIADU' });
  });
});

test.each([
  { cipher: 'trifid', key: 'LANTERN,6' },
  { cipher: 'slidefair', key: 'STORM' },
  { cipher: 'gromark', key: 'LANTERN,39212' },
  { cipher: 'trisquare', key: 'LANTERN,HARBOUR,COMPASS' },
  { cipher: 'cmbifid', key: 'LANTERN,HARBOUR,7' },
])('a club’s heading stays as it is, even where its letters keep $cipher in step', (step) => {
  const coded = encode(lettersOf(LONG), step);
  const { status, text } = cracked(`E-7. Boats.\n${wrapped(inGroups(coded))}.`);
  expect([status, text.slice(0, 12), lettersOf(text.slice(12))]).toEqual([
    'solved',
    'E-7. Boats.\n',
    lettersOf(decode(coded, step)),
  ]);
});

describe('a cache listing', () => {
  const place =
    'The box is at north fifty one degrees twenty nine point three four five west zero degrees six point seven eight nine';
  const hint = 'Magnetic, base of the fence post';
  const listing = (paragraph, last) =>
    `GC7Q2MZ The Miller's Secret\nN 51° 28.100 W 000° 07.400 (parking only)\n\n${paragraph}\n\nAdditional Hints (Decrypt)\n${last}`;

  test('has its paragraph and its hint read, each with its own key, and gives the decoded place', () => {
    const coordinates = { latitude: 51.489083, longitude: -0.11315 };
    const result = cracked(listing(encode(place, VIGENERE), encode(hint, 13)));
    expect(result).toMatchObject({ status: 'solved', text: listing(place, hint), coordinates });
    expect(result.parts.map(({ key, coordinates: own }) => [key, own])).toEqual([
      ['LANTERN', coordinates],
      [13, undefined],
    ]);
  });

  test('gives the place in the clear if there is no other', () => {
    expect(cracked(listing(SHORT, encode(hint, 13))).coordinates.latitude).toBeCloseTo(51.468333);
  });
});

test.each([
  ['runs on', (text) => encode(text, VIGENERE).split('\n')],
  ['starts again', (text) => text.split('\n').map((line) => encode(line, VIGENERE))],
])('a key that %s reads a stretch that is too short to give it', (_, codedOf) => {
  const frame = ([first, second]) => `First part:\n${first}\nSecond part, from the back of the sheet:\n${second}`;
  const message = `${LONG}\nThen go north to the gate`;
  expect(cracked(frame(codedOf(message)))).toMatchObject({ status: 'solved', text: frame(message.split('\n')) });
});

test.each([28, 35, 42])(
  'a key that runs on is not solved over a line of %i letters that it does not read',
  (length) => {
    const plain = lettersOf(LONG);
    const coded = encode(plain, VIGENERE);
    const other = encode(plain.slice(40, 40 + length), { cipher: 'vigenere', key: 'QUIXOTE' });
    const lines = [coded.slice(0, 40), other, coded.slice(40 + length, 110 + length), coded.slice(110 + length)];
    const { status, diagnosis } = cracked(lines.join('\n'), { cipher: 'vigenere' });
    expect(status).toBe('ambiguous');
    expect(diagnosis.looksLike).toContain('line 2');
  },
);

test('a line of numbers is no reason to doubt a key that runs on over it', () => {
  const notes = wrapped(LONG).split('\n');
  expectRead(String, notes.flatMap((line, i) => [`* 2.9.${i}`, `   * ${line}`]).join('\n'), VIGENERE);
});

test('a note inside each of five layers is read to the bottom', () => {
  const notes = ['You found my secret.', 'Three more.', 'Two more.', 'One more.'];
  const flag = 'flag{p33l_th3_0n10n}';
  const hex = (text) => encode(text, { cipher: 'hex' });
  const input = hex(notes.reduceRight((inner, note) => `${note} ${hex(inner)}`, flag));
  expect(cracked(input)).toMatchObject({ status: 'solved', text: [...notes, flag].join(' ') });
});

describe('many lines, each under its own cipher', () => {
  const lines = declaration('en')
    .split(/(?<=[.,;])\s+/)
    .filter(({ length }) => length > 50 && length < 120)
    .slice(0, 60);
  const recipes = [
    { cipher: 'base64' },
    { cipher: 'atbash' },
    5,
    { cipher: 'hex' },
    { cipher: 'rot47' },
    0,
    { cipher: 'affine', key: '5,8' },
  ];
  const coded = lines.map((line, i) => encode(line, recipes[i % recipes.length]));

  test('are all read', async () => {
    expect(await crackAsync(coded.join('\n'), { timeout: 0 })).toMatchObject({
      status: 'solved',
      text: lines.join('\n'),
    });
  });

  test('are all read where hundreds could each pass for a hash', () => {
    const many = Array.from({ length: 720 }, (_, i) => `${lines[i % lines.length].slice(0, 60)} ${i}`);
    const input = many.map((line, i) => encode(line, i % 2 === 0 ? { cipher: 'base64' } : 0)).join('\n');
    expect(crack(input, { timeout: 0, language: 'en' }).text).toBe(many.join('\n'));
  });

  test('are not solved if the search is stopped before it has looked at them all', () => {
    const input = `${lines[0]}\n${encode(lines[1].slice(0, 40), { cipher: 'base64' })}\n${lines[2]}`;
    expect(crack(input, { signal: { aborted: true } }).status).not.toBe('solved');
  });

  test('are read where a code stands beside a line that is mostly numbers', () => {
    const some = [...lines.slice(0, 4), 'At 5 a.m.', ...lines.slice(4, 8)];
    const input = some.map((line, i) => encode(line, i === 3 ? { cipher: 'base64' } : 19));
    expect(cracked(input.join('\n')).text).toBe(some.join('\n'));
  });

  test('are not solved if one of them is noise', () => {
    const { status, parts } = cracked(coded.with(30, 'xqzvk jwp fhbnmr tlcd gs yaeiuo qxzv').join('\n'));
    expect([status, parts.filter((part) => part.status !== 'solved').map(({ line }) => line)]).toEqual([
      'ambiguous',
      [31],
    ]);
  });
});

test('a long text under one key has no holes where a word happens to read as it stands', () => {
  const text = declaration('en').replaceAll('Everyone', 'At 5 a.m. anyone');
  expect(cracked(encode(text, VIGENERE))).toMatchObject({ status: 'solved', text, steps: [VIGENERE] });
});

test.each([
  'return join(s1, s2) // gives s2\nIf you want one list that holds the items of *both* s1 and s2 in a single pass use',
  "'dns', 'dns_minimal', 'dns4', 'dns4_minimal', 'mdns', 'mdns6_minimal',",
  '2025-03-10 09:10:09 status installed libxcb1:amd64 1.0.2-0\n2025-03-11 09:11:08 configure libgmp10:amd64 2.1.2-1',
  'd396cbf Bump cron (#573)\naef71f4 Remove cron (#948)\nc2b348f Fix dbus (#729)',
  '[server]\nlisten_addr = 0.0.0.0:8080\ntls_cert = /etc/ssl/certs/srv.pem\nmax_conns = 512',
  '<ul class="nav"><li><a href="/docs/index.html">Docs</a></li><li id="x2">FAQ</li></ul>',
  'It will cost $10,000,000 in all, as it did in 2006, 2008, 2009, 2011 and 2014.',
  'He won in 1998, 2001, 2004, 2007, 2010, 2012 and 2019, but not since.',
  'oh juli oh juli dancing like nobody is watching the thing that set me off at first was her hair',
  '<a href="/sponsors"> &nbsp; &nbsp; &nbsp; <img src="logo.png" width="64"> &nbsp; &nbsp; &nbsp; </a>',
  'export type RollupPlugin = Rolldown.RolldownPlugin',
])('technical text is plain: %j', (text) => {
  expect(cracked(text)).toMatchObject({ status: 'solved', text, steps: [] });
});

test.each([[13], [{ cipher: 'base64' }]])('source code is read under %j', (steps) => {
  expectRead(
    String,
    'function check(password) {\n  if (password.length < 8) return false;\n  return password === secret;\n}',
    steps,
  );
});

test('technical text that a layer holds is named by that layer, and has no diagnosis', () => {
  const text = '{"id":17,"user":"bob","roles":["admin","dev"],"ttl":3600,"url":null}';
  const result = cracked(encode(text, { cipher: 'base64' }));
  expect(result).toMatchObject({ status: 'solved', cipher: 'base64', key: null, text });
  expect(result.diagnosis).toBeUndefined();
});

test.each([1, 2, 4, 7])('a web address is read under a shift of ASCII by %i, up to its quotation mark', (key) => {
  const frame = (text) => `MARCVS AVRELIVS CAESAR says "${text}"`;
  const address = 'http://example.org/k7Qx2.png';
  expect(cracked(frame(encode(address, { cipher: 'ascii', key }))).text).toBe(frame(address));
});

test.each([
  'Ciphertext: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08',
  'Congratulations, you found it! Your next clue is qzkfj wpxm vbtr lkqz.',
  `The flag is somewhere here: ${encode('xqzvk jwpfh bnmrt lcdgs yaeiu', { cipher: 'base64' })} good luck with it all.`,
])('what is asked about and not read is not solved: %j', (text) => {
  expect(cracked(text).status).toBe('unsolved');
});

test('a key that runs on through code and markup is found on all of the text', () => {
  const text = [
    'The `net:socket` module gives a set of functions for opening a connection to a server.',
    'All errors thrown by the `net:socket` module will be instances of the `SocketError` class.',
    'Set to the `host` argument for methods such as {@link socket.connectTo()}.',
    'Set to the `port` argument for methods such as {@link socket.connectTo()}.',
    'Value is always `ERR_SOCKET` to show that the error came from a socket.',
    "const socket = require('net:socket'); // See [`open(2)`](http://example.org/man2/open.2.html)",
    'The `socket.close()` method ends the connection and frees the memory that it held.',
  ].join('\n');
  expect(cracked(encode(text, VIGENERE))).toMatchObject({ status: 'solved', text, steps: [VIGENERE] });
});

describe('in a long text', () => {
  const around = (odd) => declaration('en').repeat(2).replace('free and equal', `free${odd}and equal`);

  test.each([0, 7])('a few odd words inside a sentence are jargon, under a shift of %i', (shift) => {
    expectRead(String, around(' at 72° 34′ S., 16° 40′ W. '), shift);
  });

  test('so are signs that cost more as clear text than any code does', () => {
    expect(cracked(around(' ☰☱☲☳☴☵☶☷⚊⚋⚌⚍⚎⚏ ')).steps).toEqual([]);
  });

  test.each([(code) => `\n${code}\n`, (code) => `. Next clue: ${code} `])(
    'a line or a label marks a message: %s',
    (set) => {
      expect(cracked(encode(around(set('qzkfj wpxm vbtr lkqz jjxq zvkp')), 7)).status).toBe('ambiguous');
    },
  );
});

test('a quick reading is no surer than the longer search leaves it', () => {
  expect(cracked(encode('we used', { cipher: 'affine', key: '25,20' }))).toMatchObject({
    status: 'ambiguous',
    text: 'we used',
  });
});

test.each([
  ['tax collections for the fiscal year', '18,-10'],
  ['years past present themselves anew', '3,-1'],
])('a key that changes with each word is not taken for several shifts: %j', (text, key) => {
  const steps = [{ cipher: 'progressive', key: `${key},words` }];
  expect(cracked(encode(text, steps))).toMatchObject({ status: 'solved', text, cipher: 'progressive' });
});

test('where that cipher is not tried, shifts that stop at a space, beside junk, are not solved', () => {
  const coded = encode('there was something northern about', { cipher: 'progressive', key: '21,-5,words' });
  expect(cracked(coded, { cipher: 'caesar' }).status).not.toBe('solved');
});

test.each([
  ['Challenge 7B', 1500],
  ['TOP SECRET', 11_000],
])('the title %j is not swallowed by a key for signs, over %i letters', (title, length) => {
  const letters = ''.padEnd(length, lettersOf(declaration('en'))).replaceAll('J', 'I');
  const { status, text } = cracked(
    `${title}\n\n${encode(letters, { cipher: 'polybius', key: 'QWZRTYUKOPASDFGHILMXCVBNE' })}`,
  );
  expect([status, text.slice(0, title.length), lettersOf(text.slice(title.length))]).toEqual([
    'solved',
    title,
    letters,
  ]);
});

test('what stands beside a program is kept, and read if it is a code', () => {
  const program = encode(SHORT, { cipher: 'brainfuck' });
  expect(cracked(`${program}\n\n(page 2 of 3)`)).toMatchObject({ status: 'solved', text: `${SHORT}\n\n(page 2 of 3)` });
  const note = 'Tell the others to stay at the farm and to keep the lamps covered.';
  expectRead((text) => `${text}\n\n${text === note ? SHORT : program}`, note, { cipher: 'base64' });
});

test('Morse that starts with dots is read inside quotation marks', () => {
  const frame = (text) => `She hesitated for a moment. The note said "${text}" and so I waited till eight.`;
  expectRead(frame, 'IS THERE ANY NEWS OF THE BOAT', { cipher: 'morse' });
});

test('a key does not turn the tag beside it into another', () => {
  const step = { cipher: 'substitution', key: 'BSTZXFQDKRUCHMLGAVPJINEOYW' };
  expectRead((text) => `<div class="note"><b>${text}</b></div>`, LONG, step);
});

test.each([
  ['a chat', (code) => `[12:01] <alice> ${code(0)}\n[12:02] <harry> ${code(1)}\n[12:05] <alice> ${code(2)}`],
  ['numbered questions', (code) => `Q1. Decode: ${code(0)}\nQ2. Decode: ${code(1)}\nQ3. Decode: ${code(2)}`],
  ['a table', (code) => `| id | message |\n|---|---|\n| 1 | ${code(0)} |\n| 2 | ${code(1)} |`],
  ['a task', (code) => `${code(1)}\n\nSubmit as flag{...}`],
])('the frame of %s stays as it is', (_, frame) => {
  const lines = ['did you get the package', 'yes it is in the locker at the station', 'good, burn the note'];
  expect(cracked(frame((at) => encode(lines[at], 7)))).toMatchObject({
    status: 'solved',
    text: frame((at) => lines[at]),
  });
});

test('a short piece of JSON is read with its names, under a key that runs on', () => {
  const text = '{"user": "alice", "role": "admin", "note": "meet at the harbour at dawn", "retries": 3}';
  expectRead(String, text, { cipher: 'vigenere', key: 'FOREST' });
});

test.each(['Answer: _ _ _ _ _ _ _', '-=-=-=-=-=-=-', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'N 51° AB.CDE W 000° FG.HIJ'])(
  '%j under a puzzle is no stretch that failed',
  (line) => expectRead((text) => `${text}\n\n${line}`, LONG, VIGENERE),
);

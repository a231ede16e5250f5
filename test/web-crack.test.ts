import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { encode } from '../src/ciphers/codec.js';
import {
  clipboard,
  dropFile,
  expectAlert,
  expectResult,
  field,
  input,
  NOISE,
  noBrowser,
  ON_DISK,
  press,
  result,
  useBrowser,
} from './web-page.js';

describe.skipIf(noBrowser)('the Crack view', () => {
  const open = useBrowser();

  test('solves each of its examples', async () => {
    const page = await open();
    for (const [title, ...expected] of [
      ['A note', 'Meet me behind the library at four.', 'Caesar', 'English', 'Almost certain'],
      ['A geocache', '[stage two] Under the flat stone'],
      ['A pasted', 'Hint: Behind the loose brick', '51.47790, -0.00147'],
      ['A Playfair', 'The convoy leaves the harbour', 'Playfair'],
      ['A letter', 'The lighthouse keeper leaves at dusk.', 'Vigenère'],
      ['A newspaper', 'EVERY OLD MAP SHOWS A ROAD', 'Substitution'],
      ['Three layers', 'The parcel is behind the shed', 'Reversal → Base64'],
      ['Another alphabet', 'Ключ лежит под старым мостом', 'Russian'],
    ]) {
      await press(page, title);
      await expectResult(page, 'Solved', ...expected);
      if (title === 'A Playfair')
        expect(await page.getByRole('textbox', { name: 'Square' }).inputValue()).toBe('LANTERN');
      await press(page, 'Clear ciphertext');
    }
  });

  test('reads a damaged text, and marks what was lost', async () => {
    const page = await open();
    await input(page).fill(await readFile(new URL('../examples/miscopied.txt', import.meta.url), 'utf8'));
    await expectResult(page, 'Solved', 'Vigenère', 'COVER?D', 'Repair');
  });

  test('answers as one types, tells a screen reader, and copies and downloads', async () => {
    const page = await open(ON_DISK, {});
    await page.keyboard.type('Vxsshu lv uhdgb');
    await expectResult(page, 'Supper is ready', 'Solved');
    expect(await field(page, 'Shift').inputValue()).toBe('3');
    await page.getByRole('status').filter({ hasText: 'Caesar, shift 3. Supper is ready' }).waitFor();
    await press(page, 'Copy');
    expect(await clipboard(page)).toBe('Supper is ready');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    expect(await readFile(await download.path(), 'utf8')).toBe('Supper is ready');
  });

  test('tells plain, ambiguous and unsolved apart, and offers the runners-up', async () => {
    const page = await open();
    await input(page).fill('Behind the second fence post');
    await expectResult(page, 'Already plain text');
    await field(page, 'Cipher').selectOption('caesar');
    await input(page).fill(NOISE);
    await expectResult(page, 'Unsolved', 'not an answer', 'Tried: ');
    expect(await page.locator('.plaintext').count()).toBe(0);
    await input(page).fill('Lw');
    await expectResult(page, 'Ambiguous');
    const runnerUp = page.locator('.runners-up button').first();
    await runnerUp.click();
    await expectResult(page, 'Runner-up');
    expect(await page.locator('.plaintext').textContent()).toBe(await runnerUp.locator('span').first().textContent());
  });

  test('shows the progress of a long search, which Stop or a new text ends', async () => {
    const page = await open();
    await field(page, 'Effort').selectOption('25');
    await input(page).fill(`${NOISE} ${encode(NOISE, 7)}`);
    await page.getByText('Best so far').waitFor();
    await press(page, 'Stop');
    await expectResult(page, 'You stopped the search');
    await press(page, 'Search again');
    await page.getByRole('progressbar').waitFor();
    await input(page).fill('Vxsshu lv uhdgb');
    await expectResult(page, 'Supper is ready');
  });

  test('turns the wheel by keyboard and by pointer', async () => {
    const page = await open();
    await input(page).fill('Vxsshu lv uhdgb');
    const wheel = page.getByRole('slider');
    await wheel.press('ArrowRight');
    await expectResult(page, encode('Supper is ready', -1));
    await wheel.press('Home');
    await wheel.press('ArrowLeft');
    expect(await wheel.getAttribute('aria-valuenow')).toBe('25');
    await wheel.scrollIntoViewIfNeeded();
    const { x, y, width } = await wheel.boundingBox();
    const at = (letters) => {
      const angle = (2 * Math.PI * letters) / 26;
      return [x + width * (0.5 + 0.33 * Math.sin(angle)), y + width * (0.5 - 0.33 * Math.cos(angle))];
    };
    await page.mouse.move(...at(4));
    await page.mouse.down();
    await page.mouse.move(...at(0), { steps: 8 });
    await page.mouse.up();
    await expectResult(page, 'Solved', 'Supper is ready');
  });

  test('draws the evidence', async () => {
    const page = await open();
    await press(page, 'Three layers');
    await page.getByRole('img', { name: 'Shift 11 scores best' }).waitFor();
    expect(await page.getByRole('img', { name: 'In English they are e' }).count()).toBe(2);
    expect(await page.locator('.chain li').last().textContent()).toContain('The parcel is behind the shed');
    await press(page, 'Clear ciphertext');
    await press(page, 'A letter');
    await page.getByRole('img', { name: 'At this key’s length, 5,' }).waitFor();
  });

  test('lets one finish by hand', async () => {
    const page = await open();
    await input(page).fill('Lw');
    await page.getByLabel('Crib').fill('do');
    await expect.poll(() => page.locator('.plaintext').textContent(), { timeout: 60_000 }).toBe('Do');
    await press(page, 'Clear ciphertext');
    await press(page, 'A letter');
    await field(page, 'Keyword').fill('ST0');
    await page.getByRole('alert').filter({ hasText: 'not in the alphabet' }).waitFor();
    await field(page, 'Keyword').fill('STORN');
    await expectResult(page, 'Your key', 'The lhghthnuse');
    await press(page, 'Back to the best reading');
    await expectResult(page, 'Solved');
  });

  test('solves a cryptogram again round a pinned letter', async () => {
    const page = await open();
    await press(page, 'A newspaper');
    await expectResult(page, 'OLD MAP');
    await field(page, 'L stands for').fill('j');
    await expectResult(page, 'OLD MAJ');
    await press(page, 'Unpin all');
    await expectResult(page, 'OLD MAP');
  });

  test('reads dropped files however they were saved', async () => {
    const page = await open();
    const utf16 = (text) => Buffer.from(text, 'utf16le');
    for (const [index, save] of [
      (text) => Buffer.from(`\ufeff${text}\r\n`),
      (text) => utf16(`\ufeff${text}`),
      (text) => utf16(text).swap16(),
      (text) => Buffer.from(text, 'latin1'),
      (text) => gzipSync(text),
      (text) => Buffer.concat([gzipSync(text), Buffer.alloc(512)]),
      (text) => Buffer.concat([gzipSync(text), gzipSync(''), Buffer.alloc(3)]),
      (text) => Buffer.concat([text.slice(0, 9), '', text.slice(9)].map((part) => gzipSync(part))),
    ].entries()) {
      const plaintext = `Call me at the café after lunch on day ${index}`;
      await dropFile(page, 'note.txt', save(encode(plaintext, 4)));
      await expectResult(page, plaintext);
    }
    await dropFile(page, 'note.txt', Uint8Array.of(0xcf, 0xf0, 0xe8, 0xe2, 0xe5, 0xf2));
    expect(await page.getByLabel('It is read as').inputValue()).toBe('windows-1251');
    expect(await input(page).inputValue()).toBe('Привет');
    await dropFile(page, 'photo.png', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13));
    await expectAlert(page, 'photo.png is an image');
    const damaged = gzipSync('Khoor zruog');
    damaged[damaged.length - 8] ^= 1;
    await dropFile(page, 'note.gz', damaged);
    await expectAlert(page, 'note.gz could not be read');
    expect(await input(page).inputValue()).toBe('Привет');
    await page.getByLabel('It is read as').selectOption('Western European');
    expect(await input(page).inputValue()).toBe('Ïðèâåò');
  });

  test('takes a long text, and points a longer one to the command line', async () => {
    const page = await open();
    const choose = (times) =>
      page.locator('input[type=file]').setInputFiles({
        name: 'tide.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from('Ymj ynij nx yzwsnsl. '.repeat(times)),
      });
    await choose(50_000);
    await expectResult(page, 'The tide is turning. The tide', 'all 1,050,000 characters');
    await press(page, 'Copy link');
    await page.getByText('Too long for a link').waitFor();
    await choose(250_000);
    await page.getByRole('alert').filter({ hasText: 'codebreaker crack FILE' }).waitFor();
  });

  test('keeps markup as text', async () => {
    const page = await open();
    const markup = 'Please put the <img src=x onerror=alert(1)> picture on the <b>front</b> page of the paper';
    await input(page).fill(encode(markup, 5));
    await expectResult(page, markup);
    expect(await result(page).locator('img, b').count()).toBe(0);
  });
});

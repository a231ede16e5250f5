import { describe, expect, test } from 'vitest';
import { ciphers } from '../src/ciphers/catalogue.js';
import { encode } from '../src/ciphers/codec.js';
import { clipboard, expectResult, field, input, noBrowser, ON_DISK, press, useBrowser } from './web-page.js';

describe.skipIf(noBrowser)('the other views, and links', () => {
  const open = useBrowser();

  test('Phoenix gives each message its own shift, or none', async () => {
    const page = await open();
    await press(page, 'Phoenix');
    await input(page).fill('Dbodfm Pqfsbujpo Qipfojy\n\nJgnnq\n');
    await expectResult(page, 'Partly solved', '1 of 2 messages');
    expect(await page.locator('td').allTextContents()).toEqual([
      '1',
      '1',
      'Cancel Operation Phoenix',
      '3',
      'none',
      'Jgnnq',
    ]);
    await field(page, 'The known phrase').fill('Hello');
    await expectResult(page, '32Hello');
    await field(page, 'The known phrase').fill('123');
    await page.getByRole('alert').filter({ hasText: 'letter' }).waitFor();
  });

  test('Orthos finds its words across messages', async () => {
    const page = await open();
    await press(page, 'Orthos');
    await input(page).fill('qspdffe x/ pqfsbujpo\nPsuipt jt HP!');
    await expectResult(page, 'Shift 1', 'proceed w/ operation\nOrthos is GO!');
    await field(page, 'The known words').fill('go, stop');
    await expectResult(page, 'Unsolved', '“go” and “stop”');
  });

  test('Xiangliu marks its matches, shows its sum and sets ties side by side', async () => {
    const page = await open(ON_DISK, { viewport: { width: 360, height: 740 } });
    await press(page, 'Xiangliu');
    await input(page).fill('Vomftt qvstvfe, pqfo op eppst.\nFfmt dbo ljmm, opu pomz xpvoe.');
    await expectResult(page, 'Certitude 79', '1000 × 12 ÷ (3 × 51) = 78.43, rounded up to 79');
    expect(await page.locator('.message mark').allTextContents()).toEqual(['no', 'can', 'not', 'only']);
    await input(page).fill('Lw');
    await expectResult(page, 'A tie of 2 shifts');
    const [left, right] = await Promise.all((await page.locator('.candidate').all()).map((each) => each.boundingBox()));
    expect(right.y).toBe(left.y);
    await field(page, 'Word list').fill('it,count,class\nalp,3,do\nAl,12,do');
    await expectResult(page, 'Solved', 'Shift 11');
  });

  test('Encode makes a puzzle with any cipher, stacks steps and undoes them', async () => {
    const page = await open();
    await press(page, 'Encode');
    const message = 'The key is under the flower pot';
    await input(page).fill(message);
    for (const { name, key } of ciphers.toReversed()) {
      await field(page, 'Cipher').selectOption(name);
      await expectResult(page, encode(message, { cipher: name, key: key?.example }));
    }
    await press(page, 'Add a step');
    await expectResult(page, btoa(encode(message, 3)));
    await press(page, 'Decode with these steps');
    await expectResult(page, message);
    await press(page, 'Encode with these steps');
    await press(page, 'Can it be cracked?');
    await expectResult(page, 'Solved', message);
  });

  // Links that people have saved. Add to these; never change one.
  test.each([
    ['#v=1&view=crack&crib=ready&cipher=caesar&language=en&text=Vxsshu+lv+uhdgb', 'Supper is ready'],
    ['#v=1&view=crack&steps=%5B%7B%22cipher%22%3A%22vigenere%22%2C%22key%22%3A%22OAK%22%7D%5D&text=hho', 'Your keythe'],
    ['#v=1&view=crack&effort=5&pins=%7B%22U%22%3A%22z%22%7D&text=Vxsshu+lv+uhdgb+dw+wkh+rog+krxvh', 'Substitution'],
    ['#v=1&view=encode&recipe=%5B%7B%22cipher%22%3A%22morse%22%7D%5D&message=SOS', '... --- ...'],
    ['#v=1&view=encode&direction=decode&message=Khoor', 'Hello'],
    ['#v=1&view=phoenix&phrase=Hello&text=Jgnnq+vjgtg', 'Hello there'],
    ['#v=1&view=orthos&words=hello&text=Jgnnq%0Avjgtg', 'Hello\nthere'],
    ['#v=1&view=xiangliu&wordlist=hello&text=Jgnnq', 'Shift 2'],
  ])('the link %s opens', async (fragment, expected) => {
    await expectResult(await open(ON_DISK + fragment), expected);
  });

  test('a copied link, and the address, bring back the text and the settings', async () => {
    const page = await open();
    await input(page).fill('Vxsshu & #1 lv uhdgb 茶\n100%');
    await field(page, 'Cipher').selectOption('caesar');
    await expectResult(page, 'Supper');
    await field(page, 'Shift').fill('4');
    await press(page, 'Copy link');
    const link = await clipboard(page);
    await expect.poll(() => page.url(), { timeout: 60_000 }).toBe(link);
    const other = await open(link);
    await expectResult(other, 'Rtoodq & #1 hr qdzcx 茶\n100%');
    expect(await field(other, 'Cipher').inputValue()).toBe('caesar');
  });

  test('a newer or damaged link says so', async () => {
    const page = await open(`${ON_DISK}#v=2&text=abc`);
    await page.getByText('made by a newer Codebreaker').waitFor();
    await page.goto(`${ON_DISK}#v=1&steps=%5Bnull%5D&pins=%7B&text=Vxsshu+lv+uhdgb`);
    await page.getByText('left out: pins, steps').waitFor();
    await expectResult(page, 'Supper is ready');
  });
});

import { describe, expect, test } from 'vitest';
import { encode } from '../src/index.js';
import { expectAlert, field, link, noBrowser, useBrowser } from './web-page.js';

const message = 'The key is under the flower pot';

describe.skipIf(noBrowser)('the inputs of a key', () => {
  const open = useBrowser();
  const editing = (cipher, key) => open(link({ view: 'encode', message, recipe: JSON.stringify([{ cipher, key }]) }));
  const values = (page, ...labels) => Promise.all(labels.map((label) => field(page, label).inputValue()));
  const expectKey = (page, cipher, key) =>
    expect.poll(() => page.locator('.output').textContent()).toBe(encode(message, { cipher, key }));

  test('a saved key falls into its fields, and each can be changed', async () => {
    const page = await editing('railfence', '4,2,letters');
    await expectKey(page, 'railfence', '4,2,letters');
    expect(await values(page, 'Rails', 'Offset', 'What moves')).toEqual(['4', '2', 'letters']);
    await field(page, 'Offset').fill('');
    await field(page, 'What moves').selectOption('nospaces');
    await expectKey(page, 'railfence', '4,nospaces');
  });

  test('a whole key stays as it is typed, until the cursor leaves', async () => {
    const page = await editing('railfence', '4,2');
    await field(page, 'Rails').fill('');
    let typed = '';
    for (const character of '5, 1,letters') {
      await page.keyboard.type(character);
      typed += character;
      expect(await values(page, 'Rails')).toEqual([typed]);
    }
    await expectKey(page, 'railfence', '5,1,letters');
    await page.keyboard.press('Tab');
    expect(await values(page, 'Rails', 'Offset', 'What moves')).toEqual(['5', '1', 'letters']);
  });

  test.each([
    ['digitshift', '3,5', 'Shift', '7'],
    ['affine', '7,3', 'Factor', '9,4'],
    ['keyboard', 'qwerty,right', 'Distance in keys', 'azerty,left,2'],
    ['baudot', 'ita2', 'Signs', 'us,reversed,xo'],
  ])('a key of %s can be pasted', async (cipher, before, label, key) => {
    const page = await editing(cipher, before);
    await page.evaluate((text) => navigator.clipboard.writeText(text), key);
    await field(page, label).selectText();
    await page.keyboard.press('ControlOrMeta+V');
    await expectKey(page, cipher, key);
  });

  test('an input that is emptied leaves the others as they are', async () => {
    const page = await editing('affine', '5,8');
    await field(page, 'Factor').fill('');
    await expectAlert(page, 'The key of affine must be');
    expect(await values(page, 'Factor', 'Shift')).toEqual(['', '8']);
  });

  test('a wrong key in a link is shown as it is', async () => {
    const page = await editing('affine', '5,8,9');
    await expectAlert(page, 'The key of affine must be');
    expect(await values(page, 'Factor')).toEqual(['5,8,9']);
    await editing('base64', 'wrapped');
    await expectAlert(page, '“Lines” must be joined or lines');
    await field(page, 'Lines').selectOption('lines');
    await expectKey(page, 'base64', 'lines');
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunkSizes, inputOf } from '../../../test/streams.js';
import { CodebreakerError } from '../../errors.js';
import { readWords } from './wordlist.js';

const wordsOf = (content, sizes?) => readWords(inputOf(content, sizes));

test.each([
  "the\nn't\ncafé\n",
  "\ufeff the \r\n\r\nn't\r\n  \r\ncafé",
  "the\rn't\rcafé\r",
  "# frequent words\nthe\nn't\ncafé\n",
  "Word\nthe\nn't\ncafé\n",
  "rank\tword\tclass\tper_million\n1\tthe\tDet\t61847\n2\tn't\tNeg\t3328\n3\tcafé\tNoC\t7\n",
  "class,Word\nDet,the\nNeg,n't\nNoC,café\n",
  "My list\n\nspelling;count\nthe;61847\nn't;3328\ncafé;7\n",
  '"the","61,847"\n"n\'t","3,328"\n"café","7"\n',
  "the 61,847\nn't 3,328\ncafé 7\n",
  "  61847 the\n   3328 n't\n      7 café\n",
  "1. the\n2. n't\n3. café\n",
  "the, n't, café\n",
  '["the", "n\'t",\n "café"]',
  Buffer.from("\ufeffthe\r\nn't\r\ncafé\r\n", 'utf16le'),
  Buffer.from("the\nn't\ncafé\n", 'latin1'),
])('reads %j', async (content) => expect(await wordsOf(content)).toEqual(['the', "n't", 'café']));

test('"word" is a word where it has a count, or is not the first', async () => {
  expect(await wordsOf('word,9\nthe,5\n')).toEqual(['word', 'the']);
  expect(await wordsOf('the\nword\n')).toEqual(['the', 'word']);
});

test('finds the words in any layout of columns', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.stringMatching(/^q[a-z']{0,8}$/), { minLength: 2 }),
      fc.shuffledSubarray(['word', 'rank', 'count'], { minLength: 3 }),
      fc.constantFrom('\t', ',', ';', ' ', ', '),
      fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
      fc.boolean(),
      chunkSizes,
      async (words, columns, delimiter, end, hasHeader, sizes) => {
        const rows = words.map((word, at) => columns.map((name) => ({ word, rank: at + 1, count: 1000 - at })[name]));
        const text = [...(hasHeader ? [columns] : []), ...rows].map((row) => row.join(delimiter) + end).join('');
        expect(await wordsOf(text, sizes)).toEqual(words);
      },
    ),
  ));

test('any text gives words that are in it, or a clear error', () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom(...'ab1 ,;\t"\n\r#[]{.', 'word'), size: 'medium' }),
      async (text) => {
        const outcome = await wordsOf(text).catch((error) => error);
        if (Array.isArray(outcome)) for (const word of outcome) expect(text).toContain(word);
        else expect(outcome).toBeInstanceOf(CodebreakerError);
      },
    ),
    { numRuns: 1000 },
  ));

test('refuses a list with no words, or too many', async () => {
  await expect(wordsOf('12\n\n34\n')).rejects.toThrow('has no words');
  await expect(wordsOf('a\n'.repeat(5_100_000))).rejects.toThrow('5,000,000 entries');
});

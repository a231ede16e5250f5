import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '../../../eval/texts.js';
import { proseIn } from '../../../test/prose.js';
import { RAGBABY_LETTERS } from '../../ciphers/substitution/ragbaby.js';
import { crack, decode, encode, inGroups } from '../../index.js';
import { A_TO_Z } from '../../keys/square.js';
import { judgeFor } from '../../languages/judges.js';
import { JOINED, WORDS } from '../../model/style.js';
import { builtInPacks } from '../../node/packs.js';
import { countsOf } from '../../numbers.js';
import { Measures } from '../../stats/measures.js';
import { keywordList } from '../keyword-list.js';
import { wordsSpelt } from '../keywords.js';
import { SquareReader } from './grandpre-readings.js';
import { phrasesFor } from './key-phrase.js';
import { Readings } from './key-phrase-readings.js';
import { annealLabelled } from './labelled-square.js';
import { numberedOf, RagbabyText } from './ragbaby.js';
import { WordSquare } from './word-square.js';

const [english] = judgeFor([builtInPacks[0]]).languages;
const prose = proseIn('en');
const MESSAGE =
  'the harbour master has moved the tide tables again so the supply boat will not leave before thursday morning ' +
  'tell the others to stay at the farm until noon';
const holds = (check, numRuns = 8) =>
  fc.assert(
    fc.property(fc.string(), (seed) => check(new Dice(seed))),
    { numRuns },
  );

/** A space is the symbol 0. */
function gramsCost(text, tables) {
  const table = english.kernel.run.tableOf(tables, 4);
  let [gram, cost] = [0, 0];
  for (const letter of text.toUpperCase()) {
    gram = ((gram << 5) | (A_TO_Z.indexOf(letter) + 1)) & 0xfffff;
    cost += english.kernel.bytes[table + gram];
  }
  return cost;
}

const ragbabyCost = (coded, key) =>
  gramsCost(`${decode(coded, { cipher: 'ragbaby', key })} `.replace(/\W+/g, ' '), english.gramTables(WORDS));

test("annealing Ragbaby's alphabet keeps the cost of what it decodes to", () =>
  holds((dice) => {
    const key = dice.shuffled(RAGBABY_LETTERS).join('');
    const coded = encode(prose.run(dice, dice.between(20, 200)), { cipher: 'ragbaby', key });
    const found = new RagbabyText(english, numberedOf(new Measures(coded))).anneal(dice.between(0, 2000));
    expect(found.cost).toBe(ragbabyCost(coded, Array.from(found.key, (at) => RAGBABY_LETTERS[at]).join('')));
  }));

test("Ragbaby's dictionary puts first the word that decodes best", () =>
  holds((dice) => {
    const list = keywordList(english, RAGBABY_LETTERS);
    const count = 200;
    const coded = encode(prose.run(dice, 60), { cipher: 'ragbaby', key: list.wordAt(dice.between(1, count - 1)) });
    const [first] = new RagbabyText(english, numberedOf(new Measures(coded))).rank({ address: list.address, count });
    const costs = Array.from({ length: count }, (_, index) => ragbabyCost(coded, list.wordAt(index) || 'A'));
    expect(costs[first]).toBe(Math.min(...costs));
  }));

test('annealing a square of words keeps the cost of its text, its choices and its lines', () =>
  holds((dice) => {
    const side = dice.between(6, 10);
    const cells = Int32Array.from({ length: dice.between(30, 200) }, () => dice.between(0, side * side - 1));
    const spelling = (line) => gramsCost(`${line} `, english.kernel.at.SPELLING);
    const asWord = (row) => {
      const [word] = wordsSpelt(english, [...row]);
      return word ? 8 * Math.min(word.bits, 17) : 48 + spelling(row);
    };
    const costOf = ({ key }, rowCost) => {
      const square = Array.from(key, (letter) => A_TO_Z[letter]).join('');
      const text = Array.from(cells, (cell) => square[cell]).join('');
      const rows = square.match(new RegExp(`.{${side}}`, 'g'));
      const choices = [...countsOf(text)].map(
        ([letter, count]) => (count * Math.floor(2048 * Math.log2(countsOf(square).get(letter)))) >> 8,
      );
      const lines = [...rows.map(rowCost), spelling(rows.map(([first]) => first).join(''))];
      return [...choices, ...lines].reduce((sum, cost) => sum + cost, gramsCost(text, english.gramTables(JOINED)));
    };
    const square = new WordSquare(cells, side, english, true);
    const byCells = square.annealCells({ steps: 5000, hot: 3, cold: 2 });
    expect(byCells.cost).toBe(costOf(byCells, spelling));
    const byRows = square.annealRows(byCells.key, { steps: 20, hot: 10, cold: 1 });
    expect(byRows.cost).toBe(costOf(byRows, asWord));
    expect(byRows.cost).toBeLessThanOrEqual(costOf(byCells, asWord));
  }));

test("annealing a checkerboard's labels keeps two to a line, and the cost of what they spell", () =>
  holds((dice) => {
    const sides = [2, dice.between(1, 2)].map((wordCount) => {
      const seen = A_TO_Z.slice(0, 5 * wordCount - dice.between(0, 1));
      return { seen, wordCount, places: Array.from({ length: 80 }, () => dice.between(0, seen.length - 1)) };
    });
    const start = sides.map(({ seen }) => Array.from(seen, (_, label) => label % 5));
    const { lines, cells, bits } = annealLabelled(sides, start, english, { steps: 3000, hot: 5, cold: 2 });
    const text = sides[0].places.map((row, at) => A_TO_Z[cells[5 * lines[0][row] + lines[1][sides[1].places[at]]] - 1]);
    expect(8 * bits).toBe(gramsCost(text.join(''), english.gramTables(JOINED)));
    for (const [side, own] of lines.entries()) expect(Math.max(...countsOf(own).values())).toBe(sides[side].wordCount);
  }));

test('the keys of a key phrase for one word are those of all the known words that could become it', () =>
  holds((dice) => {
    const coded = Array.from({ length: 3 }, () => dice.pick('EOT')).join('');
    const phraseOf = (word) => Array.from(A_TO_Z, (plain) => coded[word.indexOf(plain)] ?? '?').join('');
    const fitting = wordsSpelt(english, Array(3).fill(A_TO_Z)).filter(({ word }) =>
      [...word].every((plain, at) => coded[word.indexOf(plain)] === coded[at]),
    );
    const found = phrasesFor([coded], english, 16_000, 16_000);
    const possible = new Set([phraseOf(''), ...fitting.map(({ word }) => phraseOf(word))]);
    expect(found.filter((phrase) => !possible.has(phrase))).toEqual([]);
    // A rare word is dearer than a name.
    expect(found).toEqual(
      expect.arrayContaining(fitting.filter(({ bits }) => bits < 15).map(({ word }) => phraseOf(word))),
    );
  }, 4));

test.each([
  ['acahomophonic', 'FISH', 'FISH'],
  ['checkerboard', 'KNIGHTS:spiral,BLACK/HORSE,WHITE', 'KNIGHTS'],
  ['straddling', 'PLANETS,73', 'PLANETS'],
  ['straddling', 'PLANETS,73,1234567890', 'PLANETS'],
  ['monomedinome', 'HARBOUR,4071928365', 'HARBOUR'],
  ['ragbaby', 'LIGHTHOUSE', 'LIGHTHOUSE'],
])('%s under %s gives its keyword, and a key that writes the same', (cipher, key, keyword) => {
  const coded = encode(MESSAGE, { cipher, key });
  const result = crack(cipher === 'ragbaby' ? coded : `${inGroups(coded)}.`, { timeout: 0 });
  expect(result).toMatchObject({ status: 'solved', keyword, steps: [{ cipher }] });
  expect(encode(MESSAGE, { cipher, key: result.steps[0].key })).toBe(coded);
});

test.each(['ZGQRUOEVYMHASNKWTBFIDLPC', 'LIGHTHOUSE,26'])('Ragbaby is found under %s', (key) => {
  const text = `${MESSAGE} ${MESSAGE.split(' ').reverse().join(' ')}`;
  expect(crack(encode(text, { cipher: 'ragbaby', key }), { timeout: 0 })).toMatchObject({ status: 'solved', text });
});

test.each([
  ['acahomophonic', 'FISH'],
  ['checkerboard', 'KNIGHTS,HORSE/BLACK,GRAYS/WHITE'],
  ['monomedinome', 'HARBOUR,4071928365'],
  ['keyphrase', 'Give me liberty or give me death'],
  ['ragbaby', 'LIGHTHOUSE'],
])('shuffled letters under %s are not solved', (cipher, key) => {
  const letters = new Dice(cipher).shuffled(MESSAGE.replaceAll(' ', ''));
  const coded = encode(
    MESSAGE.replace(/\S/g, () => letters.pop()),
    { cipher, key },
  );
  expect(crack(coded, { timeout: 0, cipher, language: 'en' }).status).toBe('unsolved');
});

test('the words that a phrase with gaps allows are those of the dictionary that agree with it', () => {
  const [phrase, code] = ['G?VEM?LIBERTYO?GIVEM?DEATH', 'EMM'];
  const readings = new Readings([code], english);
  const fitting = wordsSpelt(english, Array(3).fill(A_TO_Z))
    .map(({ word }) => word)
    .filter((word) => [...word].every((plain, at) => ['?', code[at]].includes(phrase[A_TO_Z.indexOf(plain)])))
    .filter((word) => readings.of([word]) !== undefined);
  expect(fitting).toContain('SEE');
  expect(readings.knownWords(code, phrase, 1000).sort()).toEqual(fitting.sort());
});

test('a key phrase under which many words have twins is not solved wrongly', () => {
  const text =
    'he put the cat in a hay bed and let the tall man take her hat as we sat by the lake to bake a cake for my old pal';
  const result = crack(encode(text, { cipher: 'keyphrase', key: 'out of the north the storm is due' }), {
    timeout: 0,
    cipher: 'keyphrase',
  });
  expect(result.status === 'solved' ? result.text : text).toBe(text);
});

test('the words mend a Grandpré square in which two rows are wrong', () => {
  const rows = 'STAMPING UNJUSTLY NEWCOMER SQUEAKED HEAVENLY INFLAMED NORMALLY EXAMPLES';
  const square = rows.replaceAll(' ', '');
  const dice = new Dice('square');
  const plain = MESSAGE.toUpperCase().replace(/[^A-Z]|[BZ]/g, '');
  const cellsOf = (letter) => [...square].flatMap((each, cell) => (each === letter ? [cell] : []));
  const cells = Int32Array.from(plain, (letter) => dice.pick(cellsOf(letter)));
  const spoilt = square.replace('UNJUSTLY', 'UNIOSTRY').replace('NEWCOMER', 'NEWTOPER');
  const reader = new SquareReader(cells, 8, english);
  const draws = reader.drawsNear(Uint8Array.from(spoilt, (letter) => A_TO_Z.indexOf(letter)));
  expect(reader.rowsOf(draws.sort((a, b) => a.bits - b.bits)[0].key).join(' ')).toBe(rows);
});

test('a cryptogram with few different letters is not called a key phrase', () => {
  const text =
    'It is a truth that all the rest of the men in the street sat at the inn to hear the tale that he had to tell.';
  const result = crack(encode(text, { cipher: 'substitution', key: 'QWERTYUIOPASDFGHJKLZXCVBNM' }), { timeout: 0 });
  expect(result).toMatchObject({ cipher: 'substitution', text });
});

test('a hyphen that is printed as = does not start an escape', () => {
  const text = 'THE OLD MILLER HAS PROMISED TO LEND US HIS FERRY=BOAT AS LONG AS IT IS BACK BY THE END OF THE WEEK.';
  const coded = encode(text, { cipher: 'substitution', key: 'QEWRTYUIOPASDFCHJKLZXGVBNM' });
  expect(coded).toContain('=EC');
  expect(crack(coded, { timeout: 0 })).toMatchObject({ status: 'solved', text });
});

test('a key phrase with few repeated letters is not called a cryptogram', () => {
  const text =
    'it is a truth that all the rest of the men in the street sat at the inn to hear the tale that he had to tell them there that night';
  const result = crack(encode(text, { cipher: 'keyphrase', key: 'jackdaws love my big sphinx too' }), { timeout: 0 });
  expect(result).toMatchObject({ status: 'solved', cipher: 'keyphrase', text });
});

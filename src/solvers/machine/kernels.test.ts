import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice, lettersOf } from '../../../eval/texts.js';
import { NO_PLUGS, plainBits, plainDeduction, plainUnevenness, pressed } from '../../../test/plain-enigma.js';
import { proseIn } from '../../../test/prose.js';
import { boardOf, Machine } from '../../ciphers/machine/machine.js';
import { NOTHING_KNOWN } from '../../ciphers/machine/notation.js';
import { GREEK_WHEELS, placesOf, TURNING_WHEELS } from '../../ciphers/machine/parts.js';
import { judgeFor } from '../../languages/judges.js';
import { builtInPacks } from '../../node/packs.js';
import { upTo } from '../../numbers.js';
import { replugged } from './candidates.js';
import { menuOf, UNKNOWN } from './menu.js';
import { MARGINS, PRIOR_LETTERS, Rig, savingsOf } from './rig.js';
import { keyOf, maskOf, notchesOf, packed, unpacked } from './settings.js';
import { signalModelOf } from './signal-model.js';

const model = signalModelOf(judgeFor(builtInPacks));
const english = proseIn('en');
const OPEN = { board: NO_PLUGS, settled: 0 };

function drawBoard(dice, plugs) {
  const letters = dice.shuffled(upTo(26));
  return Uint8Array.from(boardOf(upTo(plugs).map((plug) => [letters[2 * plug], letters[2 * plug + 1]])));
}

/** Any machine, often with a wheel at its notch, and a text that it has enciphered. */
function drawCase(seed, cribLength = 0) {
  const dice = new Dice(seed);
  const turning = dice.shuffled(TURNING_WHEELS).slice(0, 3);
  const scrambler = dice.pick([
    { reflector: dice.pick(['A', 'B', 'C']), wheels: turning },
    {
      reflector: dice.pick(['B-thin', 'C-thin']),
      wheels: [dice.pick(GREEK_WHEELS), ...turning],
      fourthOffset: dice.between(0, 25),
    },
  ]);
  const [middleWindow, rightWindow] = turning
    .slice(1)
    .map((wheel) => dice.pick([dice.between(0, 25), dice.between(0, 25), dice.pick(notchesOf(wheel))]));
  const setting = { offsets: upTo(3).map(() => dice.between(0, 25)), middleWindow, rightWindow };
  const board = drawBoard(dice, dice.between(0, 13));
  const words = english.run(dice, dice.pick([30, 90, 250, 500]));
  const plain = Uint8Array.from(
    placesOf(
      lettersOf(words)
        .join('')
        .toUpperCase()
        .replace(/[^A-Z]/g, 'E'),
    ),
  );
  const start = dice.between(0, 10);
  const cribbed = plain.map((letter, at) => (at >= start && at < start + cribLength ? letter : UNKNOWN));
  const message = { text: pressed(plain, scrambler, setting, board), cribbed, model };
  return { dice, scrambler, setting, board, plain, message, rig: new Rig(message, scrambler) };
}

const check = (runs, property) => fc.assert(fc.property(fc.string(), property), { numRuns: runs });

const only = (offsets, windows) => upTo(26).map((offset) => (offsets.includes(offset) ? windows : 0));

test('the cost of a key is that of what the machine makes of the text', () =>
  check(40, (seed) => {
    const { dice, scrambler, setting, board, message, rig } = drawCase(seed, seed.length);
    for (const each of [board, drawBoard(dice, 7)])
      expect(rig.bitsOf(each, packed(setting))).toBe(
        plainBits(message, pressed(message.text, scrambler, setting, each), each),
      );
  }));

/** The sieve takes a double step for one that is made at once, which is a letter early. */
function asSieved(text, scrambler, setting, board) {
  const key = keyOf(scrambler, setting, board, NOTHING_KNOWN);
  const machine = new Machine(key);
  const shown = Array.from(text, () => {
    machine.press(0);
    return [...machine.showing];
  });
  const rightNotches = notchesOf(key.wheels.at(-1));
  const plain = text.map((letter, at) => {
    const last = shown.slice(at).find((windows) => rightNotches.includes(windows.at(-1))) ?? shown.at(-1);
    const windows = last.with(-1, shown[at].at(-1));
    // The same offsets, in a machine whose windows are far from any notch.
    const rings = windows.map(
      (window, wheel) => (key.rings[wheel] - window + 26 + Number(wheel === windows.length - 1)) % 26,
    );
    return new Machine({ ...key, rings, start: windows.map(() => 0) }).press(letter);
  });
  return { plain, isStill: shown.at(-1).at(-3) === key.start.at(-3) };
}

test('the sieve gives each setting the unevenness of its letters, under its best middle window', () =>
  check(25, (seed) => {
    const { dice, scrambler, setting, board, message, rig } = drawCase(seed);
    const windows = [setting.middleWindow, dice.between(0, 25), dice.between(0, 25)];
    const [left, middle, right] = setting.offsets;
    const allowed = [only([left], 1), only([middle, (middle + 13) % 26], maskOf(windows)), only([right], 2 ** 26 - 1)];
    const found = rig.sieve({ board, settled: 0 }, allowed, setting.rightWindow);
    expect(found).toHaveLength(4);
    for (const at of [0, 2]) {
      const scoreWith = (middleWindow) => {
        const { plain, isStill } = asSieved(message.text, scrambler, { ...unpacked(found[at]), middleWindow }, board);
        const bonus = isStill ? Math.round(MARGINS.still * plain.length) : 0;
        return plainUnevenness(plain, model.shares, PRIOR_LETTERS.sieve) + bonus;
      };
      expect(found[at + 1]).toBe(scoreWith(unpacked(found[at]).middleWindow));
      expect(found[at + 1]).toBe(Math.max(...windows.map(scoreWith)));
    }
  }));

test('a climb keeps what is settled, and ends where no one plug makes the letters more uneven', () => {
  let climbs = 0;
  check(12, (seed) => {
    const { scrambler, setting, board, message, rig } = drawCase(seed);
    const given = { board: NO_PLUGS.with(4, board[4]).with(board[4], 4), settled: maskOf([4, board[4]]) };
    const bits = rig.climb(given, packed(setting));
    const found = rig.board;
    const read = (each) => pressed(message.text, scrambler, setting, each);
    expect(found[4]).toBe(board[4]);
    expect(bits).toBe(plainBits(message, read(found), found));
    if (bits === rig.bitsOf(given.board, packed(setting))) return;
    climbs++;
    const changed = (each) => each.filter((partner, letter) => partner !== letter).length;
    const scoreOf = (each) =>
      plainUnevenness(read(each), model.shares, PRIOR_LETTERS.climb) -
      (Math.round(MARGINS.plug * rig.length) * changed(each)) / 2;
    // Two plugs that change partners are two moves.
    const isOneMove = (each) =>
      each.filter((partner, letter) => partner > letter && partner !== found[letter]).length < 2;
    const neighbours = replugged({ ...given, board: found }).filter(isOneMove);
    expect(Math.max(...neighbours.map(scoreOf))).toBeLessThanOrEqual(scoreOf(found));
  });
  expect(climbs).toBeGreaterThan(0);
});

test('annealing leaves a sound board, keeps what is settled, and gives its cost', () =>
  check(20, (seed) => {
    const { scrambler, setting, board, message, rig } = drawCase(seed, 3);
    const given = { board: NO_PLUGS.with(4, board[4]).with(board[4], 4), settled: maskOf([4, board[4]]) };
    const bits = rig.anneal(given, packed(setting), 500, 5, 1);
    const found = rig.board;
    expect(found.map((partner) => found[partner])).toEqual(NO_PLUGS);
    expect(found[4]).toBe(board[4]);
    expect(bits).toBe(plainBits(message, pressed(message.text, scrambler, setting, found), found));
    expect(bits).toBeLessThanOrEqual(rig.bitsOf(given.board, packed(setting)));
  }));

test('the bombe stops wherever some guess holds, and so at the true setting', () =>
  check(12, (seed) => {
    const { scrambler, setting, message, rig } = drawCase(seed, 8 + (seed.length % 12));
    const menu = menuOf(message.text, message.cribbed);
    const [left, middle, right] = setting.offsets;
    const rights = upTo(6).map((step) => (right + step) % 26);
    const allowed = [only([left], 1), only([middle], 2 ** 26 - 1), only(rights, 2 ** 26 - 1)];
    const found = rig.bombe(OPEN, allowed, setting.middleWindow, setting.rightWindow, menu);
    const stops = new Map(upTo(found.length / 2).map((at) => [unpacked(found[2 * at]).offsets[2], 2 * at]));
    expect(stops.has(right)).toBe(true);
    for (const offset of rights) {
      const tried = { ...setting, offsets: [left, middle, offset] };
      const deductions = upTo(26).flatMap((guess) => plainDeduction(menu, scrambler, tried, guess) ?? []);
      expect(stops.has(offset)).toBe(deductions.length > 0);
      if (deductions.length === 0) continue;
      const savedBy = (partners) => {
        const board = NO_PLUGS.map((letter) => partners.get(letter) ?? letter);
        const plain = [...pressed(message.text, scrambler, tried, board)];
        const known = plain.filter((letter, at) => partners.has(letter) && partners.has(message.text[at]));
        return known.reduce((sum, letter) => sum + savingsOf(model)[letter], 0);
      };
      const best = deductions.reduce((one, other) => (savedBy(other) > savedBy(one) ? other : one));
      expect(found[stops.get(offset) + 1]).toBe(savedBy(best));
      expect(rig.follow(OPEN, found[stops.get(offset)], menu)).toEqual({
        board: NO_PLUGS.map((letter) => best.get(letter) ?? letter),
        settled: maskOf([...best.keys()]),
      });
    }
  }));

test('two searches can take turns in the kernel', () => {
  const [one, other] = ['one', 'other'].map((seed) => drawCase(seed));
  const before = one.rig.bitsOf(one.board, packed(one.setting));
  other.rig.climb(OPEN, packed(other.setting));
  expect(one.rig.bitsOf(one.board, packed(one.setting))).toBe(before);
});

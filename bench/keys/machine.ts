// Enigma's settings a second, in each stage of the search, beside pressing the keys of the cipher's own machine.

import { NOTHING_KNOWN } from '../../src/ciphers/machine/notation.js';
import { judgeFor } from '../../src/languages/judges.js';
import { builtInPacks } from '../../src/node/packs.js';
import { upTo } from '../../src/numbers.js';
import { menuOf, UNKNOWN } from '../../src/solvers/machine/menu.js';
import { PRIOR_LETTERS, Rig } from '../../src/solvers/machine/rig.js';
import { allowedBy, narrowed, packed, type Scrambler } from '../../src/solvers/machine/settings.js';
import { signalModelOf } from '../../src/solvers/machine/signal-model.js';
import { NO_PLUGS, plainBits, plainDeduction, plainUnevenness, pressed } from '../../test/plain-enigma.js';
import { rate } from '../rate.js';

const LETTERS = 250;
const CRIB = 'thesupplyboatwillnot';
const OFFSETS = 26 ** 3;
const ANNEALED = 2000;

export function* rows(): Iterable<{ work: string; keysPerSecond: number; plainKeysPerSecond: number }> {
  const model = signalModelOf(judgeFor(builtInPacks));
  const scrambler: Scrambler = { reflector: 'B', wheels: ['II', 'IV', 'V'] };
  const setting = { offsets: [3, 14, 15], middleWindow: 10, rightWindow: 2 };
  const plain = new Uint8Array(LETTERS).map((_, at) => CRIB.charCodeAt(at % CRIB.length) - 97);
  const text = pressed(plain, scrambler, { ...setting, offsets: [9, 2, 6] }, NO_PLUGS);
  const message = { text, cribbed: new Uint8Array(LETTERS).fill(UNKNOWN), model };
  const [rig, plugs] = [new Rig(message, scrambler), { board: NO_PLUGS, settled: 0 }];
  const allowed = allowedBy(NOTHING_KNOWN);
  const read = (): Uint8Array => pressed(text, scrambler, setting, NO_PLUGS);
  yield {
    // The kernel is given one middle window, so that each setting which is counted has a reading of its own.
    work: `enigma, settings by coincidence, ${LETTERS} letters`,
    keysPerSecond: rate(OFFSETS, () => rig.sieve(plugs, narrowed(allowed, 1, [10]), 2)),
    plainKeysPerSecond: rate(1, () => plainUnevenness(read(), model.shares, PRIOR_LETTERS.sieve)),
  };
  const menu = menuOf(
    text,
    plain.map((letter, at) => (at < CRIB.length ? letter : UNKNOWN)),
  );
  yield {
    work: `enigma, settings against a crib of ${CRIB.length} letters`,
    keysPerSecond: rate(OFFSETS, () => rig.bombe(plugs, allowed, 10, 2, menu)),
    plainKeysPerSecond: rate(1, () => upTo(26).map((guess) => plainDeduction(menu, scrambler, setting, guess))),
  };
  yield {
    work: `enigma, plugboards by trigrams, ${LETTERS} letters`,
    keysPerSecond: rate(ANNEALED, () => rig.anneal(plugs, packed(setting), ANNEALED, 10, 0)),
    plainKeysPerSecond: rate(1, () => plainBits(message, read(), NO_PLUGS)),
  };
}

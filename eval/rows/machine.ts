// Enigma. It is named, since no other search tries it.
import { enciphered, type Row, type Rows, type Sources } from '../table.js';
import { type Dice, lettersOf } from '../texts.js';

type Part = 'reflector' | 'wheels' | 'rings' | 'start' | 'plugs';

interface Terms {
  given?: Part[];
  /** So many of the first letters are given. */
  crib?: number;
  isSignal?: boolean;
}

/** An Enigma I with three wheels of five. */
function drawKey(dice: Dice, plugs: number): Record<Part, string> {
  const letters = dice.shuffled('abcdefghijklmnopqrstuvwxyz');
  return {
    reflector: 'B',
    wheels: dice.shuffled(['I', 'II', 'III', 'IV', 'V']).slice(0, 3).join(' '),
    rings: dice.letters(3),
    start: dice.letters(3),
    plugs: Array.from({ length: plugs }, (_, plug) => letters[2 * plug] + letters[2 * plug + 1]).join(' '),
  };
}

export function rows(sources: Sources): Rows {
  const row = (plugs: number, letters: number, { given = [], crib, isSignal }: Terms = {}): Row => ({
    count: 20,
    draw(dice) {
      const words = sources.bare(isSignal ? 'de' : 'en').run(dice, letters);
      const keyed = isSignal ? words.replaceAll('ch', 'q').replaceAll(' ', 'x') : words;
      const plaintext = lettersOf(keyed).slice(0, letters).join('');
      const key = drawKey(dice, plugs);
      return {
        ...enciphered(plaintext, { cipher: 'enigma', key: Object.values(key).join() }),
        options: {
          cipher: 'enigma',
          key: Object.fromEntries(given.map((part) => [part, key[part]])),
          crib: crib === undefined ? undefined : { text: plaintext.slice(0, crib), at: 'start' },
        },
      };
    },
  });
  return {
    'enigma, no plugs, 120 letters': row(0, 120),
    'enigma, six plugs, 250 letters': row(6, 250),
    'enigma, ten plugs, 150 letters, all but the plugs given': row(10, 150, {
      given: ['reflector', 'wheels', 'rings', 'start'],
    }),
    'enigma, six plugs, 250 letters of German signals': row(6, 250, { isSignal: true }),
    'enigma, ten plugs, 250 letters, the wheels given': row(10, 250, { given: ['reflector', 'wheels'] }),
    'enigma, ten plugs, 150 letters, a crib of 20 at the start': row(10, 150, { crib: 20 }),
  };
}

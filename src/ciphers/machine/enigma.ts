import { CodebreakerError } from '../../errors.js';
import type { Field } from '../../keys/field.js';
import { type Random, randomOrder } from '../../keys/random.js';
import { upTo } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { type Cipher, defineCipher } from '../definition.js';
import { drawKeystream, type Keystream, runAlong } from '../periodic/keystream.js';
import { boardOf, type EnigmaKey, Machine, type Plug } from './machine.js';
import { EXPECTED, type PartialKey, readKey, splitFields } from './notation.js';
import { ARMY_WHEELS, capitalsOf, LETTERS } from './parts.js';
import { asProse } from './signals.js';

/** So many were used from 1939. */
const USUAL_PLUGS = 10;

const WHOLE_KEY = 'give the reflector, wheels, rings, start and any plugs, such as B,II IV V,BUL,BLA,AV BS CG';

const NAMES = Object.keys(EXPECTED) as (keyof EnigmaKey)[];

/** An M4's reflector may be given without its "thin", and plugs in any order, with others left out. */
function agrees(name: keyof EnigmaKey, value: EnigmaKey[keyof EnigmaKey], given: PartialKey): boolean {
  if (name === 'reflector') return String(value).startsWith(given.reflector ?? '');
  if (name === 'plugs') {
    const [plugs, board] = [value as Plug[], boardOf(value as Plug[])];
    return given.hasAllPlugs ? plugs.length === 0 : given.plugs.every(([one, other]) => board[one] === other);
  }
  const places = given[name];
  return (
    places === undefined ||
    (places.length === value.length && places.every((each, at) => (each ?? value[at]) === value[at]))
  );
}

/** What one field may hold depends on the others, so each is read together with them. */
function field<Name extends keyof EnigmaKey>(
  name: Name,
  parts: Pick<Field<EnigmaKey[Name]>, 'label' | 'example' | 'print' | 'draw' | 'absent'>,
): Field<EnigmaKey[Name]> {
  return {
    type: 'text',
    description: EXPECTED[name],
    parse(text, { parts: texts }) {
      const lacking = NAMES.find((each, at) => each !== 'plugs' && !texts[at]?.trim());
      if (lacking !== undefined) throw new CodebreakerError(`the key of enigma has no ${lacking}; ${WHOLE_KEY}`);
      if (text.includes('?')) throw new CodebreakerError(`only crack can fill in the ? in the ${name} of enigma`);
      return readKey(Object.fromEntries(NAMES.map((each, at) => [each, texts[at]])))[name] as EnigmaKey[Name];
    },
    agrees: (value, given) => agrees(name, value, readKey({ [name]: given })),
    ...parts,
  };
}

const drawPlaces = (random: Random): number[] => upTo(3).map(() => random(LETTERS));

function drawPlugs(random: Random): Plug[] {
  const letters = randomOrder(random, LETTERS);
  return upTo(USUAL_PLUGS).map((plug) => [letters[2 * plug], letters[2 * plug + 1]]);
}

function keystreamOf(key: EnigmaKey): Keystream {
  const machine = new Machine(key);
  return { convert: (letter) => machine.press(letter), keyAt: () => capitalsOf(machine.showing) };
}

/** The machine is its own inverse. */
const open = (key: EnigmaKey): ((piece: string) => string) => runAlong(keystreamOf(key), resolveAlphabet());

export const enigma: Cipher<'enigma'> = defineCipher({
  name: 'enigma',
  title: 'Enigma',
  family: 'machine',
  description: 'Sends each letter through plugs, turning wheels and a reflector: Enigma I, M3 and M4.',
  fields: {
    reflector: field('reflector', { label: 'Reflector', example: 'B', print: String, draw: () => 'B' }),
    wheels: field('wheels', {
      label: 'Wheels',
      example: 'II IV V',
      print: (wheels) => wheels.join(' '),
      draw: (random) =>
        randomOrder(random, ARMY_WHEELS.length)
          .slice(0, 3)
          .map((at) => ARMY_WHEELS[at]),
    }),
    rings: field('rings', { label: 'Rings', example: 'BUL', print: capitalsOf, draw: drawPlaces }),
    start: field('start', { label: 'Start', example: 'BLA', print: capitalsOf, draw: drawPlaces }),
    plugs: field('plugs', {
      label: 'Plugs',
      example: 'AV BS CG',
      absent: { value: [] },
      print: (plugs) => plugs.map(capitalsOf).join(' '),
      draw: drawPlugs,
    }),
  },
  split: splitFields,
  checkParts: readKey,
  keeps: 'layout',
  scope: 'prefix',
  stream: (_direction, key) => open(key),
  encode: (text, key) => open(key)(text),
  decode: (text, key) => open(key)(text),
  readable: (text, _key, bitsOf) => asProse(text, bitsOf),
  depict: (text, key, alphabet) => [
    { ...drawKeystream(text, keystreamOf(key), alphabet), title: 'The windows before each of the first letters' },
  ],
});

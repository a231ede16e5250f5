// The parts of an Enigma's key, as key sheets and puzzles write them. `?` stands for what is not known.
import { CodebreakerError, wrongArgument } from '../../errors.js';
import type { Texts } from '../../keys/format.js';
import type { Plug } from './machine.js';
import {
  capitalsOf,
  GREEK_WHEELS,
  isThin,
  LETTERS,
  placesOf,
  type ReflectorName,
  TURNING_WHEELS,
  type WheelName,
} from './parts.js';

/** Whatever is undefined is not known. */
export interface PartialKey {
  reflector?: ReflectorName;
  wheels?: readonly (WheelName | undefined)[];
  rings?: readonly (number | undefined)[];
  start?: readonly (number | undefined)[];
  plugs: readonly Plug[];
  /** There are no plugs but those. */
  hasAllPlugs: boolean;
}

export const NOTHING_KNOWN: PartialKey = { plugs: [], hasAllPlugs: false };

/** What to give for each field, as a phrase that can follow "must be". */
export const EXPECTED = {
  reflector: 'a reflector (A, B, C, B-thin or C-thin)',
  wheels: 'three wheels of I to VIII from left to right, after Beta or Gamma in an M4',
  rings: 'a ring setting for each wheel, in letters or from 01 to 26',
  start: 'a starting position for each wheel, in letters or from 01 to 26',
  plugs: 'the plugged pairs (AV BS or 1/22 2/19), or none',
} as const;

type FieldName = keyof typeof EXPECTED;

const wrong = (field: FieldName, text: string): CodebreakerError =>
  wrongArgument(`the ${field} of enigma`, EXPECTED[field], text.trim());

const wordsOf = (text: string): string[] => text.toUpperCase().match(/[^\s,;.·/_–-]+/g) ?? [];

function readReflector(text: string): ReflectorName | undefined {
  const bare = wordsOf(text.normalize('NFC')).join('');
  if (bare === '?') return undefined;
  const name = bare.replace(/^(?:UKW|UMKEHRWALZE|REFLE[CK]TOR)/, '');
  const letter = name.replace(/THIN|D(?:Ü|UE?)NN|(?<=B)RUNO|(?<=C)(?:AE?|Ä)SAR/, '');
  if (!(letter === name ? /^[ABC]$/ : /^[BC]$/).test(letter)) throw wrong('reflector', text);
  return (letter === name ? letter : `${letter}-thin`) as ReflectorName;
}

function wheelNamed(word: string): WheelName | undefined {
  // The second of each pair is the Greek capital.
  if (/^(?:BETA|B|Β)$/.test(word)) return 'Beta';
  if (/^(?:GAMMA|G|Γ)$/.test(word)) return 'Gamma';
  return /^\d+$/.test(word) ? TURNING_WHEELS[Number(word) - 1] : TURNING_WHEELS.find((name) => name === word);
}

function readWheels(text: string): PartialKey['wheels'] {
  const given = wordsOf(text);
  if (given.join() === '?') return undefined;
  // Digits need nothing between them: 245, or B241 in an M4.
  const words = given.length < 3 ? given.flatMap((word) => word.match(/[\d?]|[^\d?]+/g) ?? []) : given;
  if (words.length < 3 || words.length > 4) throw wrong('wheels', text);
  const wheels = words.map(wheelNamed);
  for (const [place, wheel] of wheels.entries()) {
    if (words[place] === '?') continue;
    if (wheel === undefined) throw wrongArgument('each wheel of enigma', 'I to VIII, Beta or Gamma', words[place]);
    if (wheels.indexOf(wheel) < place) throw new CodebreakerError(`the wheels of enigma have ${wheel} twice`);
    const isFourth = wheels.length === 4 && place === 0;
    if (isFourth !== GREEK_WHEELS.includes(wheel))
      throw new CodebreakerError(
        isFourth
          ? `the first of four wheels of enigma must be Beta or Gamma, not ${wheel}`
          : `${wheel} can only be the first of four wheels of enigma`,
      );
  }
  return wheels;
}

/** A letter, or its number from 1. */
function placeNamed(word: string): number | undefined {
  const [place] = /^[A-Z]$/.test(word) ? placesOf(word) : [/^\d+$/.test(word) ? Number(word) - 1 : -1];
  return place >= 0 && place < LETTERS ? place : undefined;
}

function readPlaces(field: 'rings' | 'start', text: string): PartialKey['rings'] {
  const given = wordsOf(text);
  if (given.join() === '?') return undefined;
  // Beside numbers of two digits, so may the unknown have two marks.
  const pattern = /\d/.test(text) ? /\d\d?|\?\??|./gu : /./gu;
  const words = given.length < 3 ? given.flatMap((word) => word.match(pattern) ?? []) : given;
  const places = words.map(placeNamed);
  const isSound = words.every((word, at) => places[at] !== undefined || /^\?\??$/.test(word));
  if (!isSound || words.length < 3 || words.length > 4) throw wrong(field, text);
  return places;
}

function readPlugs(text: string): Pick<PartialKey, 'plugs' | 'hasAllPlugs'> {
  if (/^\s*(?:none|-|0)\s*$/i.test(text)) return { plugs: [], hasAllPlugs: true };
  const words = wordsOf(text.replace(/[()]/g, ' ')).filter((word) => !/^\?+$/.test(word));
  const ends = words.flatMap((word) => word.match(/\d+|./gu) ?? []).map(placeNamed);
  const hasOddWord = words.some((word) => /^[A-Z]{3,}$/.test(word) && word.length % 2 === 1);
  if (ends.includes(undefined) || ends.length % 2 === 1 || hasOddWord) throw wrong('plugs', text);
  const letters = ends as number[];
  const plugs = letters.flatMap((one, at): Plug[] => (at % 2 === 0 ? [[one, letters[at + 1]]] : []));
  for (const [at, letter] of letters.entries()) {
    const first = letters.indexOf(letter);
    if (first === at) continue;
    const [name, one, other] = [[letter], plugs[first >> 1], plugs[at >> 1]].map(capitalsOf);
    const fault = first >> 1 === at >> 1 ? 'to itself' : `twice, in ${one} and ${other}`;
    throw new CodebreakerError(`the plugs of enigma join ${name} ${fault}`);
  }
  return { plugs, hasAllPlugs: false };
}

/** Three or four. Undefined if nothing that is known tells. */
export function wheelCountOf({ reflector, wheels, rings, start }: PartialKey): number | undefined {
  return (wheels ?? rings ?? start)?.length ?? (reflector && isThin(reflector) ? 4 : undefined);
}

/** Reads the texts of any fields, and throws where one is wrong or they do not fit one machine. */
export function readKey(texts: Texts): PartialKey {
  const textOf = (field: FieldName): string => texts[field]?.trim() || '?';
  const key = {
    reflector: readReflector(textOf('reflector')),
    wheels: readWheels(textOf('wheels')),
    rings: readPlaces('rings', textOf('rings')),
    start: readPlaces('start', textOf('start')),
    ...readPlugs(textOf('plugs')),
  };
  const count = wheelCountOf(key);
  for (const field of ['rings', 'start'] as const) {
    const given = key[field]?.length ?? count;
    if (given !== count) throw new CodebreakerError(`enigma has ${count} wheels here, but ${given} places in ${field}`);
  }
  const { reflector } = key;
  if (reflector === undefined || isThin(reflector) === (count === 4)) return key;
  if (isThin(reflector))
    throw new CodebreakerError(`the reflector ${reflector} of enigma needs a fourth wheel, Beta or Gamma, on the left`);
  if (reflector === 'A') throw new CodebreakerError('with four wheels, the reflector of enigma must be B or C');
  // No other would fit, so an M4's key seldom says that its reflector is thin.
  return { ...key, reflector: `${reflector}-thin` as ReflectorName };
}

const GAP = '[\\s-]+';
const PLACES = `[A-Z?]{3,4}|(?:\\d\\d?|[A-Z?])(?:${GAP}(?:\\d\\d?|[A-Z?])){COUNT}`;
const WHEEL = '(?:[IV]+|[1-8?])';
/** A key with nothing but spaces between its fields. The number of its wheels says where the rings end. */
const IN_A_ROW = [3, 4].map((count) => {
  const reflector = '(?:UKW[\\s-]?)?(?:THIN[\\s-])?[ABC?](?:[\\s-]?THIN)?';
  const greek = count === 4 ? '(?:BETA|GAMMA|[BGΒΓ?])[\\s-]*' : '';
  const wheels = `${greek}(?:[1-8?]{3}|${WHEEL}${GAP}${WHEEL}${GAP}${WHEEL})`;
  const places = PLACES.replace('COUNT', String(count - 1));
  return `^(${reflector})\\s+(${wheels})\\s+(${places})\\s+(${places})(?:\\s+(.*))?$`;
});

/** What key sheets and simulators call each field. */
const LABELS: Readonly<Record<FieldName, string>> = {
  reflector: 'reflector|umkehrwalze|ukw',
  wheels: 'wheel order|rotor order|wheels|rotors|walzenlage',
  rings: 'ring settings?|ring positions|rings|ringstellung',
  start: 'start(?:ing)? positions?|start|positions|message key|grundstellung|spruchschl(?:ü|ue)ssel',
  plugs: 'plug pairs|plugboard|plugs|stecker(?:brett|verbindungen)?',
};

/** Undefined unless the text starts with a label, such as `Walzenlage:`. */
function byLabels(text: string): Texts | undefined {
  const [before, ...pieces] = text.split(new RegExp(`\\b(${Object.values(LABELS).join('|')})\\s*[:=]`, 'i'));
  if (before !== '' || pieces.length === 0) return undefined;
  const texts: Texts = {};
  for (let at = 0; at < pieces.length; at += 2) {
    const [field] =
      Object.entries(LABELS).find(([, labels]) => new RegExp(`^(?:${labels})$`, 'i').test(pieces[at])) ?? [];
    // A field that is given twice is left over.
    texts[field === undefined || field in texts ? '' : field] = pieces[at + 1].trim().replace(/[,;|]$/, '');
  }
  return texts;
}

/** The fields of a whole key. Where semicolons, bars or lines part them, commas may stand inside them. */
export function splitFields(text: string): string[] | Texts {
  const tidy = text.trim();
  const labelled = byLabels(tidy);
  if (labelled !== undefined) return labelled;
  const inARow = /[,;|\n]/.test(tidy)
    ? []
    : IN_A_ROW.flatMap((each) => new RegExp(each, 'i').exec(tidy)?.slice(1) ?? []);
  if (inARow.length > 0) return inARow.slice(0, 5);
  const byLines = tidy.split(/\s*[;|\n]\s*/);
  const parts = byLines.length >= 4 ? byLines : text.split(',');
  return parts.length > 5 ? [...parts.slice(0, 4), parts.slice(4).join(' ')] : parts;
}

import type { Contract } from '../contract.js';

const ALGORITHMS = "The Algorithms' Python collection";
const BY_DEFINITION = 'worked out from the definition';
const ACA = 'American Cryptogram Association';
const KEYPAD = 'worked out from the letters on a telephone keypad';

function spelling(vector: Contract['vector'], key?: string): Contract {
  return { vector, roundTrip: 'letters', found: { ...(key && { key }), letters: 30 } };
}

export const contracts: Record<string, Contract> = {
  morse: spelling({ source: ALGORITHMS, plain: 'SOS!', coded: '... --- ... -.-.--' }, '012'),
  a1z26: spelling({ source: ALGORITHMS, plain: 'MYNAME', coded: '13-25-14-1-13-5' }),
  bacon: spelling({ source: ALGORITHMS, key: '24', plain: 'HELLO', coded: 'AABBB AABAA ABABA ABABA ABBAB' }, '26,xo'),
  baconcase: spelling({ source: BY_DEFINITION, key: '26,good morning', plain: 'HI', coded: 'goOD MoRning' }),
  baudot: spelling({
    source: "the ITA2 table of piTelex's manual",
    plain: 'HI 4',
    coded: '10100 00110 00100 11011 01010',
  }),
  braille: spelling({ source: BY_DEFINITION, plain: 'Hello, World!', coded: '⠠⠓⠑⠇⠇⠕⠂⠀⠠⠺⠕⠗⠇⠙⠖' }),
  multitap: spelling({ source: KEYPAD, plain: 'YES', coded: '999 33 7777' }),
  t9: {
    vector: { source: KEYPAD, key: 'hello world', plain: 'HELLO WORLD', coded: '43556 96753' },
    roundTrip: 'code',
    found: { letters: 30, text: 'the treasure is hidden under the bridge' },
  },
  nato: spelling({ source: "CyberChef's tests of its NATO alphabet", plain: 'AJ9', coded: 'Alfa Juliett Nine' }),
  tapcode: spelling({
    source: 'the manual of the Python package tapcode, with knocks for its digits',
    plain: 'I LOVE',
    coded: '.. .... / ... .  ... ....  ..... .  . .....',
  }),
  shiftkey: {
    vector: { source: BY_DEFINITION, plain: 'N 51 28.123', coded: 'N %! @*.!@#' },
    roundTrip: 'letters',
    found: { letters: 12, text: 'The box is at N 51 28.123 W 000 07.456' },
  },
  leet: {
    vector: { source: BY_DEFINITION, plain: 'Meet me at the 3rd gate', coded: 'M337 m3 a7 7h3 3rd g473' },
    roundTrip: 'letters',
    found: { letters: 30 },
  },
  reverse: {
    vector: { source: BY_DEFINITION, plain: 'Hi Bob', coded: 'boB iH' },
    roundTrip: 'exact',
    found: { letters: 30 },
  },
  wordreverse: {
    vector: { source: ALGORITHMS, plain: '1 12 123 1234', coded: '1 21 321 4321' },
    roundTrip: 'exact',
    found: { letters: 30 },
  },
  pollux: {
    // The sheet's own choice among the digits is decoded in morse-ciphers.test.ts.
    vector: {
      source: `${ACA}, "Pollux", with other digits chosen`,
      key: '0346,278,159',
      plain: 'LUCK HELPS',
      coded: '383096485808312325164431416266948861034',
    },
    roundTrip: 'letters',
    found: { key: '147,0258,369', letters: 80 },
  },
  morbit: {
    vector: {
      source: `${ACA}, "Morbit"`,
      key: 'WISECRACK',
      plain: 'ONCE UPON A TIME',
      coded: '27435881512827465679378',
    },
    roundTrip: 'letters',
    found: { key: 'LIGHTNING', letters: 60 },
  },
  fractionatedmorse: {
    vector: { source: `${ACA}, "Fractionated Morse"`, key: 'ROUNDTABLE', plain: 'COME AT ONCE', coded: 'CBIILTMHVVFL' },
    roundTrip: 'letters',
    largest: { key: 'QMJXHTZEWNCUAYRKFDVOIPBSLG', letters: 250 },
    found: { key: 'LIGHTHOUSE', letters: 110 },
  },
  baconclasses: {
    // The sheet's own covers are decoded in bacon-classes.test.ts.
    vector: {
      source: `${ACA}, "Baconian", with other words chosen`,
      key: 'A-M/N-Z',
      plain: 'SUCCESS',
      coded: 'WEEKS SKIRT FALSE BEING FENCE OCEAN TELLS',
    },
    roundTrip: 'code',
    found: { key: 'ADEHJKNOQTUXY/BCFGILMPRSVWZ,26', letters: 40 },
  },
  mend: {
    vector: { source: BY_DEFINITION, key: '2+E,4-Q,5=UO', plain: 'HELLO', coded: 'HLLQU' },
    roundTrip: 'exact',
    found: { key: '61-7', letters: 60, under: 'hex' },
  },
  brainfuck: {
    vector: { source: BY_DEFINITION, plain: 'HI', coded: '>++++++++[<+++++++++>-]<.+.' },
    roundTrip: 'exact',
    found: { letters: 30 },
  },
};

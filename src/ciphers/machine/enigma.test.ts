import { expect, test } from 'vitest';
import { SIGNALS } from '../../../test/signals.js';
import { decode, encode } from '../codec.js';
import { Machine } from './machine.js';
import { readKey } from './notation.js';
import { capitalsOf } from './parts.js';
import { asProse } from './signals.js';

const under = (key, text = 'The quick brown fox. '.repeat(50)) => encode(text, { cipher: 'enigma', key });

test.each(Object.entries(SIGNALS))('reads %s', (_, { key, coded, plain }) => {
  expect(decode(coded, { cipher: 'enigma', key })).toBe(plain);
  expect(under(key, plain)).toBe(coded);
});

test.each([
  ['I II III', 'ADU', 'ADV AEW BFX BFY'],
  ['I II III', 'AEV', 'BFW BFX BFY BFZ'],
  ['I VI VII', 'ALL', 'ALM AMN BNO BNP'],
  ['Beta I VI VII', 'AAYY', 'AAYZ AAZA ABAB ABAC'],
])('the wheels %s step from %s to %s', (wheels, start, expected) => {
  const machine = new Machine(readKey({ reflector: 'B', wheels, rings: start, start }));
  const next = () => {
    machine.press(0);
    return capitalsOf(machine.showing);
  };
  expect([next(), next(), next(), next()].join(' ')).toBe(expected);
});

test('an M4 with its fourth wheel at A is an M3', () => {
  expect(under('B,Beta I VII III,ACDE,AFGH,AV')).toBe(under('B,I VII III,CDE,FGH,AV'));
  expect(under('C,Gamma I VII III,ACDE,AFGH,AV')).toBe(under('C,I VII III,CDE,FGH,AV'));
});

test.each([
  'b,ii iv v,bul,bla,av bs cg',
  'UKW-B, 2 4 5, 02 21 12, B L A, 1/22 2/19 3/7',
  'B,245,022112,02-12-01,VA-SB-GC',
  'B,II-IV-V,2 21 12,BLA,AV,BS,CG',
  'B,245,BUL,BLA,AVBSCG',
  'B; 2,4,5; 2,21,12; B,L,A; (AV) (BS) (CG)',
  'B\r\nII IV V\r\nBUL\r\nBLA\r\nAV BS CG\r\n',
  'B II IV V 02 21 12 BLA AV BS CG',
  'UKW B 245 B U L B L A AV BS CG',
  'Walzenlage: II IV V\nRingstellung: 02 21 12\nStecker: AV BS CG\nUKW: B\nSpruchschlüssel: BLA',
  'reflector=B, wheels=245, rings=BUL, start=BLA, plugs=AV BS CG',
])('%j is the same key', (key) => expect(under(key)).toBe(under('B,II IV V,BUL,BLA,AV BS CG')));

test.each([
  'B,B241,AAAV,VJNA',
  'thin B,β 2 4 1,1 1 1 22,VJNA,none',
  'UKW Bruno,beta II IV I,AAAV,VJNA,',
  'B dünn,B241,AAAV,VJNA',
  'B-thin Beta II IV I AAAV V J N A',
])('%j is the same key of an M4', (key) => expect(under(key)).toBe(under('B-thin,Beta II IV I,AAAV,VJNA')));

test.each([
  ['B,II IV II,BUL,BLA', 'the wheels of enigma have II twice'],
  ['B,II IV IX,BUL,BLA', 'each wheel of enigma must be I to VIII, Beta or Gamma, not "IX"'],
  ['B,II IV,BUL,BLA', 'the wheels of enigma must be three wheels'],
  ['B,Beta II IV,BUL,BLA', 'Beta can only be the first of four wheels'],
  ['B,I II III IV,BULA,BLAA', 'the first of four wheels of enigma must be Beta or Gamma, not I'],
  ['B,245,02 27 12,BLA', 'the rings of enigma must be'],
  ['B,245,00 01 02,BLA', 'the rings of enigma must be'],
  ['B,245,BUL,BLAA', 'enigma has 3 wheels here, but 4 places in start'],
  ['B,245,BUL,BLA,AV BA', 'join A twice, in AV and BA'],
  ['B,245,BUL,BLA,AV SS', 'join S to itself'],
  ['B,245,BUL,BLA,AV B', 'the plugs of enigma must be'],
  ['B,245,BUL,BLA,AVB SCG', 'the plugs of enigma must be'],
  ['D,245,BUL,BLA', 'the reflector of enigma must be'],
  ['B-thin,245,BUL,BLA', 'needs a fourth wheel'],
  ['A,B245,ABUL,ABLA', 'the reflector of enigma must be B or C'],
  ['B,245,BUL', 'the key of enigma has no start'],
  ['B,245,,BLA', 'the key of enigma has no rings'],
  ['B,245,B?L,BLA', 'only crack can fill in the ? in the rings'],
])('%j is refused, with its fault', (key, message) => expect(() => under(key)).toThrow(message));

test('what is not known may be marked', () => {
  expect(readKey({ wheels: 'II ? ?', rings: '?? 21 12', start: 'a?c', plugs: 'AV ?' })).toEqual({
    wheels: ['II', undefined, undefined],
    rings: [undefined, 20, 11],
    start: [0, undefined, 2],
    plugs: [[0, 21]],
    hasAllPlugs: false,
  });
});

test.each([
  ['BEOBA QTETX ANFAN GXXEN DE', 'BEOBACHTET ANFANG ENDE'],
  ['siqtxquadrat', 'sicht quadrat'],
  ['Six boxes are niqt here', 'Six boxes are nicht here'],
  ['NOSIG NSHER EATAL L', 'NOSIG NSHER EATAL L'],
])('the signal %j is %j', (signal, prose) => expect(asProse(signal)).toBe(prose));

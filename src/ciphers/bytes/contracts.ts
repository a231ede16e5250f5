import type { Contract } from '../contract.js';

const PYTHON = 'the standard library of Python 3';

function layer(source: string, plain: string, coded: string, over?: 'hex'): Contract {
  return { vector: { source, plain, coded }, roundTrip: 'exact', found: { letters: 30, ...(over && { over }) } };
}

/** Where a step writes bytes, its vector is written in the layer that it is found under. */
export const contracts: Record<string, Contract> = {
  xor: {
    vector: {
      source: 'Cryptopals, set 1, challenge 5',
      key: 'ICE',
      plain: "Burning 'em, if you ain't quick and nimble",
      coded: '0b3637272a2b2e63622c2e69692a23693a2a3c6324202d623d63343c2a26226324272765272a282b2f20',
    },
    roundTrip: 'exact',
    largest: {
      key: `0x${Array.from({ length: 64 }, (_, i) => ((i * i * 37 + i * 101 + 19) % 251).toString(16).padStart(2, '0')).join('')}`,
      letters: 640,
    },
    found: { key: '0x5a', letters: 20, over: 'hex' },
  },
  base64: layer(PYTHON, 'foobar', 'Zm9vYmFy'),
  base32: layer(PYTHON, 'foobar', 'MZXW6YTBOI======'),
  base64alt: {
    vector: {
      source: 'HackTricks, "Crypto CTFs Tricks"',
      key: 'hazz15',
      plain: 'holacaracola',
      coded: 'DmPsv8J7qrlKEoY7',
    },
    roundTrip: 'exact',
    found: { key: 'bcrypt', letters: 30 },
  },
  base32hex: layer(PYTHON, 'foobar', 'CPNMUOJ1E8======'),
  base45: layer('RFC 9285', 'Hello!!', '%69 VD92EX0'),
  dna: {
    vector: {
      source: 'A write-up of Qiwi Infosec CTF 2016',
      key: 'capitals',
      plain: 'FRIEDRICH MIESCHER',
      coded: 'GGTTCAATGGGCTTGTCAATGGTTCGCATATCCATGGGCACGGTTCGCGGCTCA',
    },
    roundTrip: 'exact',
    found: { key: 'codons', letters: 30, text: 'Meet me by the old bridge at noon' },
  },
  xorchain: {
    vector: { source: 'worked by hand', key: '0x5a', plain: 'The', coded: '0e6603' },
    roundTrip: 'exact',
    found: { key: '90,plain', letters: 30, over: 'hex' },
  },
  hex: layer(PYTHON, 'foobar', '666f6f626172'),
  binary: layer(PYTHON, 'Hi', '01001000 01101001'),
  decimal: layer(PYTHON, 'Hé', '72 233'),
  octal: layer('od -b, of GNU coreutils', 'Hi there', '110 151 040 164 150 145 162 145'),
  url: layer(PYTHON, 'El Niño?', 'El%20Ni%C3%B1o%3F'),
  xorpad: {
    vector: { source: 'worked by hand', key: '0x01a7ff', plain: 'Hi Bob\nGo', coded: '49cedf43c89d\n46c8' },
    roundTrip: 'exact',
    found: {
      key: '0x9c41e7025bd8',
      letters: 0,
      text: 'The tide is turning tonight\nMeet me by the old stone bridge\nNobody knows where the key is\nWe leave before the sun is up',
    },
  },
  integer: layer(PYTHON, 'HELLO', '310400273487'),
  base58: layer('the Internet-Draft draft-msporny-base58', 'Hello World!', '2NEpo7TZRRrLZSi2U'),
  base62: layer('the README of the PHP package Amirax\\Base62', 'Hello World!', 'T8dgcjRGkZ3aysdN'),
  base85: layer(PYTHON, 'Man is distinguished', '9jqo^BlbD-BleB1DJ+*+F(f,q'),
  base91: layer(
    'the README of pkalogiros/base91.js',
    'Hello World, remember to call your mom and tell her you love her!',
    '>OwJh>Io0Tv!mxcLdPLg`<aeKUd/[E>i;iwJR`0eLUr#O9kLpo;I9[(*FTo4|alLwrdKE<Sk<Ro4|a*L',
  ),
  uuencode: layer(PYTHON, 'Cat', '#0V%T'),
  quotedprintable: layer(PYTHON, 'süß=gut', 's=C3=BC=C3=9F=3Dgut'),
  html: layer(PYTHON, '<b>"café"', '&lt;b&gt;&quot;caf&eacute;&quot;'),
  escapes: layer(PYTHON, 'café', 'caf\\xc3\\xa9'),
  gzip: layer('gzip -n, of GNU', 'Hello', '1f8b0800000000000003f348cdc9c907008289d1f705000000', 'hex'),
  zlib: layer(PYTHON, 'Hello', '789cf348cdc9c90700058c01f5', 'hex'),
  utf16: layer(PYTHON, 'Hé😀', '4800e9003dd800de', 'hex'),
  latin1: {
    ...layer(PYTHON, 'Tür', '54fc72', 'hex'),
    roundTrip: 'letters',
    found: { letters: 22, text: 'Die Tür zum Garten ist grün', over: 'hex' },
  },
};

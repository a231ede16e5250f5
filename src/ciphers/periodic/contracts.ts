import type { Contract } from '../contract.js';

const ACA = "the American Cryptogram Association's sheet on the cipher, as the tests of the aldegonde library quote it";
const ACA_QUOTED = "the American Cryptogram Association's sheet on the cipher, as public test suites quote it";
const FORTIFICATION = { key: 'FORTIFICATION', plain: 'DEFENDTHEEASTWALLOFTHECASTLE' };

/** So many letters that repeat at no shorter period. */
function longKey(length: number, letters: string = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'): string {
  let state = 1;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return letters[state % letters.length];
  }).join('');
}

export const contracts: Record<string, Contract> = {
  vigenere: {
    vector: { source: 'the usual textbook example', key: 'LEMON', plain: 'ATTACKATDAWN', coded: 'LXFOPVEFRNHR' },
    roundTrip: 'exact',
    largest: { key: longKey(250), letters: 3000 },
    found: { key: 'LIGHTHOUSE', letters: 80 },
  },
  beaufort: {
    vector: { source: 'the usual textbook example', ...FORTIFICATION, coded: 'CKMPVCPVWPIWUJOGIUAPVWRIWUUK' },
    roundTrip: 'exact',
    largest: { key: longKey(250), letters: 3000 },
    found: { key: 'LIGHTHOUSE', letters: 120 },
  },
  autokey: {
    vector: { source: 'the usual textbook example', key: 'QUEENLY', plain: 'ATTACKATDAWN', coded: 'QNXEPVYTWTWP' },
    roundTrip: 'exact',
    largest: { key: longKey(250), letters: 3000 },
    found: { key: 'LIGHTHOUSE', letters: 120 },
  },
  gronsfeld: {
    vector: { source: 'caesarcipher.org, Gronsfeld examples', key: '314', plain: 'HELLO', coded: 'KFPOP' },
    roundTrip: 'exact',
    largest: { key: longKey(250, '0123456789'), letters: 3000 },
    found: { key: '31415', letters: 80, as: 'vigenere' },
  },
  porta: {
    vector: { source: 'a.tools, Porta Cipher', ...FORTIFICATION, coded: 'SYNNJSCVRNRLAHUTUKUCVRYRLANY' },
    roundTrip: 'exact',
    largest: { key: longKey(250), letters: 3000 },
    found: { key: 'LIGHTHOUSE', letters: 200, isUnspaced: true },
  },
  progressive: {
    vector: { source: 'catencode.com, Trithemius Cipher', key: '0,1', plain: 'HELLO', coded: 'HFNOS' },
    roundTrip: 'exact',
    largest: { key: `${longKey(16)},1`, letters: 400 },
    found: { key: '3,2', letters: 30, isUnspaced: true },
  },
  quagmire1: {
    vector: {
      source: ACA,
      key: 'SPRINGFEVER,FLOWER',
      plain: 'THEQUAGONEISAPERIODICCIPHER',
      coded: 'QPMGQRBUJUYIFDMPYAIFQYYJJJH',
    },
    roundTrip: 'exact',
    largest: { key: `LIGHTHOUSE,${longKey(40)}`, letters: 1500 },
    found: { key: 'LIGHTHOUSE,WINTER', letters: 300, isUnspaced: true },
  },
  quagmire2: {
    vector: {
      source: ACA_QUOTED,
      key: 'SPRINGFEVER,FLOWER',
      plain: 'INTHEQUAGTWOASTRAIGHTPLAIN',
      coded: 'JICICOSLYKILFVCHEBDXCCORJI',
    },
    roundTrip: 'exact',
    largest: { key: `LIGHTHOUSE,${longKey(40)}`, letters: 1500 },
    found: { key: 'LIGHTHOUSE,WINTER', letters: 300, isUnspaced: true },
  },
  quagmire3: {
    vector: {
      source: "the first passage of Jim Sanborn's sculpture Kryptos",
      key: 'KRYPTOS,PALIMPSEST',
      plain: 'BETWEENSUBTLESHADING',
      coded: 'EMUFPHZLRFAXYUSDJKZL',
    },
    roundTrip: 'exact',
    largest: { key: `LIGHTHOUSE,${longKey(40)}`, letters: 1500 },
    found: { key: 'LIGHTHOUSE,WINTER', letters: 300, isUnspaced: true },
  },
  quagmire4: {
    vector: {
      source: ACA,
      key: 'SENSORY,PERCEPTION,EXTRA',
      plain: 'THISONEEMPLOYSTHREEKEYWORDS',
      coded: 'VBMRFCYISPMPBRRHEICXRREIGDX',
    },
    roundTrip: 'exact',
    largest: { key: `GARDEN,LIGHTHOUSE,${longKey(40)}`, letters: 1500 },
    found: { key: 'GARDEN,LIGHTHOUSE,WINTER', letters: 500, isUnspaced: true },
  },
  periodic: {
    // Vigenère's LEMON, with each of its five alphabets written out.
    vector: {
      source: 'the usual textbook example of Vigenère',
      key: Array.from('LEMON', (first) =>
        'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.replace(new RegExp(`(.*)(${first}.*)`), '$2$1'),
      ).join(),
      plain: 'ATTACKATDAWN',
      coded: 'LXFOPVEFRNHR',
    },
    roundTrip: 'exact',
    found: {
      key: 'QWERTYUIOPASDFGHJKLZXCVBNM,MNBVCXZLKJHGFDSAPOIUYTREWQ,PLOKMIJNUHBYGVTFCRDXESZWAQ',
      letters: 1200,
      isUnspaced: true,
    },
  },
  depth: {
    vector: { source: 'worked by hand', key: 'LEMON', plain: 'ATTACK\nAT DAWN', coded: 'LXFOPV\nLX POJY' },
    roundTrip: 'exact',
    found: {
      key: 'HARBOUR',
      letters: 0,
      text: [
        'The tide is turning tonight and the boats are in',
        'Meet me by the old stone bridge at noon',
        'Nobody knows where the key is hidden',
        'We leave before the sun is up on Monday',
        'Bring a lantern and tell the others to wait',
        'There is a letter for you at the station',
      ].join('\n'),
    },
  },
  interrupted: {
    vector: {
      source: ACA_QUOTED,
      key: 'ORANGE,4-6-2-3-4-3-1-1-5-1-2-3-5',
      plain: 'THISCIPHERCANBEUSEDWITHANYOFTHEPERIODICS',
      coded: 'HYIFQZPUKVQRBSEIJEQKZTVOBPOSZVSGSIICUIPY',
    },
    roundTrip: 'exact',
    largest: { key: `${longKey(14)},plain E`, letters: 600 },
    found: { key: 'WINTER,plain T', letters: 160, isUnspaced: true },
  },
  nicodemus: {
    vector: { source: ACA_QUOTED, key: 'CAT', plain: 'THEEARLYBIRDGETSTHEWORM', coded: 'HAYREVGNKIXKUWMTWMUGTAH' },
    roundTrip: 'exact',
    largest: { key: longKey(20), letters: 600 },
    found: { key: 'WINTER', letters: 150, isUnspaced: true },
  },
  portax: {
    vector: { source: ACA_QUOTED, key: 'EASY', plain: 'THEEARLYBIRDGETSTHEWORMX', coded: 'NIJAMPBGQCWKHQJEUIKYMPAT' },
    roundTrip: 'letters',
    largest: { key: longKey(20), letters: 400 },
    found: { key: 'WINTER', letters: 150, isUnspaced: true },
  },
  slidefair: {
    vector: {
      source: ACA_QUOTED,
      key: 'DIGRAPH',
      plain: 'THESLIDEFAIRCANBEUSEDWITHVIGENEREVARIANTORBEAUFORT',
      coded: 'EWKMCRNUAFCXTJYQMMYYFUTIGWZPKHJMPKBSAIECKVCFMIILCI',
    },
    roundTrip: 'letters',
    largest: { key: longKey(20), letters: 400 },
    found: { key: 'WINTER', letters: 150, isUnspaced: true },
  },
  gromark: {
    vector: {
      source: ACA_QUOTED,
      key: 'ENIGMA,23452',
      plain: 'THEREAREUPTOTENSUBSTITUTESPERLETTER',
      coded: 'NFYCKBTIJCNWZYCACJNAYNLQPWWSTWPJQFL',
    },
    roundTrip: 'exact',
    largest: { key: 'QWERTYUIOPASDFGHJKLZXCVBNM,90417', letters: 400 },
    found: { key: 'WINTER,31415,framed', letters: 150, isUnspaced: true },
  },
  periodicgromark: {
    vector: {
      source: ACA_QUOTED,
      key: 'ENIGMA',
      plain: 'WINTRYSHOWERSWILLCONTINUEFORTHENEXTFEWDAYSACCORDINGTOTHEFORECAST',
      coded: 'RHNAAXNRUZBNIUARXCRTPATBRLIGDSVCIRCVOYPVRAAZZMUSREQYEVMMURGWTLUD',
    },
    roundTrip: 'exact',
    largest: { key: 'QZKEWXBMJ', letters: 400 },
    found: { key: 'WINTER', letters: 150, isUnspaced: true },
  },
};

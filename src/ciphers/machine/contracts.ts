import type { Contract } from '../contract.js';

export const contracts: Record<string, Contract> = {
  enigma: {
    vector: {
      source: 'The start of the example in the German instruction manual of 1930',
      key: 'A,II I III,24 13 22,ABL,1/13 6/9 14/22 16/19 20/21 23/26',
      plain: 'FEIND LIQEI NFANT ERIEK OLONN EBEOB AQTET',
      coded: 'GCDSE AHUGW TQGRK VLFGX UCALX VYMIG MMNMF',
    },
    roundTrip: 'exact',
    found: { key: 'B,I III II,CKP,WHF,AV BS', letters: 200, isUnspaced: true, isNamed: true },
  },
};

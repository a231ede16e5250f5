// One round of the search for a Quagmire's keyed alphabets: among the words of the dictionary, or by annealing a keyword.
import { COST_PER_BIT } from '../../kernel/search.js';
import { JOINED } from '../../model/style.js';
import { byCost, type Candidate } from '../../optimise/candidate.js';
import { climb } from '../../optimise/climb.js';
import type { Counted } from '../../stats/periods.js';
import { solveMonoalphabetic } from '../monoalphabetic.js';
import type { Guess, Problem } from '../solver.js';
import { RAREST_KEYWORD_COST } from './keyed-text.js';
import { exchanges } from './quagmire-key.js';
import { lettersSearched, QuagmireSearch, type Scoring, type Target } from './quagmire-search.js';
import { spell } from './spelling.js';
import type { Keywords } from './whole-key.js';

/** The first rounds each try a band of the dictionary, by the words' costs. The later ones anneal. */
export const BANDS: readonly number[][] = [
  [0, RAREST_KEYWORD_COST],
  [RAREST_KEYWORD_COST + 1, 254],
];
const WORDS_KEPT = 150;
/** So many of the best keywords are polished. */
export const POLISHED: number = 3;
/** The letters of a club's puzzle are fewer. */
export const SHORT_TEXT: number = 250;

// Temperatures are in bits, for 300 letters. They were set on such texts, with periods of 4 to 10, for the most keys
// found in a given time. Many short coolings did better than a few long ones.
const COOLINGS: Readonly<Record<Scoring, { steps: number; hot: number; cold: number }>> = {
  letters: { steps: 5000, hot: 4.5, cold: 2.5 },
  grams: { steps: 4000, hot: 18, cold: 10 },
};
const POLISH = { steps: 900, hot: 9, cold: 2 };
/** For a letter, by quadgrams. Prose costs about 3.3 bits, and a wrong key's text over 5. */
export const HOPEFUL_BITS: number = 4.5;
const COOLINGS_A_ROUND = 12;
export const TUNED_LETTERS: number = 300;

/** On a long text a few coolings are often enough, so they are not kept waiting for a later round. */
export function coolingsIn(round: number, letters: number): number {
  if (round >= BANDS.length) return COOLINGS_A_ROUND;
  return round === 0 && letters > 2 * TUNED_LETTERS ? COOLINGS_A_ROUND / 3 : 0;
}

export class AlphabetFinder {
  private readonly warmth: number;

  constructor(
    private readonly problem: Problem,
    private readonly counted: Counted,
    private readonly settings: { period: number; round: number },
  ) {
    this.warmth = (lettersSearched(counted.letters.length, settings.period) / TUNED_LETTERS) ** 0.6;
  }

  private open(target: Target, seed: number): QuagmireSearch {
    const { problem, counted, settings } = this;
    const spelling = spell('', counted.alphabet, JOINED, problem);
    const search = new QuagmireSearch(spelling, counted, settings.period, target, problem.hints.cribs);
    search.seed(1000 * settings.round + seed);
    return search;
  }

  private cool(
    search: QuagmireSearch,
    start: ArrayLike<number>,
    scoring: Scoring,
    { steps, hot, cold }: typeof POLISH,
  ): Candidate {
    return search.anneal(start, scoring, steps, this.warmth * hot, this.warmth * cold);
  }

  polish(target: Target, start: Uint8Array): Candidate {
    return this.mend(target, this.cool(this.open(target, 0), start, 'grams', POLISH));
  }

  private isHopeful({ cost }: { cost: number }): boolean {
    return cost <= COST_PER_BIT * HOPEFUL_BITS * lettersSearched(this.counted.letters.length, this.settings.period);
  }

  /** An alphabet with two letters exchanged nearly reads the text, and yet its keyword can be many moves from the right one. */
  private mend(target: Target, found: Candidate): Candidate {
    const { alphabet } = this.counted;
    if (target.side === 'blind' || !this.isHopeful(found)) return found;
    const search = this.open(target, 0);
    const [best] = climb({ ...found, bits: found.cost }, ({ key }) =>
      exchanges(key, alphabet)
        .map((each) => search.weigh(each))
        .map((each) => ({ ...each, bits: each.cost })),
    );
    return best;
  }

  /** A word that is nearly right is mended, and one that is right is kept beside what became of it. */
  private fromWords(target: Target, [commonest, rarest]: number[]): Candidate[] {
    const search = this.open(target, 0);
    const words = search.dictionarySearch(commonest, rarest, WORDS_KEPT).map((key) => search.weigh(key));
    const best = words.sort(byCost).slice(0, POLISHED);
    return [...best, ...best.map(({ key }) => this.cool(search, key, 'grams', POLISH))];
  }

  /** Best first. */
  *find(
    target: Target,
    round: number = this.settings.round,
    coolings: number = coolingsIn(round, this.counted.letters.length),
  ): Generator<Guess[], Candidate[]> {
    const found = round < BANDS.length ? this.fromWords(target, BANDS[round]) : [];
    for (let cooling = 0; cooling < coolings; cooling++) {
      const search = this.open(target, cooling);
      // Where the cipher alphabet is known, the slides are soon right, and then quadgrams lead the way.
      // On a short text, frequencies alone do not repay a long cipher keyword.
      const isShort = this.counted.letters.length < SHORT_TEXT;
      const scoring = target.side === 'plain' || (target.side === 'cipher' && isShort) ? 'grams' : 'letters';
      found.push(this.cool(search, this.cool(search, [], scoring, COOLINGS[scoring]).key, 'grams', POLISH));
      yield [];
    }
    return found.sort(byCost).map((each, rank) => (rank === 0 ? this.mend(target, each) : each));
  }

  /** The plain alphabet in any order, as a cryptogram gives it. */
  private plainUnder(cipher: Uint8Array): Uint8Array {
    const symbols = this.open({ side: 'blind' }, 0).aligned(cipher);
    const letters = String.fromCodePoint(...this.counted.alphabet.lower);
    return solveMonoalphabetic(symbols, { language: this.problem.language, letters, seed: 1, effort: 0.2 })[0].key;
  }

  /** The cipher alphabet is the one that makes the columns agree, whatever the plain one is. */
  *findBoth(): Generator<Guess[], Keywords[]> {
    const [cipher] = yield* this.find({ side: 'blind' });
    if (cipher === undefined) return [];
    yield [];
    const target: Target = { side: 'plain', other: cipher.key };
    const plains = [...(yield* this.find(target, 0, 0)), ...(yield* this.find(target, BANDS.length, 4))].sort(byCost);
    const mended = this.polish({ side: 'cipher', other: plains[0].key }, cipher.key).key;
    const plain = this.polish({ side: 'plain', other: mended }, plains[0].key).key;
    // The plain alphabet may be no keyword's, as when a shift or an Atbash lies under the cipher.
    const shuffled = this.plainUnder(mended);
    const last = this.polish({ side: 'cipher', other: shuffled }, mended).key;
    return [
      [plains[0].key, cipher.key],
      [plain, mended],
      [this.plainUnder(last), last],
    ];
  }
}

// Vigenère over an alphabet with digits, a space or signs. To the keyword's search each of those is a break between words, with
// a price of its own, as an accent has.
import { COST_PER_BIT } from '../../kernel/search.js';
import { capitalsAt } from '../../keys/letters.js';
import type { Language } from '../../model/language.js';
import { LATIN } from '../../model/letters.js';
import { stylesOf, WORDS } from '../../model/style.js';
import { least, range, upTo } from '../../numbers.js';
import { PERIODIC_PRICES, periodBits, WIDE_ALPHABET_BITS } from '../../prices/periodic.js';
import { CLEAR_PERIOD_BITS, type Counted, countingsOf, unevenness } from '../../stats/periods.js';
import { type Alphabet, resolveAlphabet } from '../../text/alphabet.js';
import { characterBits, WIDE_LENGTH, wideAlphabetsFor, wideSavings, withLayout } from '../shift/wide-alphabets.js';
import type { Problem, Solver } from '../solver.js';
import { fitOfColumns, MAX_PERIOD } from './by-period.js';
import { type Layout, searchKeywords } from './keyword-search.js';
import { spell } from './spelling.js';
import { shapeBits, shortest, spellingOf, type Tableau } from './tableaux.js';

/** In characters for each letter of the key: the fewest that are searched, and the most that are needed to show a period. */
const DEPTHS = { least: 4, fitted: 24 };
const TRIED = 3;
const LEAST_ODDS = -6;
const MARGIN_BITS = 12;

interface Candidate {
  alphabet: string;
  counting: Counted['counting'];
  period: number;
  odds: number;
}

function wideTableau(alphabet: Alphabet): Tableau {
  const { size } = alphabet;
  const wheel = upTo(2 * size).map((cell) => (2 * size - cell) % size);
  return {
    cipher: 'vigenere',
    alphabet,
    values: size,
    lay: ({ letters }) => ({ wheel, cells: letters.map((letter) => (size - letter) % size) }),
    guessOf(whole, counted, language) {
      const word = capitalsAt(shortest(whole), alphabet);
      const { bits, keyword } = /^(?:[A-Z]+|[A-Z]?[a-z]+)$/.test(word)
        ? spellingOf(word, alphabet, language)
        : { bits: PERIODIC_PRICES.keywordKind + word.length * Math.log2(size), keyword: undefined };
      const key = counted.counting === 'letters' ? word : `${word},${counted.counting}`;
      return { key, alphabet, bits: shapeBits(counted, word.length) + bits, keyword };
    },
  };
}

/** The odds of each period, against random characters and against one alphabet for the whole text. */
function periodOdds(counted: Counted, language: Language): { period: number; odds: number }[] {
  const { alphabet, letters, positions } = counted;
  const { size } = alphabet;
  const savings = wideSavings(language, alphabet);
  const ratios = Float64Array.from(upTo(2 * size), (cell) => 2 ** savings[(2 * size - cell) % size]);
  const single = Math.max(0, unevenness(counted, 1));
  return range(2, Math.min(MAX_PERIOD, letters.length / DEPTHS.least)).map((period) => {
    const [odds, length] = [new Float64Array(period * size).fill(1), Math.min(letters.length, DEPTHS.fitted * period)];
    for (let at = 0; at < length; at++) {
      const [column, cell] = [size * (positions[at] % period), size - letters[at]];
      for (let by = 0; by < size; by++) odds[column + by] *= ratios[cell + by];
    }
    return { period, odds: (fitOfColumns(odds, size) * letters.length) / length - single - periodBits(period) };
  });
}

function candidatesOver(alphabet: Alphabet, { measures, language, keyLength }: Problem): Candidate[] {
  if (alphabet.name.endsWith('+space') && !measures.text.includes(' ')) return [];
  // A space that is in the alphabet moves the key on anyway.
  return countingsOf(measures.text.slice(0, WIDE_LENGTH), alphabet)
    .slice(0, alphabet.letters.includes(' ') ? 1 : 2)
    .flatMap((counted) =>
      periodOdds(counted, language)
        .filter(({ period }) => period === (keyLength ?? period))
        .map((each) => ({ ...each, alphabet: alphabet.name, counting: counted.counting })),
    );
}

function layoutsAt({ alphabet: name, counting, period }: Candidate, problem: Problem): Layout[] {
  const [{ head, hints }, alphabet] = [problem, resolveAlphabet(name)];
  const inLetters = head.replace(/[!-~]/g, (character) =>
    alphabet.indexOf(character.charCodeAt(0)) < 0 ? character : 'x',
  );
  const style = alphabet.letters.includes(' ') ? WORDS : stylesOf(inLetters)[0];
  const accents = Uint8Array.from(alphabet.lower, (code) => COST_PER_BIT * characterBits(code, alphabet));
  const spelling = { ...spell(head, alphabet, style, problem), accents };
  const alphabetBits = hints.alphabet === undefined ? WIDE_ALPHABET_BITS : 0;
  return countingsOf(head, alphabet)
    .filter((counted) => counted.counting === counting)
    .map((counted) => ({ spelling, tableau: wideTableau(alphabet), counted, period, alphabetBits }));
}

export const wideVigenereSolver: Solver<Candidate[]> = {
  name: 'vigenere over more than letters',
  ciphers: ['vigenere'],
  method: 'heuristic',
  reads: 'symbols',
  // The two agree wherever a shift does not pass Z.
  imitates: ['vigenere'],
  // So do two wide alphabets, and so all are searched in one attempt.
  plan(problem) {
    if (!problem.isThorough || problem.language.script !== LATIN) return [];
    const settings = wideAlphabetsFor(problem).flatMap((alphabet) =>
      least(candidatesOver(alphabet, problem), ({ odds }) => -odds, TRIED).filter(
        ({ odds }, _, [best]) => odds > best.odds - MARGIN_BITS && (problem.isNamed || best.odds > LEAST_ODDS),
      ),
    );
    if (settings.length === 0) return [];
    const best = Math.max(...settings.map(({ odds }) => odds));
    const surprise = WIDE_ALPHABET_BITS + Math.min(-LEAST_ODDS, Math.max(-2 * CLEAR_PERIOD_BITS, -best));
    return [{ surprise, work: 5 * settings.length, settings }];
  },
  *run(problem, candidates) {
    for (const candidate of candidates) yield* searchKeywords(layoutsAt(candidate, problem), withLayout(problem));
    return undefined;
  },
};

// `npm run fit:suspects -- CORPORA CACHE [ROUNDS]` writes src/solvers/order/misses.ts, and measures the odds that it gives.
// It searches one text of each kind in each round. CACHE keeps the outcomes, and is valid until the search changes.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { countsOf, least, range, upTo } from '../src/numbers.js';
import { crack } from '../src/search/crack.js';
import { settingsOf } from '../src/search/options.js';
import { ciphertextOf } from '../src/solvers/ciphertext.js';
import { formOf } from '../src/solvers/order/form.js';
import { isChain, type Misses, missChance, suspectsOf } from '../src/solvers/order/suspects.js';
import { Excerpts } from '../src/solvers/sample.js';
import { KINDS } from './order-cases.js';
import { casesFrom, SOURCES } from './suspect-cases.js';

/** Texts of each kind whose form is counted. They come after any that is searched. */
const FORMS = { count: 400, firstRound: 1000 };
/** In bits of length: how far a kind's half is expected to lie from that of all kinds together. */
const SPREAD = 1.5;
const FOLDS = 4;

const [corpora, cache, rounds = '14'] = process.argv.slice(2);
if (cache === undefined) throw new Error('usage: npm run fit:suspects -- CORPORA CACHE [ROUNDS]');
const caseOf = casesFrom(corpora);
const settings = settingsOf({});

const stored = existsSync(cache) ? readFileSync(cache, 'utf8').trim().split('\n') : [];
const known: { source: number; round: number; isUnsolved: boolean }[] = stored.map((line) => JSON.parse(line));
const cases = upTo(Number(rounds)).flatMap((round) =>
  SOURCES.map(({ isNoise }, source) => {
    const text = caseOf(source, round);
    let isUnsolved = isNoise || known.find((each) => each.source === source && each.round === round)?.isUnsolved;
    if (isUnsolved === undefined) {
      isUnsolved = crack(text, { timeout: 0, top: 1 }).status === 'unsolved';
      appendFileSync(cache, `${JSON.stringify({ source, round, isUnsolved })}\n`);
    }
    return { source, round, text: text.replace(/\s/g, ''), pasted: text, isUnsolved };
  }),
);
type Cases = typeof cases;

const formWeights = new Map<string, Record<string, number>>();
for (const [source, { kind, weight }] of SOURCES.entries()) {
  if (typeof kind === 'number') continue;
  const forms = formWeights.get(kind) ?? {};
  for (const [form, count] of countsOf(upTo(FORMS.count).map((i) => formOf(caseOf(source, FORMS.firstRound + i)))))
    if (form !== undefined) forms[form] = Number(((forms[form] ?? 0) + (weight * count) / FORMS.count).toFixed(3));
  formWeights.set(kind, forms);
}

/** By least log loss, with each kind drawn towards all of them. */
function fitted(all: Cases): Misses {
  const searched = all.filter(({ source }) => !SOURCES[source].isNoise);
  const halves = range(0, 56).map((quarters) => quarters / 4);
  const fits = [1, 1.5, 2, 3].flatMap((slope) =>
    [0.02, 0.05, 0.1].map((floor) => {
      const lossOf = (some: Cases, half: number): number =>
        some.reduce((sum, { text, isUnsolved }) => {
          const chance = missChance({ slope, floor }, half, text);
          return sum - Math.log(isUnsolved ? chance : 1 - chance);
        }, 0);
      const [usual] = least(halves, (half) => lossOf(searched, half), 1);
      let loss = 0;
      const bySource = SOURCES.map((_, source) => {
        const own = searched.filter((each) => each.source === source);
        const costOf = (half: number): number => lossOf(own, half) + ((half - usual) / SPREAD) ** 2 / 2;
        const [half] = least(halves, costOf, 1);
        loss += costOf(half);
        return half;
      });
      return { slope, floor, bySource, loss };
    }),
  );
  const [{ slope, floor, bySource }] = least(fits, ({ loss }) => loss, 1);
  const others = [...formWeights].map(([kind, forms]) => [
    kind,
    { half: bySource[SOURCES.findIndex((source) => source.kind === kind)], forms },
  ]);
  return { kinds: bySource.slice(0, KINDS.length), others: Object.fromEntries(others), slope, floor };
}

function truthOf(source: number): string {
  const { kind } = SOURCES[source];
  if (typeof kind === 'string') return kind;
  const [name] = KINDS[kind].solvers;
  if (isChain(name)) return 'two';
  return settings.registry.solvers.find((solver) => solver.name === name)?.ciphers[0] ?? 'none';
}

// Each unsolved text is judged by a fit that has not seen it.
const judged = upTo(FOLDS).flatMap((fold) => {
  const misses = fitted(cases.filter(({ round }) => round % FOLDS !== fold));
  return cases
    .filter(({ round, isUnsolved }) => round % FOLDS === fold && isUnsolved)
    .flatMap(({ source, pasted }) => {
      const suspects = suspectsOf(ciphertextOf(new Excerpts(pasted)), settings, misses, () => true);
      const three = least([...(suspects?.single ?? [])], ([, chance]) => -chance, 3);
      return suspects
        ? [{ three, two: suspects.twoCiphers, truth: truthOf(source), weight: SOURCES[source].weight }]
        : [];
    });
});

type Claim = { weight: number; chance: number; isTrue: boolean };
function report(name: string, claims: Claim[]): void {
  const total = claims.reduce((sum, { weight }) => sum + weight, 0);
  const share = (of: (claim: Claim) => number): string =>
    `${((100 * claims.reduce((sum, claim) => sum + claim.weight * of(claim), 0)) / total).toFixed(0)}%`;
  const alike = `${((100 * claims.filter(({ isTrue }) => isTrue).length) / claims.length).toFixed(0)}%`;
  console.log(
    `| ${name} | ${claims.length} | ${share(({ chance }) => chance)} | ${share(({ isTrue }) => Number(isTrue))} | ${alike} |`,
  );
}
const amongThree = ({ three, truth, weight }: (typeof judged)[number]): Claim => ({
  weight,
  chance: three.reduce((sum, [, chance]) => sum + chance, 0),
  isTrue: three.some(([cipher]) => cipher === truth),
});
console.log('| claim | count | odds given | true | true, all kinds alike |\n|---|---|---|---|---|');
report('it is one of the three', judged.map(amongThree));
report('the same, if it is one cipher', judged.filter(({ truth }) => !['two', 'none'].includes(truth)).map(amongThree));
report(
  'it is two ciphers',
  judged.map(({ two, truth, weight }) => ({ weight, chance: two, isTrue: truth === 'two' })),
);
const claims = judged.flatMap(({ three, truth, weight }) =>
  three.map(([cipher, chance]) => ({ weight, chance, isTrue: cipher === truth })),
);
for (const [from, to] of [
  [0, 10],
  [10, 25],
  [25, 50],
  [50, 100],
])
  report(
    `a cipher at ${from} to ${to}%`,
    claims.filter(({ chance }) => 100 * chance > from && 100 * chance <= to),
  );

writeFileSync(
  new URL('../src/solvers/order/misses.ts', import.meta.url),
  `// Written by \`npm run fit:suspects\`; do not edit.
import type { Misses } from './suspects.js';

export const MISSES: Misses = ${JSON.stringify(fitted(cases))};
`,
);

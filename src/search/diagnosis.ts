// Why a text is not solved. It says only what is known, and gives a lead.

import { fileTypeOf } from '../ciphers/bytes/file-types.js';
import { asBytes } from '../ciphers/value.js';
import { languages as builtIn } from '../languages/catalogue.js';
import { lettersIn } from '../solvers/ciphertext.js';
import { openings } from '../solvers/layers.js';
import { describeAppearance } from './appearance.js';
import { doubtAbout } from './doubts.js';
import { MAX_STEPS, type Node } from './node.js';
import type { Ranked } from './ranking.js';
import type { Search } from './search.js';
import type { Diagnosis, Status } from './types.js';
import { whyUnmet } from './unmet.js';

const TOO_SHORT = 12;
/** A decoding is taken for real if it explains the input this much better than the input's own form does. */
const REAL_DECODING_BITS = 10;

/** The share that a reading saves of what typical text does, from which some of its words can be made out. */
const PARTLY_READABLE = 0.15;

const AT_LAST_STEP = `It is still encoded after ${MAX_STEPS} steps, the limit of a chain: crack what they give.`;

const THIN_COLUMNS =
  'The messages share one key, of which some columns are not certain. More messages, or a crib, would settle them.';

function chainOf({ steps }: Node): string {
  return steps.map(({ cipher }) => cipher).join(', then ');
}

/** The decodings that no key or long shot leads to. */
function plainDecodings({ tree: { nodes } }: Search): Node[] {
  return [...nodes.values()].filter(({ isPlainlyDecoded }) => isPlainlyDecoded);
}

/** Also the start of one, which is too short to end the search. */
function fileIn(search: Search): Search['tree']['file'] {
  const starts = plainDecodings(search).flatMap((node) => {
    const type = node.isText ? undefined : fileTypeOf(asBytes(node.value.slice(0, 64)));
    return type === undefined ? [] : [{ node, type }];
  });
  return search.tree.file ?? starts.at(-1);
}

/** What the caller's options kept from being tried. */
function leadsFromOptions({ root, settings: { ciphers, judge, hints } }: Search): string[] {
  const leads: string[] = [];
  const isLeftOut = (name: string): boolean => ciphers?.has(name) === false;
  const [opening] =
    ciphers === undefined || hints.pins
      ? []
      : openings(root.catalogue, root.isText ? root.head : root.value, isLeftOut);
  if (opening !== undefined) leads.push(`It decodes as ${opening.cipher}, but that layer was not among those named.`);
  const names = judge.languages.map(({ header }) => header.name);
  if (names.length < builtIn.length && names.length <= 3 && lettersIn(root.ciphertexts[0]) >= TOO_SHORT)
    leads.push(`Only ${names.join(' and ')} ${names.length > 1 ? 'are' : 'is'} loaded.`);
  return leads;
}

function whyAmbiguous({ ranking, settings }: Search, { hypothesis, isData }: Ranked): string {
  if (settings.hints.pins !== undefined) return 'This is the likeliest reading that agrees with your pins.';
  if (hypothesis.columns !== undefined) return hypothesis.doubt ?? THIN_COLUMNS;
  if (ranking.isLeaderOutdone)
    return 'A slightly different key reads better, but goes against what is given: check the crib or the key for a slip.';
  if (isData && hypothesis.node.steps.length >= MAX_STEPS) return AT_LAST_STEP;
  if (isData) return 'It decodes cleanly, but not to prose: perhaps a code, a key or a further cipher.';
  const letters = hypothesis.excerpt.match(/\p{L}/gu)?.length ?? 0;
  const shortness = `It is too short to be sure of: ${letters} letter${letters === 1 ? '' : 's'}.`;
  return (
    doubtAbout(hypothesis) ??
    (letters < TOO_SHORT ? shortness : 'More than one reading fits. More text, or a crib, would settle it.')
  );
}

/** The text under the layers that come off cleanly, if any do. */
function innermostOf(search: Search): Node | undefined {
  return plainDecodings(search)
    .filter((node) => node.isText && node.noiseBits < search.root.noiseBits - REAL_DECODING_BITS)
    .sort((a, b) => a.noiseBits - b.noiseBits)[0];
}

/** A long key makes words of any text, so a guess must also have paid for its key. */
function guessOf({ ranking }: Search): Diagnosis['guess'] {
  const { leader } = ranking;
  if (leader === undefined || leader.verdict.saved < PARTLY_READABLE * leader.verdict.typicalSaving) return undefined;
  const steps = [...leader.node.steps, ...leader.steps].map((step) => ({ ...step }));
  return steps.length > 0 && ranking.readsAsWellAs(PARTLY_READABLE) ? { text: leader.excerpt, steps } : undefined;
}

function whyUnsolved(search: Search, best: Ranked | undefined, innermost: Node | undefined): string {
  const { root, settings } = search;
  const unmet = whyUnmet(search);
  if (unmet !== undefined) return unmet;
  if (best?.hypothesis.isRuledOut) return 'No reading agrees with the pins.';
  if (innermost !== undefined && innermost.steps.length >= MAX_STEPS) return AT_LAST_STEP;
  const form = describeAppearance(innermost ?? root, settings.judge);
  return innermost ? `It decodes as ${chainOf(innermost)}, but not to prose. ${form}` : form;
}

function unsolvedDiagnosis(search: Search, best: Ranked | undefined): Omit<Diagnosis, 'tried'> {
  const [innermost, guess] = [innermostOf(search), guessOf(search)];
  const leads = search.leadsOn(innermost ?? search.root);
  const suggested = leads.map(({ cipher }) => cipher).filter((cipher) => !search.tried.has(cipher));
  const sentences = [whyUnsolved(search, best, innermost), ...leads.map(({ sentence }) => sentence)];
  return {
    looksLike: [...sentences, ...leadsFromOptions(search)].join(' '),
    ...(innermost && { layers: innermost.steps.map((step) => ({ ...step })) }),
    ...(suggested.length > 0 && { suggested }),
    ...(guess && { guess }),
  };
}

export function diagnose(search: Search, best: Ranked | undefined, status: Status): Diagnosis {
  const tried = /\S/.test(search.root.text) || !search.root.isText ? [...search.tried] : [];
  if (best !== undefined && status === 'ambiguous') return { tried, looksLike: whyAmbiguous(search, best) };
  const file = fileIn(search);
  if (file === undefined) return { tried, ...unsolvedDiagnosis(search, best) };
  const { node, type } = file;
  const looksLike =
    node === search.root ? `It is ${type}.` : `Under ${chainOf(node)} it is ${type}, whose bytes decode gives.`;
  return { tried, looksLike, file: { type, steps: [...node.steps] } };
}

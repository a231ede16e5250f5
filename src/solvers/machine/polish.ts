// Many keys read nearly alike: a ring that is one place off spoils a letter here and there, or only the end, and a plug between
// rare letters hardly shows. So the words choose among a good key's neighbours, and the close ones are kept as its rivals.
import { enigma } from '../../ciphers/machine/enigma.js';
import { type EnigmaKey, Machine } from '../../ciphers/machine/machine.js';
import { NOTHING_KNOWN, type PartialKey } from '../../ciphers/machine/notation.js';
import { LETTERS } from '../../ciphers/machine/parts.js';
import { asProse } from '../../ciphers/machine/signals.js';
import { lettersOf } from '../../ciphers/periodic/in-place.js';
import type { Verdict } from '../../model/judge.js';
import { byBits } from '../../numbers.js';
import { byCost } from '../../optimise/candidate.js';
import { RIVALS } from '../../prices.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { holdsCribs } from '../crib.js';
import type { Guess, Problem } from '../solver.js';
import { type Candidate, plugboardOf, replugged, restepped } from './candidates.js';
import { plugsBits } from './key-price.js';
import { cheapestSetting, type Pausing, refined } from './pass.js';
import { PLUG_BITS, type Rig } from './rig.js';
import { allowedBy, keyOf, notchesOf, unpacked } from './settings.js';
import { stretchesOf } from './signal-model.js';

/** A key is polished if its trigrams leave it no further than this from paying for itself: the words save more. */
const REACH = { bits: 10, letter: 0.3 };
/** Neighbours that are this close by trigrams are weighed, up to so many readings. */
const NEIGHBOURS = { bits: 30, readings: 16 };
const MOST_MOVES = 6;
const MOST_GUESSES = 8;
const SETTINGS_A_PAUSE = 1000;
/**
 * In bits: how far a reading falls behind for lacking a crib, how much better one must be to cast doubt on a given part, and how
 * much likelier a stretch must be as random letters to count as unread.
 */
const MARGINS = { crib: 30, doubt: 20, unread: 24 };
/** A reading that saves this share of what prose does needs no word from its solver. */
const FLUENT = 0.72;
const HALTING = 'It reads haltingly, as a signal full of names and abbreviations does, so a plug may be wrong.';

interface Reading {
  text: string;
  /** The share that it saves of what typical prose saves. */
  fluency: number;
  candidate: Candidate;
  guess: Guess;
  bits: number;
}

const written = (key: EnigmaKey): Guess['key'] => enigma.format.print(key, resolveAlphabet());

export class Polisher {
  private readonly length: number;
  private readonly readings: Map<string, Reading> = new Map();

  /** `wheelsBits` is the price of all but the plugs. */
  constructor(
    private readonly rig: Rig,
    private readonly problem: Problem,
    private readonly known: PartialKey,
    private readonly wheelsBits: number,
  ) {
    this.length = rig.message.text.length;
  }

  private keyOf({ setting, board }: Candidate, known: PartialKey = this.known): EnigmaKey {
    return keyOf(this.rig.scrambler, unpacked(setting), board, known);
  }

  private rated(setting: number, board: Uint8Array): Candidate {
    return { setting, board, cost: this.rig.bitsOf(board, setting, this.length) };
  }

  /** Those that are close to the best of them, best first. It is among them itself. */
  private *neighboursOf({ setting, board }: Candidate): Pausing<Candidate[]> {
    const { settled } = plugboardOf(this.known);
    const all = replugged({ board, settled }).map((other) => this.rated(setting, other));
    for (const other of restepped(setting, allowedBy(this.known), 'both'))
      if (all.push(this.rated(other, board)) % SETTINGS_A_PAUSE === 0) yield [];
    const least = all.reduce((best, { cost }) => Math.min(best, cost), Number.POSITIVE_INFINITY);
    return all.filter(({ cost }) => cost <= least + NEIGHBOURS.bits).sort(byCost);
  }

  /** As prose or as a signal, whichever reads better. */
  private verdictOn(text: string): Verdict {
    const { judge, hints } = this.problem;
    const prose = asProse(text);
    const lacksCrib = hints.cribs.length > 0 && !holdsCribs(text, hints.cribs) && !holdsCribs(prose, hints.cribs);
    const [best] = [...new Set([text, prose])].map((each) => judge.weigh(each)).sort(byBits);
    return lacksCrib ? { ...best, bits: best.bits + MARGINS.crib } : best;
  }

  /** Keys that give one text share its chance. The plainest stands for them: few plugs, no double step at once, and low rings. */
  private weigh(text: string, twins: readonly Candidate[]): void {
    const orderOf = ({ plugs, wheels, start, rings }: EnigmaKey): number => {
      const isAtNotch = notchesOf(wheels[wheels.length - 2]).includes(start[start.length - 2]);
      return rings.reduce((order, ring) => LETTERS * order + ring, 2 * plugs.length + Number(isAtNotch));
    };
    const keyed = twins.map((candidate) => ({ candidate, key: this.keyOf(candidate) }));
    const [{ candidate, key }] = keyed.sort((a, b) => orderOf(a.key) - orderOf(b.key));
    const chance = keyed.reduce((sum, twin) => sum + 2 ** -plugsBits(twin.key.plugs.length, this.known), 0);
    const keyBits = this.wheelsBits - Math.log2(chance);
    const guess = { key: written(key), bits: Math.max(0, keyBits) };
    const verdict = this.verdictOn(text);
    const fluency = verdict.saved / verdict.typicalSaving;
    this.readings.set(text, { text, candidate, guess, fluency, bits: keyBits + verdict.bits });
  }

  private *weighAround(centre: Candidate): Pausing<void> {
    const byText = new Map<string, Candidate[]>();
    for (const neighbour of yield* this.neighboursOf(centre)) {
      const text = this.problem.preview({ key: written(this.keyOf(neighbour)), bits: 0 });
      if (!byText.has(text) && byText.size === NEIGHBOURS.readings) break;
      byText.set(text, [...(byText.get(text) ?? []), neighbour]);
    }
    for (const [text, twins] of byText) {
      if (!this.readings.has(text) || twins.some(({ cost }) => cost === centre.cost)) this.weigh(text, twins);
      yield [];
    }
  }

  /** A given ring or plug that is wrong can leave most of the text readable. */
  private doubtAbout({ setting, board }: Candidate): string | undefined {
    const { rig, length } = this;
    const free = allowedBy(NOTHING_KNOWN);
    const mended = refined(rig, { setting, board, cost: rig.bitsOf(board, setting) }, 0, free, 0);
    const others = restepped(mended.setting, free, 'left');
    const best = cheapestSetting(rig, this.rated(mended.setting, mended.board), others, length);
    if (best.cost > this.rated(setting, board).cost - MARGINS.doubt) return undefined;
    return `A part of the key that was given may be wrong: it reads better with ${written(this.keyOf(best, NOTHING_KNOWN))}.`;
  }

  /** Whether its trigrams come near to paying for its key, in all of the text or in a stretch before a letter was lost. */
  isPromising(candidate: Candidate): boolean {
    const { rig, known } = this;
    const key = this.keyOf(candidate);
    const keyBits = this.wheelsBits + plugsBits(key.plugs.length, known);
    const saved = Math.log2(LETTERS) * rig.length - candidate.cost + PLUG_BITS * key.plugs.length;
    if (saved + REACH.bits + REACH.letter * rig.length > keyBits) return true;
    const machine = new Machine(key);
    const plain = rig.message.text.map((letter) => machine.press(letter));
    return stretchesOf(plain, rig.message.model).best > keyBits + REACH.bits;
  }

  *polish(start: Candidate): Pausing<Guess[]> {
    const sorted = (): Reading[] => [...this.readings.values()].sort(byBits);
    const centres = new Set<number>();
    let centre = this.rated(start.setting, start.board);
    while (!centres.has(centre.cost) && centres.size < MOST_MOVES) {
      centres.add(centre.cost);
      yield* this.weighAround(centre);
      centre = sorted()[0].candidate;
    }
    const { text, fluency } = sorted()[0];
    const isConclusive =
      fluency < FLUENT && stretchesOf(lettersOf(text), this.rig.message.model).worst < MARGINS.unread;
    const doubt =
      (this.problem.hints.key && this.doubtAbout(centre)) ??
      (isConclusive && fluency < RIVALS.leastFluency.fitted ? HALTING : undefined);
    return sorted()
      .slice(0, MOST_GUESSES)
      .map(({ guess }) => ({ ...guess, doubt, isConclusive }));
  }
}

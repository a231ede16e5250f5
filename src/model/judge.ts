import { LANES } from '../kernel/search.js';
import { byBits } from '../numbers.js';
import { SECOND_SCRIPT_NOISE_BITS } from '../prices.js';
import { takeOutAddresses } from './addresses.js';
import { takeOutCodes } from './codes.js';
import { takeOutCoordinates } from './coordinates.js';
import { takeOutFlags } from './flags.js';
import type { Language } from './language.js';
import { composed, LATIN } from './letters.js';
import { charge } from './meter.js';
import { randomLettersBits } from './noise.js';
import { profileOf, type ScriptProfile } from './profile.js';
import { Screen } from './screen.js';
import { type Style, spacelessStyleOf, stylesOf, WORDS } from './style.js';

/** How well a text reads. */
export interface Verdict {
  /** −log₂ of the text's probability: its layout, its words, and the naming of its language. */
  bits: number;
  /** That of the main script. Null when there are no letters that any pack knows. */
  language: Language | null;
  style: Style;
  /** The bits saved over random letters, and what typical text of that length saves. */
  saved: number;
  typicalSaving: number;
}

/** A language is tried on its words if its trigrams come this close to the best. */
const SHORTLIST_BITS = 7;
const SHORTLIST_BITS_PER_LETTER = 0.12;
const SHORTLIST_SIZE = 5;
/** The most that words take off the cost by trigrams. */
export const WORDS_GAIN_BITS_PER_LETTER: number = 1.4;

export function addBits(a: number, b: number): number {
  const least = Math.min(a, b);
  return least === Number.POSITIVE_INFINITY ? least : least - Math.log2(1 + 2 ** -Math.abs(a - b));
}

/** Puts any text on the one scale, in the best of a set of languages. */
export class Judge {
  /** Likeliest first. */
  readonly languages: readonly Language[];
  readonly screens: Screen[] = [];
  private readonly byScript: Map<string, Language[]> = new Map();
  private readonly priorBits: Map<Language, number> = new Map();

  /** `weights` say how likely each language is beforehand, among those of its script. */
  constructor(weights: ReadonlyMap<Language, number>) {
    const weightOf = (language: Language): number => weights.get(language) as number;
    this.languages = [...weights.keys()].sort((a, b) => weightOf(b) - weightOf(a));
    for (const language of this.languages)
      this.byScript.set(language.script, [...this.languagesIn(language.script), language]);
    for (const language of this.languages) {
      const total = this.languagesIn(language.script).reduce((sum, peer) => sum + weightOf(peer), 0);
      this.priorBits.set(language, Math.log2(total / weightOf(language)));
    }
    for (const symbols of new Set(this.languages.map(({ header }) => header.symbols))) {
      const alike = this.languages.filter(({ header }) => header.symbols === symbols);
      for (let start = 0; start < alike.length; start += LANES) {
        const group = alike.slice(start, start + LANES);
        this.screens.push(
          new Screen(
            group,
            group.map((language) => this.priorOf(language)),
          ),
        );
      }
    }
  }

  priorOf(language: Language): number {
    return this.priorBits.get(language) as number;
  }

  languagesIn(script: string): Language[] {
    return this.byScript.get(script) ?? [];
  }

  screenOf(language: Language): Screen {
    return this.screens.find((screen) => screen.languages.includes(language)) as Screen;
  }

  /** Each language of a script, by trigrams, in the style that suits it. */
  private rate(text: string, script: string, styles: readonly Style[]): { language: Language; bits: number }[] {
    const ratings: { language: Language; bits: number }[] = [];
    for (const screen of this.screens) {
      if (screen.languages[0].script !== script) continue;
      const least = styles
        .map((style) => screen.rate(text, style))
        .reduce((a, b) => a.map((bits, lane) => Math.min(bits, b[lane])));
      for (let lane = 0; lane < least.length; lane++)
        ratings.push({ language: screen.languages[lane], bits: least[lane] });
    }
    return ratings;
  }

  /** A quick estimate of `weigh`, by trigrams alone. */
  roughBits(anyText: string): number {
    const text = composed(anyText);
    const addresses = takeOutAddresses(text);
    if (addresses !== undefined) return addresses.bits + this.roughBits(addresses.rest);
    const flags = takeOutFlags(text, this.flagLanguage());
    return Math.min(
      this.roughProseBits(text),
      flags ? flags.bits + this.roughProseBits(flags.rest) : Number.POSITIVE_INFINITY,
    );
  }

  private roughProseBits(text: string): number {
    charge('roughWeighing', text.length);
    const { layoutBits, scripts } = profileOf(text);
    const styles = stylesOf(text);
    let bits = layoutBits;
    for (const script of scripts) {
      const ratings = this.rate(text, script.script, styles);
      bits += ratings.length > 0 ? Math.min(...ratings.map((each) => each.bits)) : randomLettersBits(script, [WORDS]);
    }
    return bits;
  }

  private shortlist(text: string, script: ScriptProfile, styles: readonly Style[], ceiling: number): Language[] {
    const candidates = this.languagesIn(script.script);
    if (candidates.length < 2) return candidates;
    const ratings = this.rate(text, script.script, styles);
    for (const rating of ratings) rating.bits += rating.language.accentsBits(script);
    const [usual] = candidates;
    const gainBits = WORDS_GAIN_BITS_PER_LETTER * script.letters;
    const least = Math.min(...ratings.map(({ bits }) => bits));
    const reach = Math.min(least + SHORTLIST_BITS + SHORTLIST_BITS_PER_LETTER * script.letters, ceiling + gainBits);
    const close = ratings.filter(({ bits }) => bits <= reach).sort(byBits);
    const others = close.slice(0, SHORTLIST_SIZE).filter(({ language }) => language !== usual);
    if (others.length === 0) return [usual];
    const usualBits =
      this.priorOf(usual) + usual.accentsBits(script) + usual.wordsBits(text, styles[0]) + styles[0].bits;
    return [usual, ...others.filter(({ bits }) => bits <= usualBits + gainBits).map(({ language }) => language)];
  }

  private weighScript(
    text: string,
    script: ScriptProfile,
    styles: readonly Style[],
    languages: readonly Language[],
  ): Verdict {
    const noise = randomLettersBits(script, styles);
    let best: Verdict = { bits: noise, language: null, style: WORDS, saved: 0, typicalSaving: 0 };
    let total = Number.POSITIVE_INFINITY;
    const spaceless = spacelessStyleOf(text, styles);
    for (const language of languages) {
      const overhead = this.priorOf(language) + language.accentsBits(script);
      for (const style of spaceless === undefined ? styles : [...styles, spaceless]) {
        // Words that read well as they are spaced cannot lose to the same letters run together.
        if (style === spaceless && best.bits < overhead + style.bits + script.letters * language.header.bitsPerLetter)
          continue;
        const bits = overhead + style.bits - (style.refundBits ?? 0) + language.wordsBits(text, style);
        total = addBits(total, bits);
        if (best.language !== null && bits >= best.bits) continue;
        const typicalSaving = noise - overhead - script.letters * language.header.bitsPerLetter;
        best = { bits, language, style, saved: noise - bits, typicalSaving };
      }
    }
    if (best.language !== null) best.bits = total;
    return best;
  }

  /** `only` restricts the languages of its script. No language is loaded for a cost that is sure to pass `ceiling`. */
  weigh(anyText: string, only?: readonly Language[], ceiling: number = Number.POSITIVE_INFINITY): Verdict {
    const text = composed(anyText);
    const places = takeOutCoordinates(text) ?? takeOutAddresses(text);
    if (places !== undefined) {
      const rest = this.weigh(places.rest, only, ceiling - places.bits);
      return { ...rest, language: rest.language ?? this.languages[0], bits: rest.bits + places.bits };
    }
    const flags = takeOutFlags(text, this.flagLanguage(only));
    if (flags === undefined) return this.weighWithCodes(text, only, ceiling);
    const rest = this.weighWithCodes(flags.rest, only, ceiling - flags.bits);
    const asFlags = {
      ...rest,
      language: rest.language ?? this.languages[0],
      bits: rest.bits + flags.bits,
      // A name counts as one more word, which reads as well as any.
      saved: rest.saved + flags.saved,
      typicalSaving: rest.typicalSaving + flags.saved,
    };
    const asText = this.weighWithCodes(text, only, Math.min(ceiling, asFlags.bits));
    return asText.language !== null && asText.bits < asFlags.bits ? asText : asFlags;
  }

  /** The language that chooses among the readings of a flag's disguised words. */
  private flagLanguage(only?: readonly Language[]): Language | undefined {
    return only?.find(({ script }) => script === LATIN) ?? this.languagesIn(LATIN)[0];
  }

  private weighWithCodes(text: string, only: readonly Language[] | undefined, ceiling: number): Verdict {
    const asProse = this.weighProse(text, only, ceiling);
    const codes = takeOutCodes(text);
    if (codes === undefined) return asProse;
    const rest = this.weighProse(codes.rest, only, ceiling - codes.bits);
    return rest.language !== null && rest.bits + codes.bits < asProse.bits
      ? { ...rest, bits: rest.bits + codes.bits }
      : asProse;
  }

  /** Each script of the text is weighed in a language of its own. */
  private weighProse(text: string, only: readonly Language[] | undefined, ceiling: number): Verdict {
    charge('weighing', text.length);
    const { layoutBits, scripts } = profileOf(text);
    const styles = stylesOf(text);
    let main: Verdict = { bits: 0, language: null, style: WORDS, saved: 0, typicalSaving: 0 };
    let bits = layoutBits;
    for (const script of scripts) {
      const languages =
        only?.[0].script === script.script ? only : this.shortlist(text, script, styles, ceiling - bits);
      const verdict = this.weighScript(text, script, styles, languages);
      if (main.language === null) {
        main = verdict;
        bits += verdict.bits;
      } else {
        bits += verdict.bits + Math.min(0, verdict.saved + SECOND_SCRIPT_NOISE_BITS);
      }
    }
    main.bits = bits;
    return main;
  }
}

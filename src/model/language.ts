import { COST_PER_BIT, SearchKernel } from '../kernel/search.js';
import { FOREIGN_ACCENT_BITS, NO_ACCENTS_BITS } from '../prices.js';
import { damaged, type Header, readHeader, readSection, type SectionName } from './format.js';
import { baseOf, type Letter, letterOf } from './letters.js';
import { charge } from './meter.js';
import type { LanguagePack } from './pack.js';
import type { ScriptProfile } from './profile.js';
import { Speller } from './speller.js';
import type { Style } from './style.js';

/** A pack, opened. Its header is read at once; each table when it is first needed. */
export class Language {
  readonly header: Header;
  readonly script: string;
  private readonly accentCosts: Map<string, number> = new Map();
  /** The mean cost, for a letter of A–Z, of its having no accent. */
  private readonly bareBits: number = 0;
  private readonly unknownCost: number;
  private readonly loadedTables: Set<number> = new Set();
  private loadedKernel?: SearchKernel;
  private ownSpeller?: Speller;

  constructor(private readonly pack: LanguagePack) {
    this.header = readHeader((start, end) => pack.read(start, end));
    this.script = letterOf(this.header.symbols.charCodeAt(0))?.script ?? '';
    this.unknownCost = Math.round(-COST_PER_BIT * Math.log2(this.header.unknownShare));
    const shares = Object.entries(this.header.letters);
    const baseShares = new Map<string, number>();
    for (const [letter, share] of shares) baseShares.set(baseOf(letter), (baseShares.get(baseOf(letter)) ?? 0) + share);
    for (const [letter, share] of shares) {
      const bits = Math.log2((baseShares.get(baseOf(letter)) as number) / share);
      this.accentCosts.set(letter, bits);
      if (letter <= 'z') this.bareBits += share * bits;
    }
  }

  get code(): string {
    return this.pack.code;
  }

  get speller(): Speller {
    this.ownSpeller ??= new Speller(this.header.symbols);
    return this.ownSpeller;
  }

  private section(name: SectionName): Uint8Array {
    return readSection((start, end) => this.pack.read(start, end), this.header, name);
  }

  private loadGrams(kernel: SearchKernel, tables: number, name: SectionName, from: number, to: number): void {
    const section = this.section(name);
    if (!kernel.run.loadGrams(tables, from, to, kernel.loadingScratch().copy(section), section.length))
      throw damaged('bad n-grams');
  }

  /** Expands the tables up to trigrams into a kernel, and returns their address. */
  loadTrigrams(kernel: SearchKernel, isJoined: boolean): number {
    const tables = isJoined ? kernel.at.JOINED : kernel.at.SPACED;
    this.loadGrams(kernel, tables, isJoined ? 'joined3' : 'spaced3', 1, 3);
    return tables;
  }

  /** This language's own kernel, with its words loaded. */
  get kernel(): SearchKernel {
    if (this.loadedKernel !== undefined) return this.loadedKernel;
    const kernel = new SearchKernel();
    const [trie, costs, pairs] = [this.section('trie'), this.section('costs'), this.section('pairs')];
    const scratch = kernel.loadingScratch();
    // Loading allocates, which would leave a later copy with a stale view of the memory.
    const pairsAddress = scratch.copy(pairs);
    const isSound =
      kernel.run.loadWords(scratch.copy(trie), trie.length, scratch.copy(costs), costs.length) &&
      kernel.run.loadPairs(pairsAddress, pairs.length);
    if (!isSound) throw damaged('bad words');
    kernel.refreshViews();
    this.loadGrams(kernel, kernel.at.SPELLING, 'spelling', 1, 4);
    this.loadedKernel = kernel;
    return kernel;
  }

  /** The address, in `kernel`, of the tables up to quadgrams. */
  gramTables({ isJoined }: Style): number {
    const { kernel } = this;
    const tables = isJoined ? kernel.at.JOINED : kernel.at.SPACED;
    if (!this.loadedTables.has(tables)) {
      this.loadGrams(kernel, this.loadTrigrams(kernel, isJoined), isJoined ? 'joined4' : 'spaced4', 4, 4);
      this.loadedTables.add(tables);
    }
    return tables;
  }

  /** The cost, in the kernel's units, of the first `length` symbols of its text. */
  wordsCost(length: number, style: Style): number {
    charge('words', length);
    return this.kernel.run.wordsCost(length, style.joinCost, this.unknownCost);
  }

  /** The cost of a text's words, accents aside. Letters of other scripts count as breaks. */
  wordsBits(text: string, style: Style): number {
    return this.wordsCost(this.speller.forWords(text, style, this.kernel.text), style) / COST_PER_BIT;
  }

  /** The cost of saying which of a symbol's letters is meant: `é` rather than `e`. */
  accentBits({ lower, base }: Letter): number {
    return (
      this.accentCosts.get(lower) ?? (lower === base && this.header.symbols.includes(base) ? 0 : FOREIGN_ACCENT_BITS)
    );
  }

  accentsBits({ letters, others }: ScriptProfile): number {
    let bits = (letters - others.length) * this.bareBits;
    let hasAccents = false;
    for (const letter of others) {
      bits += this.accentBits(letter);
      hasAccents ||= letter.lower !== letter.base || !this.header.symbols.includes(letter.base);
    }
    return hasAccents ? bits : Math.min(bits, NO_ACCENTS_BITS);
  }
}

const opened: WeakMap<LanguagePack, Language> = new WeakMap();

export function languageOf(pack: LanguagePack): Language {
  const language = opened.get(pack) ?? new Language(pack);
  opened.set(pack, language);
  return language;
}

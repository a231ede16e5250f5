// A ciphertext that may have been miscopied: the edits that can be made to it, and their prices.
import { type Edit, type Kind, kindOf, UNREADABLE } from '../../ciphers/code/mend.js';
import { tally } from '../../numbers.js';
import { DAMAGE_PRICES as PRICES } from '../../prices/damage.js';

/** The stated limit, in characters. Each edit that is tried decodes all of the text. */
export const MAX_MENDED_LENGTH: number = 10_000;

export const isSlip = ({ from, to }: Edit): boolean => from.length !== to.length;

/** What a ciphertext is written in. */
export interface Script {
  /** Commonest first. */
  symbols: readonly string[];
  has(character: string | undefined): boolean;
  /** Its capitals and small letters are the same symbols. */
  isCaseless: boolean;
}

/** That of a cipher: the letters and digits in a text or, where it is mostly in letters, those alone. */
export function scriptOf(text: string): Script {
  const [letters, digits] = [/\p{L}/gu, /\d/g].map((pattern) => text.toUpperCase().match(pattern) ?? []);
  const isLettered = letters.length > 5 * digits.length;
  const symbols = tally(isLettered ? letters : [...letters, ...digits]).map(([symbol]) => symbol);
  const known = new Set(symbols.flatMap((symbol) => [symbol, symbol.toLowerCase()]));
  return { symbols, has: (character) => known.has(character as string), isCaseless: true };
}

/** The groups that are one short or one over, and so show where a slip is. */
interface Groups {
  odd: { kind: 'lost' | 'added'; start: number; end: number }[];
}

const MIN_GROUPS = 6;
const MAX_ODD_SHARE = 0.12;

/** Undefined unless the text is in groups of one size, but for a few. The last may have any. */
function groupsIn(text: string): Groups | undefined {
  const groups = [...text.matchAll(/\S+/g)].slice(0, -1);
  const [[size] = [0]] = tally(groups.map(([group]) => group.length));
  const odd = groups.filter(([group]) => group.length !== size);
  if (groups.length < MIN_GROUPS || size < 2 || odd.length > Math.max(1, MAX_ODD_SHARE * groups.length))
    return undefined;
  return {
    odd: odd
      .filter(([group]) => Math.abs(group.length - size) === 1)
      .map(({ 0: { length }, index }) => ({
        kind: length < size ? 'lost' : 'added',
        start: index,
        end: index + length,
      })),
  };
}

export class Sheet {
  private known?: { groups?: Groups };

  constructor(
    readonly text: string,
    readonly script: Script,
  ) {}

  get groups(): Groups | undefined {
    this.known ??= { groups: groupsIn(this.text) };
    return this.known.groups;
  }

  /** In how many places a slip could be, if its group shows it. */
  private placesOf(edit: Edit): number | undefined {
    const group = this.groups?.odd.find(
      ({ kind, start, end }) => kind === kindOf(edit) && start <= edit.at && edit.at <= end,
    );
    return group && group.end - group.start;
  }

  /** The edit with a symbol in it, in the case of the text round it. */
  written(edit: Edit, symbol: string): Edit {
    const isSmall = this.script.isCaseless && /\p{Ll}/u.test(this.text.slice(Math.max(0, edit.at - 2), edit.at + 2));
    return { ...edit, to: isSmall ? symbol.toLowerCase() : symbol };
  }

  /** The same edit with each symbol in it. */
  fillingsOf(edit: Edit): Edit[] {
    return edit.to === '' ? [edit] : this.script.symbols.map((symbol) => this.written(edit, symbol));
  }

  /** An edit of this kind, if there can be one here. A `?` is the only character beyond the script that can be replaced. */
  editAt(kind: Kind, at: number): Edit | undefined {
    const { text, script } = this;
    if (kind === 'lost' && text[at] !== UNREADABLE) {
      const isBeside = script.has(text[at]) || script.has(text[at - 1]);
      return isBeside ? this.written({ at, from: '', to: '' }, script.symbols[0]) : undefined;
    }
    if (kind === 'added') return script.has(text[at]) ? { at, from: text[at], to: '' } : undefined;
    const isReplaceable = kind === 'garbled' ? script.has(text[at]) : text[at] === UNREADABLE;
    return isReplaceable ? this.written({ at, from: text[at], to: '' }, script.symbols[0]) : undefined;
  }

  /** The nearest to an offset. */
  editNear(kind: Kind, at: number): Edit | undefined {
    const start = Math.max(0, Math.min(this.text.length, Math.round(at)));
    for (let reach = 0; reach <= this.text.length; reach++) {
      const edit = this.editAt(kind, start + reach) ?? this.editAt(kind, start - reach);
      if (edit) return edit;
    }
    return undefined;
  }

  /** A lost symbol is paid for by the plaintext that it gives. One that is dropped is paid for here. */
  priceOf(edit: Edit): number {
    const kind = kindOf(edit);
    if (kind === 'unreadable') return PRICES.unreadable;
    return (
      PRICES[kind] +
      Math.log2((this.placesOf(edit) ?? this.text.length) * (kind === 'lost' ? 1 : this.script.symbols.length))
    );
  }

  /** In whatever order they were made, the same edits are the same damage. */
  priceOfAll(edits: readonly Edit[]): number {
    const [slips, garbles] = [
      edits.filter((edit) => isSlip(edit) && !this.placesOf(edit)).length,
      edits.filter((edit) => kindOf(edit) === 'garbled').length,
    ];
    let bits = (slips > 0 ? PRICES.slips : 0) + (garbles > 0 ? PRICES.garbles : 0);
    for (let count = 2; count <= garbles; count++) bits -= Math.log2(count);
    return edits.reduce((sum, edit) => sum + this.priceOf(edit), bits);
  }
}

import { ByteWriter } from './bytes.js';

/** Counts of the n-grams of orders 1 to 4, smoothed by interpolated absolute discounting (Ney et al. 1994). */
export class GramCounts {
  private readonly quadgrams: Float64Array = new Float64Array(1 << 20);
  private gram = 0;

  restart(): void {
    this.gram = 0;
  }

  add(symbol: number): void {
    this.gram = ((this.gram << 5) | symbol) & 0xfffff;
    this.quadgrams[this.gram]++;
  }

  /**
   * The rows of each order, and the probabilities that the quadgram rows expand to.
   * An n-gram is left to the order below unless storing it saves `worth` bits of the training text.
   */
  smooth(discount: number, worth: number): { orders: Uint8Array[]; probabilities: Float64Array } {
    const orders: Uint8Array[] = [];
    let lower: Float64Array = new Float64Array(32).fill(1 / 32);
    for (let order = 1; order <= 4; order++) {
      const size = 1 << (5 * order);
      const counts = new Float64Array(size);
      for (let gram = 0; gram < this.quadgrams.length; gram++) counts[gram & (size - 1)] += this.quadgrams[gram];
      const { rows, probabilities } = smoothOrder(counts, lower, discount, order > 2 ? worth : 0);
      orders.push(rows);
      lower = probabilities;
    }
    return { orders, probabilities: lower };
  }
}

interface Row {
  context: number;
  backoff: number;
  symbols: number[];
}

function smoothOrder(
  counts: Float64Array,
  lower: Float64Array,
  discount: number,
  worth: number,
): { rows: Uint8Array; probabilities: Float64Array } {
  const probabilities = new Float64Array(counts.length);
  const rows: Row[] = [];
  for (let start = 0; start < counts.length; start += 32) {
    const row = counts.subarray(start, start + 32);
    const below = lower.subarray(start % lower.length, (start % lower.length) + 32);
    const total = row.reduce((sum, count) => sum + count);
    const spared = row.reduce((sum, count) => sum + Math.min(count, discount), 0) / total;
    const own = (symbol: number): number => Math.max(0, row[symbol] - discount) / total + spared * below[symbol];
    const symbols: number[] = [];
    let ownLeft = 1;
    let belowLeft = 1;
    for (let symbol = 0; symbol < 32; symbol++) {
      if (row[symbol] <= discount || row[symbol] * Math.log2(own(symbol) / (spared * below[symbol])) < worth) continue;
      symbols.push(symbol);
      ownLeft -= own(symbol);
      belowLeft -= below[symbol];
    }
    const backoff = symbols.length > 0 && belowLeft > 1e-12 ? Math.min(1, ownLeft / belowLeft) : 1;
    for (let symbol = 0; symbol < 32; symbol++) probabilities[start + symbol] = backoff * below[symbol];
    for (const symbol of symbols) probabilities[start + symbol] = own(symbol);
    if (symbols.length > 0) rows.push({ context: start / 32, backoff, symbols });
  }
  return { rows: writeRows(rows, probabilities), probabilities };
}

function writeRows(rows: Row[], probabilities: Float64Array): Uint8Array {
  const out = new ByteWriter();
  out.number(rows.length);
  let previous = 0;
  for (const { context, backoff, symbols } of rows) {
    out.number(context - previous);
    previous = context;
    out.cost(backoff);
    out.byte(symbols.length);
    for (const symbol of symbols) {
      out.byte(symbol);
      out.cost(probabilities[context * 32 + symbol]);
    }
  }
  return out.finish();
}

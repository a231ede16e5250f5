// N-gram tables. A symbol has five bits, so an n-gram is its own index. An entry is a cost in eighths of a bit.
import { endedExactly, hasMore, openSection, readByte, readNumber } from './reader';

const TABLES_SIZE = 32 + 1024 + 32768 + 1048576;
/** No single letter costs more than 15 bits: a typing error must not sink a text. */
const MAX_COST: u8 = 120;
const UNIFORM_COST: u8 = 40;

export const SPACED = memory.data(TABLES_SIZE, 16);
export const JOINED = memory.data(TABLES_SIZE, 16);
export const SPELLING = memory.data(TABLES_SIZE, 16);

/** The tables of orders 1 to 4 lie one after another. */
export function tableOf(tables: usize, order: i32): usize {
  return tables + ((1 << (5 * order)) - 32) / 31;
}

function backOff(row: usize, lower: usize, cost: i32): void {
  for (let half: usize = 0; half < 32; half += 16) {
    const costs = lower === 0 ? i8x16.splat(UNIFORM_COST) : v128.load(lower + half);
    v128.store(row + half, i8x16.min_u(i8x16.add_sat_u(costs, i8x16.splat(<i8>cost)), i8x16.splat(MAX_COST)));
  }
}

/** Expands the sparse rows of a section into dense tables. False if the section is malformed. */
export function loadGrams(tables: usize, fromOrder: i32, toOrder: i32, section: usize, length: i32): bool {
  openSection(section, length);
  for (let order = fromOrder; order <= toOrder; order++) {
    const table = tableOf(tables, order);
    const contexts = 1 << (5 * (order - 1));
    let rowsLeft = readNumber();
    let nextRow = rowsLeft > 0 ? readNumber() : -1;
    for (let context = 0; context < contexts; context++) {
      const row = table + context * 32;
      const lower: usize = order === 1 ? 0 : tableOf(tables, order - 1) + (context & ((contexts >> 5) - 1)) * 32;
      backOff(row, lower, context === nextRow ? readByte() : 0);
      if (context !== nextRow) continue;
      for (let entries = readByte(); entries > 0 && hasMore(); entries--) {
        const symbol = readByte() & 31;
        store<u8>(row + symbol, min(readByte(), MAX_COST));
      }
      if (--rowsLeft > 0) nextRow += readNumber();
    }
    if (rowsLeft !== 0) return false;
  }
  return endedExactly();
}

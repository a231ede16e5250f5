// Finds the delimiter and the header together, below any title or export details.
import { isBlank } from '../input/lines.js';
import { type CsvRecord, RecordReader } from './csv-records.js';
import { matchesOf } from './table.js';

export const HEADER_SEARCH_LINES = 100;

export interface Header {
  delimiter: string;
  line: number;
  names: string[];
  /** Whether a row above it is as wide and as full, so that this may be a row of data. */
  doubtful: boolean;
}

function filled(record: CsvRecord): number {
  return record.cells.filter((cell) => !isBlank(cell)).length;
}

/** Compared entry by entry; the higher is the likelier header. */
function merits(records: CsvRecord[], at: number, wanted: string | undefined): number[] {
  const { cells } = records[at];
  const below = records.slice(at + 1);
  const alike = below.filter((record) => record.cells.length === cells.length).length;
  const fits = alike >= below.length / 2;
  const wide = cells.length > 1;
  const named = wanted !== undefined && matchesOf(wanted, cells).length > 0;
  const mostlyFilled = filled(records[at]) > Math.max(1, cells.length / 2);
  return [named, wide && fits && alike > 0, mostlyFilled && at === 0, fits, mostlyFilled, alike].map(Number);
}

function isHigher(merit: number[], other: number[]): boolean {
  const at = merit.findIndex((value, i) => value !== other[i]);
  return at >= 0 && merit[at] > other[at];
}

/** The likeliest header in a table's first lines. Among equals, the earlier delimiter and the earlier row win. */
export function findHeader(head: string, delimiters: string[], wanted: string | undefined): Header | undefined {
  const declared = /^"?sep=(.)"?\s*$/im.exec(head.slice(0, 12))?.[1];
  let best: { header: Header; merit: number[] } | undefined;
  for (const delimiter of declared ? [declared] : delimiters) {
    const reader = new RecordReader(delimiter);
    const records = [...reader.read({ text: head, line: 1 }), ...reader.flush()]
      .slice(declared ? 1 : 0)
      .filter((record) => filled(record) > 0);
    for (const [at, record] of records.entries()) {
      const merit = merits(records, at, wanted);
      // A lone cell further down a table is a message that holds the delimiter, or a broken row.
      if (at > 0 && !merit[0] && !merit[1]) continue;
      if (best && !isHigher(merit, best.merit)) continue;
      const doubtful = records.slice(0, at).some((above) => filled(above) >= filled(record));
      best = { header: { delimiter, line: record.line, names: record.cells, doubtful }, merit };
    }
  }
  return best?.header;
}

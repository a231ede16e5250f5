// Lines into records, and records into cells. Papa Parse reads the cells. Records are found here, because each must be
// kept as it was saved, with its line number, in files that may mix their line ends.
import Papa from 'papaparse';
import { type Block, splitLines } from '../input/lines.js';
import { MAX_RECORD, pastLimit } from '../limits.js';

export interface CsvRecord {
  line: number;
  raw: string;
  end: string;
  cells: string[];
  /** Whether its quotes make no sense, so that `cells` is only the line split at each delimiter. */
  misquoted: boolean;
}

/** Whether a quoted cell is open at the end of a line. A quote opens one only at the start of a cell. */
function endsInQuotes(line: string, open: boolean, delimiter: string): boolean {
  let inside = open;
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
    if (!inside)
      inside = at === 0 || line[at - 1] === delimiter || (line[at - 1] === ' ' && line[at - 2] === delimiter);
    else if (line[at + 1] === '"') at++;
    else inside = false;
  }
  return inside;
}

function startsWithSpacedQuote(cell: string): boolean {
  return cell.startsWith(' "');
}

const UNREAD: string[] = [];

export class RecordReader {
  /** The lines of a record whose quoted cell is still open. */
  private pending: { line: number; raw: string; end: string }[] = [];
  private pendingLength = 0;
  private readonly delimiter: string;
  private readonly parsers: Papa.Parser[];

  constructor(delimiter: string) {
    this.delimiter = delimiter;
    this.parsers = [delimiter, `${delimiter} `].map((each) => new Papa.Parser({ delimiter: each, newline: '\n' }));
  }

  /** The records that end in this block. */
  read(block: Block): CsvRecord[] {
    const { lines, ends } = splitLines(block.text);
    const records: CsvRecord[] = [];
    for (const [at, raw] of lines.entries()) {
      const continued = this.pending.length > 0;
      const open = endsInQuotes(raw, continued, this.delimiter);
      if (!open && !continued) {
        records.push({ line: block.line + at, raw, end: ends[at], cells: UNREAD, misquoted: false });
        continue;
      }
      this.pending.push({ line: block.line + at, raw, end: ends[at] });
      this.pendingLength += raw.length + 1;
      if (this.pendingLength > MAX_RECORD) {
        throw pastLimit(`the row on line ${this.pending[0].line}`, MAX_RECORD, 'characters', 'is a quote left open?');
      }
      if (!open) for (const record of this.flush()) records.push(record);
    }
    this.readCells(records.filter(({ cells }) => cells === UNREAD));
    return records;
  }

  /** The pending lines as one record or, if a stray quote has joined them, as one each. */
  flush(): CsvRecord[] {
    const lines = this.pending.splice(0);
    this.pendingLength = 0;
    if (lines.length === 0) return [];
    const last = lines.length - 1;
    const joined = lines.map(({ raw, end }, at) => (at < last ? raw + end : raw)).join('');
    const whole = this.record(lines[0].line, joined, lines[last].end);
    return whole.misquoted ? lines.map(({ line, raw, end }) => this.record(line, raw, end)) : [whole];
  }

  /** One call to the parser for many records is several times as fast as one for each, but does only if all are sound. */
  private readCells(records: CsvRecord[]): void {
    const text = records.map(({ raw }) => raw).join('\n');
    const { data, errors } = this.parsers[0].parse(text, 0, false);
    const sound = errors.length === 0 && data.length === records.length;
    for (const [at, record] of records.entries()) {
      if (sound && !data[at].some(startsWithSpacedQuote)) record.cells = data[at];
      else Object.assign(record, this.record(record.line, record.raw, record.end));
    }
  }

  private record(line: number, raw: string, end: string): CsvRecord {
    const cells = raw.includes('"') ? this.unquote(raw) : raw.split(this.delimiter);
    return { line, raw, end, cells: cells ?? raw.split(this.delimiter), misquoted: !cells };
  }

  /** To Papa Parse a quote after `, ` is plain text, unless the space is taken as part of the delimiter. */
  private unquote(raw: string): string[] | undefined {
    const [plain, spaced] = this.parsers;
    const cellsBy = (parser: Papa.Parser): string[] | undefined => {
      const { data, errors } = parser.parse(raw, 0, false);
      return errors.length === 0 && data.length === 1 ? data[0] : undefined;
    };
    const cells = cellsBy(plain);
    if (!raw.includes(`${this.delimiter} "`) || cells?.some(startsWithSpacedQuote) === false) return cells;
    return cellsBy(spaced) ?? cells;
  }
}

/** A cell in quotes if any spreadsheet could split it, whichever delimiter that one expects. */
export function quoted(cell: string): string {
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** A spreadsheet runs a cell that starts like a formula, but not after an apostrophe (OWASP, "CSV Injection"). */
export function defused(cell: string): string {
  return /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/.test(cell) ? `'${cell}` : cell;
}

import { showStatus, showsStatus } from './terminal.js';

/** Quick work shows no bar at all. */
const DELAY_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;

export function bar(fraction: number, width: number): string {
  const eighths = Math.round(Math.max(0, Math.min(1, fraction)) * width * 8);
  return ('█'.repeat(eighths >> 3) + ' ▏▎▍▌▋▊▉'[eighths % 8]).padEnd(width).slice(0, width);
}

function size(bytes: number): string {
  const power = Math.max(0, Math.min(4, Math.floor(Math.log10(bytes) / 3)));
  const value = bytes / 1000 ** power;
  return `${value.toFixed(value < 10 && power > 0 ? 1 : 0)} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Without a total there is no bar and no time left. */
export function statusLine(done: number, total: number | undefined, seconds: number, unit?: string): string {
  const amount = (value: number): string => (unit ? `${Math.round(value)} ${unit}` : size(value));
  const rate = `${amount(done / seconds)}/s`;
  if (total === undefined) return `${amount(done)}  ${rate}`;
  const left = done > 0 ? `  ${duration((seconds * Math.max(0, total - done)) / done)} left` : '';
  return `${share(done / total)}  ${rate}${left}`;
}

function share(fraction: number): string {
  return `▕${bar(fraction, BAR_WIDTH)}▏${String(Math.floor(100 * Math.min(1, fraction))).padStart(3)}%`;
}

/** A bar on standard error, if that is a terminal. */
export class Progress {
  private readonly started = Date.now();
  private nextDraw = this.started + DELAY_MS;
  readonly shown: boolean;

  constructor(
    private readonly label: string,
    quiet: boolean | undefined,
  ) {
    this.shown = showsStatus && !quiet;
  }

  /** Counts bytes, unless a unit is given. */
  update(done: number, total: number | undefined, unit?: string): void {
    this.draw(() => `${statusLine(done, total, this.seconds, unit)}  ${this.label}`);
  }

  /** For a search, which may end at any moment. */
  search(fraction: number, describe: () => string): void {
    const left = (): string => `  up to ${duration((this.seconds * (1 - fraction)) / fraction)} left`;
    this.draw(() => `${share(fraction)}${fraction > 0 ? left() : ''}  ${describe()}`);
  }

  /** For a search that has no end to count towards. */
  endless(round: number, describe: () => string): void {
    this.draw(() => `round ${round}, ${duration(this.seconds)}; Ctrl-C stops  ${describe()}`);
  }

  /** Shown at once, when all is read, before a stretch of work that cannot report. */
  announce(message: string): void {
    this.nextDraw = 0;
    this.draw(() => `${share(1)} read; ${message}`);
  }

  private get seconds(): number {
    return (Date.now() - this.started) / 1000;
  }

  private draw(line: () => string): void {
    if (!this.shown || Date.now() < this.nextDraw) return;
    this.nextDraw = Date.now() + REDRAW_MS;
    // A line that wrapped, even by an echoed ^C, could not be redrawn. East Asian characters and emoji take two columns.
    let room = (process.stderr.columns || 80) - 3;
    const fitting = [...line()].filter((character) => {
      room -= character >= '\u2600' ? 2 : 1;
      return room >= 0;
    });
    showStatus(fitting.join(''));
  }
}

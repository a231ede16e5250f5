// The evidence for a reading, drawn in text.
import type { Catalogue } from '../ciphers/catalogue.js';
import type { Picture } from '../ciphers/types.js';
import type { Evidence, Reading } from '../search/types.js';
import { bar } from './progress.js';
import { oneLine, preview } from './terminal.js';

function shiftChart(shifts: Evidence['shifts']): string[] {
  const costs = shifts.map(({ bitsPerLetter }) => bitsPerLetter).filter(Number.isFinite);
  const [best, worst] = [Math.min(...costs), Math.max(...costs)];
  const rows = shifts.map(({ shift, bitsPerLetter, preview: start }) => {
    const length = 0.02 + (0.98 * (worst - bitsPerLetter)) / (worst - best || 1);
    return `${String(shift).padStart(5)}  ${bitsPerLetter.toFixed(2).padStart(5)}  ${bar(length, 24)}  ${preview(start, 38)}`;
  });
  const title = 'Score of each shift, in bits per letter. Fewer bits, and a longer bar, is more like the language.';
  return [title, 'shift   bits', ...rows];
}

function letterChart(letters: Evidence['letters']): string[] {
  const top = Math.max(...letters.flatMap(({ ciphertext, plaintext, language }) => [ciphertext, plaintext, language]));
  const cell = (share: number): string => `${(100 * share).toFixed(1).padStart(5)}% ${bar(share / (top || 1), 15)}`;
  const heading = ['ciphertext', 'reading', 'language'].map((name) => ` ${name}`.padEnd(22)).join(' ');
  const rows = letters.map(
    ({ letter, ciphertext, plaintext, language }) =>
      `${letter.padStart(5)}  ${[ciphertext, plaintext, language].map(cell).join(' ')}`,
  );
  return ['Letter frequencies', `letter ${heading}`, ...rows];
}

function periodChart(periods: Evidence['periods']): string[] {
  const top = Math.max(2, ...periods.map(({ coincidence }) => coincidence));
  const rows = periods.map(
    ({ period, coincidence }) =>
      `${String(period).padStart(5)}  ${coincidence.toFixed(2).padStart(5)}  ${bar(coincidence / top, 24)}`,
  );
  return ['Index of coincidence for each key length. Noise is near 1, and language above 1.7.', ...rows];
}

/** A table that is too wide for the screen goes on underneath. Under a grid stands the order in which it is read off. */
function pictureChart({ title, cells, columnLabels, rowLabels = [], order }: Picture): string[] {
  const turns = order && !columnLabels ? [[], ...order.map((row) => row.map((at) => (at < 0 ? '' : `${at + 1}`)))] : [];
  const rows = [...(columnLabels ? [columnLabels] : []), ...cells, ...turns].map((row) => row.map(oneLine));
  const labels = [...(columnLabels ? [''] : []), ...rowLabels];
  const [margin, width] = [labels, rows.flat()].map((texts) => Math.max(0, ...texts.map(({ length }) => length)) + 1);
  const columns = Math.max(1, Math.floor((80 - margin) / width));
  const blocks = Array.from(
    { length: Math.ceil(Math.max(...rows.map(({ length }) => length)) / columns) },
    (_, block) =>
      rows.map((row, at) => {
        const shown = row.slice(block * columns, (block + 1) * columns);
        return (labels[at] ?? '').padStart(margin) + shown.map((cell) => cell.padStart(width)).join('');
      }),
  );
  return [oneLine(title), ...blocks.flatMap((block, at) => (at > 0 ? ['', ...block] : block))];
}

/** What speaks for the cipher that was found. With none found, the statistics that hint at one. */
export function drawEvidence(
  catalogue: Catalogue,
  { shifts, letters, periods, pictures }: Evidence,
  { status, cipher }: Reading,
): string {
  const { family, keeps } = catalogue.get(cipher);
  const drawn = status === 'unsolved' ? [] : pictures;
  const charts = [
    ...drawn.map(pictureChart),
    cipher === 'caesar' && shifts.length > 0 ? shiftChart(shifts) : [],
    (drawn.length === 0 || keeps === 'layout') && letters.length > 0 ? letterChart(letters) : [],
    (status === 'unsolved' || family === 'periodic') && periods.length > 0 ? periodChart(periods) : [],
  ];
  return charts
    .flatMap((chart) => (chart.length > 0 ? ['', ...chart] : []))
    .map((line) => `${line.trimEnd()}\n`)
    .join('');
}

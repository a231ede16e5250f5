import type { JSX } from 'preact';

interface Bar {
  label: string;
  value: number;
  /** Drawn behind the bar, to compare it with. */
  reference?: number;
  highlighted?: boolean;
  tip: string;
}

interface BarsProps {
  bars: Bar[];
  /** What the picture shows, for those who cannot see it. */
  summary: string;
  /** Beside a width of 312. */
  height?: number;
  /** The value of a bar of full height. The largest, by default. */
  top?: number;
  /** A level to draw a line across. */
  line?: { value: number; label: string };
  /** Label only every so many bars, and those that are highlighted. */
  labelEvery?: number;
  onPick?: (index: number) => void;
}

const WIDTH = 312;
const LABEL_HEIGHT = 18;

export function Bars({ bars, summary, height = 140, top, line, labelEvery = 1, onPick }: BarsProps): JSX.Element {
  const full = top ?? Math.max(line?.value ?? 0, ...bars.map((bar) => bar.value));
  const heightOf = (value: number): number => (full > 0 ? (height * value) / full : 0);
  const slot = WIDTH / bars.length;
  const column = (value: number, share: number, kind: string): JSX.Element => {
    const tall = Math.max(heightOf(value), value > 0 ? 1 : 0);
    return (
      <rect class={kind} x={(slot * (1 - share)) / 2} y={height - tall} width={slot * share} height={tall} rx="1.5" />
    );
  };
  const labelled = (index: number): boolean =>
    bars[index].highlighted ||
    labelEvery === 1 ||
    (Number(bars[index].label) % labelEvery === 0 && !bars[index - 1]?.highlighted && !bars[index + 1]?.highlighted);
  return (
    <svg
      class={onPick ? 'bars pickable' : 'bars'}
      viewBox={`0 0 ${WIDTH} ${height + LABEL_HEIGHT}`}
      role="img"
      aria-label={summary}
    >
      {bars.map(({ label, value, reference, highlighted, tip }, index) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: a short cut for pointers; the wheel and the list do the same
        <g
          key={label}
          class={highlighted ? 'highlighted' : ''}
          transform={`translate(${index * slot})`}
          onClick={() => onPick?.(index)}
        >
          <title>{tip}</title>
          <rect class="slot" width={slot} height={height + LABEL_HEIGHT} />
          {reference !== undefined && column(reference, 0.9, 'reference')}
          {column(value, reference === undefined ? 0.78 : 0.42, reference === undefined ? 'bar' : 'bar compared')}
          {labelled(index) && (
            <text x={slot / 2} y={height + 13}>
              {label}
            </text>
          )}
        </g>
      ))}
      <line x2={WIDTH} y1={height} y2={height} />
      {line && (
        <g class="level" transform={`translate(0 ${height - heightOf(line.value)})`}>
          <title>{line.label}</title>
          <line x2={WIDTH} />
        </g>
      )}
    </svg>
  );
}

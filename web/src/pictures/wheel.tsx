import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capital, lettersOf } from '../steps.js';

/** More letters than this cannot be read round a wheel. */
const MAX_LETTERS = 64;

interface WheelProps {
  alphabet?: string;
  shift: number;
  onTurn: (shift: number) => void;
}

/** The pointer's bearing from the middle of the wheel, in turns clockwise. */
function bearing({ clientX, clientY }: PointerEvent, { left, top, width, height }: DOMRect): number {
  return Math.atan2(clientY - top - height / 2, clientX - left - width / 2) / (2 * Math.PI);
}

function Ring({ letters, radius }: { letters: string[]; radius: number }): JSX.Element {
  const step = 360 / letters.length;
  return (
    <>
      {letters.map((letter, index) => (
        <g key={index} transform={`rotate(${index * step})`}>
          <text y={-radius} font-size={Math.min(13, (4.4 * radius) / letters.length)}>
            {letter}
          </text>
          <line y1={-radius - 11} y2={-radius + 11} transform={`rotate(${step / 2})`} />
        </g>
      ))}
    </>
  );
}

/** Plain letters on a fixed outer ring, and cipher letters on an inner one that turns. */
export function Wheel({ alphabet, shift, onTurn }: WheelProps): JSX.Element {
  const letters = lettersOf(alphabet);
  const capitals = letters.map((letter) => capital(letter, alphabet));
  const size = letters.length;
  // The box is measured once: as the reading above changes, the wheel may move under a pointer that is still.
  const grip = useRef<{ box: DOMRect; bearing: number; shift: number } | null>(null);
  // Counted on past the last letter, so that the ring goes the short way round from Z to A.
  const turned = useRef(shift);
  if (size < 2 || size > MAX_LETTERS) return <p class="aside">This alphabet does not fit on a wheel.</p>;
  turned.current = shift + size * Math.round((turned.current - shift) / size);

  const turnTo = (target: number): void => {
    const wrapped = ((target % size) + size) % size;
    if (wrapped !== shift) onTurn(wrapped);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 5, PageDown: -5 };
    const step = { ...steps, Home: -shift, End: -shift - 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    turnTo(shift + step);
  };

  return (
    <div class="wheel">
      <div
        role="slider"
        tabIndex={0}
        aria-label="Cipher wheel"
        aria-valuemin={0}
        aria-valuemax={size - 1}
        aria-valuenow={shift}
        aria-valuetext={`Shift ${shift}: ${letters[0]} is written ${capitals[shift]}`}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          const box = event.currentTarget.getBoundingClientRect();
          grip.current = { box, bearing: bearing(event, box), shift };
        }}
        onPointerMove={(event) => {
          const held = grip.current;
          if (held) turnTo(held.shift - Math.round((bearing(event, held.box) - held.bearing) * size));
        }}
        onLostPointerCapture={() => {
          grip.current = null;
        }}
      >
        <svg viewBox="-120 -120 240 240" aria-hidden="true">
          <g class="outer">
            <circle r="118" />
            <Ring letters={letters} radius={105} />
          </g>
          <g class="inner" style={{ transform: `rotate(${(-turned.current * 360) / size}deg)` }}>
            <circle r="92" />
            <Ring letters={capitals} radius={79} />
          </g>
          <circle class="hub" r="66" />
          <rect class="window" x="-11" y="-118.5" width="22" height="53" rx="6" />
          <text class="figure" y="-8">
            {shift}
          </text>
          <text class="pair" y="26">
            {letters[0]} → {capitals[shift]}
          </text>
        </svg>
      </div>
      <div class="wheel-controls">
        <button type="button" aria-label="One shift less" onClick={() => turnTo(shift - 1)}>
          −
        </button>
        <span class="aside">Drag, or use the arrow keys</span>
        <button type="button" aria-label="One shift more" onClick={() => turnTo(shift + 1)}>
          +
        </button>
      </div>
    </div>
  );
}

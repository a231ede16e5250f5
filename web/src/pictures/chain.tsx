import { decode, type Step } from 'codebreaker';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeStep, excerpt } from '../phrases.js';
import { attempt } from '../steps.js';

const PREVIEW_LENGTH = 160;

/** The text as it stands after each step. */
export function Chain({ text, steps }: { text: string; steps: Step[] }): JSX.Element {
  const stages = useMemo(() => {
    let current = text;
    return steps.map((step) => {
      current = attempt(() => decode(current, step)).text;
      return { name: describeStep(step), preview: excerpt(current, PREVIEW_LENGTH) };
    });
  }, [text, steps]);
  return (
    <section class="card chain">
      <h3>Layers, from the outside in</h3>
      <ol>
        {[{ name: 'Your text', preview: excerpt(text, PREVIEW_LENGTH) }, ...stages].map(({ name, preview }, index) => (
          <li key={index}>
            <strong>{index === 0 ? name : `Undo ${name}`}</strong>
            <span class="snippet code">{preview}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

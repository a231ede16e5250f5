import type { JSX } from 'preact';
import type { Example } from '../examples.js';

export function ExampleList({
  examples,
  onPick,
}: {
  examples: Example[];
  onPick: (text: string) => void;
}): JSX.Element {
  const pick = (text: string): void => {
    onPick(text);
    // The list is about to go, and the focus would be lost with it.
    const input = document.querySelector<HTMLElement>('.main textarea');
    if (matchMedia('(pointer: fine)').matches) input?.focus();
    else input?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <section class="examples">
      <h2>Or try an example</h2>
      <ul class="choices">
        {examples.map(({ title, text }) => (
          <li key={title}>
            <button type="button" onClick={() => pick(text)}>
              <strong>{title}</strong>
              <span class="snippet code">{text}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

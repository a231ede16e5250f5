import type { ComponentChildren, JSX, TargetedClipboardEvent } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { type FileText, LEGACY_ENCODINGS, MAX_CHARACTERS, readLegacy, readTextFile, TooLarge } from '../files.js';
import { count, excerpt } from '../phrases.js';
import { Notice } from './notice.js';

/** Past this, a browser lays out a text area too slowly to type in, so only the start is shown. */
const MAX_EDITABLE = 50_000;

/** For every field that holds a user's text. Some spelling checkers send it away. */
export const VERBATIM = { spellcheck: false, autocapitalize: 'off', autocomplete: 'off' } as const;

interface TextInputProps {
  label: string;
  placeholder: string;
  value: string;
  /** `replaced` tells a new text from an edit of the old one. */
  onChange: (value: string, replaced: boolean) => void;
  /** The command that takes a text too large for the page. */
  command: string;
  /** The main input of a view takes the focus, and files that are dropped anywhere on the page. */
  main?: boolean;
}

/** Calls `onFile` with a file that is dropped on `target`, and says whether one is being held over it. */
function useDrop(target: () => HTMLElement, onFile: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        setHovering(type === 'dragover');
        if (type === 'drop' && event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
      };
      target().addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  });
  return hovering;
}

export function TextInput({ label, placeholder, value, onChange, command, main }: TextInputProps): JSX.Element {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<ComponentChildren>(undefined);
  const [file, setFile] = useState<FileText | undefined>(undefined);
  const large = value.length > MAX_EDITABLE;

  const refuse = (): void =>
    setProblem(
      <>
        That is too large for this page, which takes {count(MAX_CHARACTERS, 'character')}. The command line takes any
        size: <code>{command}</code>
      </>,
    );

  const change = (text: string, replaced: boolean): void => {
    setProblem(undefined);
    if (text.length > MAX_CHARACTERS) refuse();
    else onChange(text, replaced);
  };

  const accept = (read: FileText): void => {
    setFile(read);
    change(read.text, true);
  };

  const open = async (chosen: File): Promise<void> => {
    try {
      const read = await readTextFile(chosen);
      if (!read) setProblem(`${chosen.name} is not a text file. Save it as plain text, or paste what it says.`);
      else if (read.text === '') setProblem(`${chosen.name} is empty.`);
      else accept(read);
    } catch (error) {
      if (error instanceof TooLarge) refuse();
      else setProblem(`${chosen.name} could not be read. Is it a folder, or damaged?`);
    }
  };

  const paste = (event: TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const { selectionStart, selectionEnd, value: shown } = event.currentTarget;
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted === '' || (!large && shown.length + pasted.length <= MAX_EDITABLE)) return;
    event.preventDefault();
    change(large ? pasted : shown.slice(0, selectionStart) + pasted + shown.slice(selectionEnd), true);
  };

  const hovering = useDrop(() => (main ? document.documentElement : (area.current as HTMLElement)), open);

  useEffect(() => {
    // Not on a phone, where the keyboard would cover the examples; and not away from the tab that led here.
    if (main && document.activeElement === document.body && matchMedia('(pointer: fine)').matches)
      area.current?.focus();
  }, [main]);

  const guess = file?.text === value ? file.guess : undefined;
  const other = guess?.encoding === 'windows-1252' ? 'windows-1251' : 'windows-1252';
  return (
    <div class={`text-input ${main ? 'main' : ''} ${hovering ? 'hovering' : ''}`}>
      <div class="text-input-head">
        <label for={id}>{label}</label>
        {value !== '' && (
          <button
            type="button"
            class="quiet"
            aria-label={`Clear ${label.toLowerCase()}`}
            onClick={() => {
              change('', true);
              area.current?.focus();
            }}
          >
            Clear
          </button>
        )}
        <button type="button" class="quiet" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) open(currentTarget.files[0]);
            currentTarget.value = '';
          }}
        />
      </div>
      <textarea
        {...VERBATIM}
        id={id}
        ref={area}
        placeholder={placeholder}
        value={large ? excerpt(value, 2000) : value}
        readOnly={large}
        onPaste={paste}
        onInput={({ currentTarget: { value: text } }) => change(text, !sharesAnEnd(text, value))}
      />
      {large && <p class="aside">This is the start of {count(value.length, 'character')}. All of them are used.</p>}
      {guess && (
        <p class="aside">
          The file does not name its encoding, and was read as {LEGACY_ENCODINGS[guess.encoding]}.{' '}
          <button type="button" class="quiet" onClick={() => accept(readLegacy(guess.bytes, other))}>
            Read it as {LEGACY_ENCODINGS[other]}
          </button>
        </p>
      )}
      {problem && <Notice>{problem}</Notice>}
    </div>
  );
}

/** An edit in one place leaves the start or the end as it was. */
function sharesAnEnd(a: string, b: string): boolean {
  return a.slice(0, 4) === b.slice(0, 4) || a.slice(-4) === b.slice(-4);
}

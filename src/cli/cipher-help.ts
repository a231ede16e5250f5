// The list of ciphers in the help. All that it says of their keys comes from their fields.

import { builtIn } from '../ciphers/built-in.js';
import type { CipherInfo, Definition } from '../ciphers/definition.js';
import { catalogueFor } from '../ciphers/plugins/index.js';
import { listed } from '../keys/few.js';
import type { FieldInfo } from '../keys/field.js';
import type { KeyInfo } from '../keys/format.js';
import { partNames } from '../keys/part.js';
import { loadPlugins } from './plugins.js';

const WIDTH = 80;
const KEY_COLUMN = 18;

function wrapped(text: string, indent: number): string {
  const room = WIDTH - indent;
  return text.replace(new RegExp(`(?=.{${room + 1}})(.{1,${room}}) `, 'g'), `$1\n${' '.repeat(indent)}`);
}

function row(name: string, text: string): string {
  const start = `  ${name} `;
  const padded = start.length > KEY_COLUMN ? `  ${name}\n${' '.repeat(KEY_COLUMN)}` : start.padEnd(KEY_COLUMN);
  return `${padded}${wrapped(text, KEY_COLUMN)}\n`;
}

type Choices = NonNullable<FieldInfo['choices']>;

/** Whether a key is no more than one word that names a form. */
const isForm = ({ fields }: KeyInfo): boolean => fields.length === 1 && fields[0].type === 'option';

function optionWords({ fields }: KeyInfo): Choices {
  return fields.flatMap(({ type, choices = [] }) => (type === 'option' ? choices.filter(({ word }) => word) : []));
}

function endingsOf({ key }: CipherInfo): Choices {
  return key === null || isForm(key) ? [] : optionWords(key);
}

function keyRow({ name, key }: CipherInfo): string {
  if (key === null) return '';
  const words = optionWords(key);
  if (isForm(key)) return row(name, `optional: ${listed(words.map((each) => `${each.word} (${each.description})`))}`);
  const endings = words.length > 0 ? `; it may end in ${words.map(({ word }) => `,${word}`).join(' ')}` : '';
  return row(name, `${key.required ? '' : 'optional: '}${key.description}, such as ${key.example}${endings}`);
}

/** Those that have no key share a row. Each ending is explained once, under the ciphers that take it. */
function section(title: string, ciphers: readonly CipherInfo[]): string {
  const keyless = ciphers.filter(({ key }) => key === null).map(({ name }) => name);
  const endings = new Set(ciphers.flatMap(endingsOf).map(({ word, description }) => row(`  ,${word}`, description)));
  const others = keyless.length > 0 ? `  ${wrapped(`with no key: ${keyless.join(', ')}`, 4)}\n` : '';
  const explained = endings.size > 0 ? `  the endings:\n${[...endings].join('')}` : '';
  return `\n${title}:\n${ciphers.map(keyRow).join('')}${others}${explained}`;
}

/** Ciphers with the same parts share a row. The options that end a key are left to the help of `decode`. */
function partsHelp(definitions: readonly Definition[]): string {
  const byParts = new Map<string, string[]>();
  for (const { name, kind, format } of definitions) {
    const parts = partNames(format)
      .filter((part) => format.fields[part]?.type !== 'option')
      .join(', ');
    if (kind === 'cipher' && parts !== '') byParts.set(parts, [...(byParts.get(parts) ?? []), name]);
  }
  const rows = [...byParts].map(([parts, names]) => `  ${wrapped(`${names.join(', ')}: ${parts}`, 4)}`);
  const heading =
    'The parts for --key. A ? stands for what is unknown, and period and width mean length. With one --cipher, the whole key may be given as `help decode` shows it.';
  return `\n${wrapped(heading, 0)}\n${rows.join('\n')}`;
}

/** The help is printed before the flags are parsed, so the files are picked out of the arguments. */
function pluginPaths(argv: readonly string[]): string[] {
  return argv.flatMap((word, at) => (argv[at - 1] === '--plugin' ? word : (/^--plugin=(.+)/s.exec(word)?.[1] ?? [])));
}

/** The list of all ciphers; that of the plug-ins alone, which is empty if the arguments name none; and the parts of all keys. */
export async function cipherHelp(argv: readonly string[]): Promise<Record<'ciphers' | 'plugins' | 'parts', string>> {
  const { definitions } = catalogueFor({ plugins: await loadPlugins(pluginPaths(argv)) });
  const added = definitions.filter(({ name }) => !builtIn.has(name));
  const plugins = added.length > 0 ? section('Plug-ins', added) : '';
  const families = [...new Set(builtIn.definitions.map(({ familyTitle }) => familyTitle))].map((title) =>
    section(
      title,
      builtIn.definitions.filter(({ familyTitle }) => familyTitle === title),
    ),
  );
  const ciphers = `\nThe ciphers and encodings for --cipher, and their keys.\n${families.join('')}${plugins}`;
  return { ciphers: ciphers.trimEnd(), plugins: plugins.trimEnd(), parts: partsHelp(definitions) };
}

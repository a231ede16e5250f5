// The catalogue of a call: the built-in one, with the caller's plug-ins.

import { CodebreakerError, checkOptions, wrongArgument } from '../../errors.js';
import { PLUGIN_WEIGHTS } from '../../prices.js';
import { builtIn } from '../built-in.js';
import { Catalogue, shiftNamed } from '../catalogue.js';
import type { Definition } from '../definition.js';
import { defineLayer } from '../layer.js';
import { Blame } from './blame.js';
import { fieldsOf } from './fields.js';
import { cipherOf } from './shapes.js';
import { isMostly, lettersOf, TRIAL_TEXT } from './trial.js';
import type { Plugin, PluginOptions } from './types.js';

const MAX_PLUGINS = 100;
const PARTS = {
  any: ['name', 'title', 'description', 'kind', 'encode', 'decode'],
  cipher: ['key', 'table', 'move', 'split', 'symbols'],
  layer: [],
};

function definitionOf(plugin: Plugin, place: number): Definition {
  const { name, title = name, description = '', kind = 'cipher' } = plugin;
  if (typeof name !== 'string' || !/^[a-z][a-z\d-]{0,39}$/.test(name))
    throw wrongArgument(`the name of plug-in ${place + 1}`, 'up to 40 small letters, digits and hyphens', name);
  const blame: Blame = new Blame(name);
  blame.check(!builtIn.has(name) && shiftNamed(name) === undefined, `the name is taken: try my-${name}`);
  blame.check(typeof title === 'string' && typeof description === 'string', 'title and description must be strings');
  blame.check(kind === 'cipher' || kind === 'layer', 'kind must be cipher or layer');
  if (kind === 'layer') blame.check(!('key' in plugin), 'a layer has no key');
  blame.checkNames('it', plugin, [...PARTS.any, ...PARTS[kind]]);
  const facts = { name, title, description, weight: PLUGIN_WEIGHTS[kind] };
  if (plugin.kind !== 'layer') return cipherOf(blame, { ...facts, fields: fieldsOf(blame, plugin.key) }, plugin);
  const encode = blame.guarded('encode', plugin.encode, 'a string', (result) => typeof result === 'string');
  const decode = blame.guarded(
    'decode',
    plugin.decode,
    'a string or undefined',
    (result) => typeof (result ?? '') === 'string',
  );
  const decoded = decode(encode(TRIAL_TEXT)) ?? '';
  blame.check(
    isMostly(lettersOf(decoded), lettersOf(TRIAL_TEXT)),
    `decode does not undo encode: "${TRIAL_TEXT}" comes back as ${JSON.stringify(decoded)}`,
  );
  return defineLayer({
    ...facts,
    family: 'code',
    encode: (text) => encode(text),
    tryDecode: (text) => decode(text) ?? undefined,
  });
}

const declared: WeakMap<Plugin, Definition> = new WeakMap();
/** Callers give the same plug-ins again and again, each time in a new array. */
let last: { plugins: readonly Plugin[]; catalogue: Catalogue } | undefined;

/** Throws for a plug-in that is malformed. */
export function catalogueFor(options: PluginOptions): Catalogue {
  checkOptions(options);
  const { plugins = [] } = options;
  if (!Array.isArray(plugins) || plugins.length > MAX_PLUGINS)
    throw wrongArgument('plugins', `an array of up to ${MAX_PLUGINS} declarations`, plugins);
  if (plugins.length === 0) return builtIn;
  if (last?.plugins.length === plugins.length && last.plugins.every((each, i) => each === plugins[i]))
    return last.catalogue;
  const added = plugins.map((plugin: Plugin, place) => {
    if (typeof plugin !== 'object' || plugin === null) throw wrongArgument(`plug-in ${place + 1}`, 'an object', plugin);
    if (!declared.has(plugin)) declared.set(plugin, definitionOf(plugin, place));
    return declared.get(plugin) as Definition;
  });
  const twice = added.find(({ name }, place) => added.findIndex((each) => each.name === name) < place);
  if (twice) throw new CodebreakerError(`two plug-ins are named ${twice.name}`);
  last = { plugins: [...plugins], catalogue: new Catalogue([...builtIn.definitions, ...added]) };
  return last.catalogue;
}

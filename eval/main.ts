// Measures accuracy on the held-out text in CORPORA/dev. docs/accuracy.md has the method and the figures.
import { Command, Option } from 'commander';
import { evaluateCaesar } from './caesar.js';
import { evaluateCiphers } from './ciphers.js';

const command = new Command('npm run eval --')
  .argument('<corpora>', 'the folder that holds dev/<language>.txt.gz')
  .addOption(new Option('--part <name>', 'run one half only').choices(['caesar', 'ciphers']))
  .option('--rows <text>', 'run only the rows whose name holds this', '')
  .option('--scale <factor>', 'multiply the number of cases', '1')
  .option('--misses', 'show some of the texts that went wrong')
  .parse();
const { part, rows, scale, misses } = command.opts();
const run = { corpora: command.args[0], filter: rows, scale: Number(scale), showsMisses: misses === true };

if (part !== 'ciphers') evaluateCaesar(run);
if (part !== 'caesar') evaluateCiphers(run);

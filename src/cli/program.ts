// Every command and flag. A command's code is loaded only when it is run.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { addFileFlags, collect, shift } from './flags.js';
import { cipherHelp, EXIT_HELP, examplesOf } from './help.js';
import { complain } from './terminal.js';

const ALPHABET_HELP = 'en, ru, ru32, uk, el, es, pl, sv, tr, la, or the letters in order';

function addOperations(program: Command): void {
  const phoenix = program
    .command('phoenix')
    .summary('Caesar: a shift for each line, from a known phrase')
    .description('Find the Caesar shift of each line from a phrase that it contains. A line without it stays as it is.')
    .option('--crib <text>', 'the phrase, in its exact case and spacing (default: "Operation Phoenix")');
  addFileFlags(phoenix).action(async (files, flags) => (await import('./commands/phoenix.js')).run(files, flags));

  const orthos = program
    .command('orthos')
    .summary('Caesar: a shift for each file, from known words')
    .description('Find the Caesar shift under which a file contains every one of some words, in any case and order.')
    .option('--word <word>', 'a word that is there; repeatable (default: Operation and Orthos)', collect);
  addFileFlags(orthos, { batches: true }).action(async (files, flags) =>
    (await import('./commands/orthos.js')).run(files, flags),
  );

  const xiangliu = program
    .command('xiangliu')
    .summary('Caesar: a shift for each file, from frequent words')
    .description('Find the Caesar shift under which most of a file is words from a list. A tie prints every reading.')
    .option('--words <file>', 'the word list (default: the 100 most frequent words of British English)');
  addFileFlags(xiangliu, { batches: true }).action(async (files, flags) =>
    (await import('./commands/xiangliu.js')).run(files, flags),
  );
}

function addRecode(program: Command, direction: 'encode' | 'decode', ciphers: string): void {
  const steps = new Option('--steps <json>', 'several steps, as `crack --json` lists them, or a file that holds them');
  const command = program
    .command(direction)
    .description(`${direction === 'encode' ? 'encipher' : 'decipher'} with a known key`)
    .addOption(new Option('--shift <n>', 'a Caesar shift: the one used to encode').argParser(shift).conflicts('key'))
    .option('--cipher <name>', 'a cipher or encoding from the lists below (default: caesar)')
    .option('--key <key>', 'its key')
    .option('--alphabet <letters>', ALPHABET_HELP)
    .addOption(steps.conflicts(['shift', 'cipher', 'key', 'alphabet']))
    .addHelpText('after', ciphers);
  addFileFlags(command).action(async (files, flags) =>
    (await import('./commands/recode.js')).run(files, flags, direction),
  );
}

/** Commander's "error: …", with any suggestion on the same line. */
function reportUsage(message: string): void {
  complain(
    message
      .replace(/^error: /, '')
      .trim()
      .replaceAll('\n', ' '),
  );
}

export async function createProgram(argv: string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('codebreaker')
    .description(
      'Read classical ciphers without the key. Plaintext goes to standard output, the verdict to standard error.',
    )
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: reportUsage });
  const wantsHelp = argv.some((word) => /^(-h|--help|help)$/.test(word));
  const ciphers = wantsHelp ? cipherHelp((await import('../ciphers/catalogue.js')).ciphers) : '';

  addOperations(program);
  addRecode(program, 'encode', ciphers);
  addRecode(program, 'decode', ciphers);
  for (const command of [program, ...program.commands]) {
    const cracks = /^(codebreaker|crack|phoenix|orthos|xiangliu)$/.test(command.name());
    command.addHelpText('after', () => examplesOf(command.name()) + (cracks ? `\n${EXIT_HELP}` : ''));
  }
  return program;
}

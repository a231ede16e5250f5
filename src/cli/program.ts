// Every command and flag. A command's code is loaded only when it is run.
import { existsSync, readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { CodebreakerError } from '../errors.js';
import { MAX_JOBS } from '../node/limits.js';
import { addFileFlags, addReadFlags, collect, collectList, effort, integer, number, shift } from './flags.js';
import { EXIT_HELP, examplesOf } from './help.js';
import { complain } from './terminal.js';

const DESCRIPTION =
  'Read classical ciphers without the key. Plaintext goes to standard output, the verdict to standard error.';
const ALPHABET_HELP =
  'en, ru, ru32, uk, el, es, pl, sv, tr, la, letters+digits, letters+space, ascii, or the letters in order';
const NO_HELP = { ciphers: '', plugins: '', parts: '' };
const PLUGIN_HELP = 'add your own ciphers or layers from a .mjs, .js or .cjs file; repeatable';

/** With crack as the default, a command that is misspelt or misplaced would be taken for a file. */
function refuseStrayCommand(program: Command, word = ''): void {
  if (!/^[a-z]+$/.test(word) || existsSync(word)) return;
  const lacking = (a: string, b: string): number => [...a].filter((letter) => !b.includes(letter)).length;
  const isAlike = (name: string): boolean =>
    name[0] === word[0] &&
    Math.abs(name.length - word.length) < 2 &&
    lacking(name, word) < 2 &&
    lacking(word, name) < 2;
  const meant = program.commands.map((command) => command.name()).find(isAlike);
  if (meant === word) throw new CodebreakerError(`options go after the command: codebreaker ${meant} [options]`);
  if (meant) throw new CodebreakerError(`there is no file or command "${word}"; did you mean ${meant}?`);
}

function addCrack(program: Command): Command {
  const command = program
    .command('crack', { isDefault: true })
    .summary('find the cipher, the key and the language (the default)')
    .description('Find the cipher, the key and the language of a text. The whole input shares one key.')
    .option('--each', 'give every line, or row of a table, its own key')
    .option('--cipher <names>', 'try only these, such as vigenere,base64; `help decode` lists them', collectList)
    .option('--language <codes>', 'try only these of en de fr es it pt nl la pl sv tr ru uk el', collectList)
    .option('--alphabet <letters>', ALPHABET_HELP)
    .option('--crib <text>', 'a fragment that the plaintext holds; repeatable', collect)
    .option(
      '--crib-at <place=text>',
      'the same at start=, end= or the number of a letter, as in 17=; repeatable',
      collect,
    )
    .option('--key <part=value>', 'a part of the key, such as length=7 or keyword=LA??ERN; repeatable', collect)
    .option('--keywords <file>', 'the key comes from one of these words or phrases, one a line')
    .option('--pin <X=e>', 'the letter, sign or number X stands for e; repeat it, or list them: X=e,17=t', collect)
    .option('--model <file>', 'add a language pack made by `codebreaker train`; repeatable', collect)
    .option('--plugin <file>', PLUGIN_HELP, collect)
    .option('--top <n>', 'print a ranked table of the n best readings', integer(1, 1000))
    .option('--spaced', 'print a text that has no spaces, or is in groups, with its spaces put back')
    .addOption(new Option('--explain', 'show the evidence for the cipher that was found').conflicts('each'))
    .option(
      '--effort <n>',
      'search n times as hard, from 1 to 100, or max: until solved or Ctrl-C (default: 1)',
      effort,
    )
    .option(
      '--timeout <seconds>',
      'settle for the best so far after this long; 0 for never (default: 10, or never for a cipher that takes minutes and at --effort max)',
      number,
    )
    .option(
      '-j, --jobs <n>',
      'threads (default: one per core, for a long search or a large input)',
      integer(1, MAX_JOBS),
    );
  return addFileFlags(command, { batches: true }).action(async (files, flags) => {
    refuseStrayCommand(program, files[0]);
    return (await import('./commands/crack.js')).run(files, flags);
  });
}

function addOperations(program: Command): void {
  const phoenix = program
    .command('phoenix')
    .summary('Caesar: a shift for each line, from a known phrase')
    .description('Find the Caesar shift of each line from a phrase that it contains. A line without it stays as it is.')
    .option('--crib <text>', 'the phrase, in its exact case and spacing (default: "Operation Phoenix")');
  addFileFlags(phoenix).action(async (files, flags) => (await import('./commands/phoenix.js')).run(files, flags));

  const batches = (): Promise<typeof import('./commands/batches.js')> => import('./commands/batches.js');
  const orthos = program
    .command('orthos')
    .summary('Caesar: a shift for each file, from known words')
    .description('Find the Caesar shift under which a file contains every one of some words, in any case and order.')
    .option('--word <word>', 'a word that is there; repeatable (default: Operation and Orthos)', collect);
  addFileFlags(orthos, { batches: true }).action(async (files, flags) => (await batches()).orthos(files, flags));

  const xiangliu = program
    .command('xiangliu')
    .summary('Caesar: a shift for each file, from frequent words')
    .description('Find the Caesar shift under which most of a file is words from a list. A tie prints every reading.')
    .option('--words <file>', 'the word list (default: the 100 most frequent words of British English)');
  addFileFlags(xiangliu, { batches: true }).action(async (files, flags) => (await batches()).xiangliu(files, flags));
}

function addRecode(program: Command, direction: 'encode' | 'decode', ciphers: string): void {
  const steps = new Option('--steps <json>', 'several steps, as `crack --json` lists them, or a file that holds them');
  const command = program
    .command(direction)
    .description(`${direction === 'encode' ? 'encipher' : 'decipher'} with a known key`)
    .addOption(new Option('--shift <n>', 'a Caesar shift: the one used to encode').argParser(shift).conflicts('key'))
    .option('--cipher <names>', 'one from the lists below, or several in the order of decoding (default: caesar)')
    .option('--key <key>', 'its key; repeat it where several ciphers need one', collect)
    .option('--alphabet <letters>', ALPHABET_HELP)
    .option(
      '--groups <n>',
      'the ciphertext is in groups of n, such as 5, and the message has no spaces',
      integer(1, 1000),
    )
    .addOption(steps.conflicts(['shift', 'cipher', 'key', 'alphabet']))
    .option('--plugin <file>', PLUGIN_HELP, collect)
    .addHelpText('after', ciphers);
  if (direction === 'encode') {
    const random = new Option('--random-key', 'choose the key at random, and show it on standard error');
    command
      .addOption(random.conflicts(['shift', 'key', 'steps']))
      .option('--strip-punctuation', 'leave out punctuation')
      .option('--force', 'encode even if part of the message is lost or left in the clear');
  }
  addFileFlags(command).action(async (files, flags) =>
    (await import('./commands/recode.js')).run(files, flags, direction),
  );
}

function addTools(program: Command): void {
  const train = program
    .command('train')
    .summary('build a language pack from your own text')
    .description('Build a language pack for `crack --model` from plain text. More text gives better readings.')
    .argument('[file...]', 'text in the language, also .gz; standard input if there are none')
    .requiredOption('-o, --output <file>', 'the pack to write, such as eo.model')
    .option('--code <code>', 'the code that results and --language use (default: from the name of the pack)')
    .option('--name <name>', 'the name of the language (default: its code)')
    .option('-q, --quiet', 'print no summary and no progress');
  addReadFlags(train, false).action(async (files, flags) => (await import('./commands/train.js')).run(files, flags));

  program
    .command('web')
    .summary('open the workbench, a page that works offline')
    .description('Serve the workbench page to this computer only, and print its link.')
    .option('--port <n>', 'the port (default: 8326, or any free one)', integer(0, 65_535))
    .action(async (flags) => (await import('./commands/web.js')).run(flags));
}

/** Commander's "error: …", with any suggestion on the same line. */
function reportUsage(message: string): void {
  const keyFlag = /unknown option '(--shift|--key|--steps)(?![\w-])/.exec(message)?.[1];
  if (keyFlag) complain(`${keyFlag} is for a known key: use \`codebreaker decode\` or \`codebreaker encode\``);
  else complain(message.replace(/^error: |\s+$/g, '').replaceAll('\n', ' '));
}

export async function createProgram(argv: string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('codebreaker')
    .description(DESCRIPTION)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: reportUsage });
  const wantsHelp = argv.some((word) => /^(-h|--help|help)$/.test(word));
  const { ciphers, plugins, parts } = wantsHelp ? await (await import('./cipher-help.js')).cipherHelp(argv) : NO_HELP;

  const crack = addCrack(program);
  addOperations(program);
  addRecode(program, 'encode', ciphers);
  addRecode(program, 'decode', ciphers);
  addTools(program);
  crack.addHelpText('after', parts);
  // Those of `encode` and `decode` list the plug-ins among all ciphers.
  for (const command of [program, crack]) if (plugins) command.addHelpText('after', plugins);
  for (const command of [program, ...program.commands]) {
    const cracks = /^(codebreaker|crack|phoenix|orthos|xiangliu)$/.test(command.name());
    command.addHelpText('after', () => examplesOf(command.name()) + (cracks ? `\n${EXIT_HELP}` : ''));
  }
  return program;
}

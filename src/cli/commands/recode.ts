import { existsSync } from 'node:fs';
import { fileTypeOf } from '../../ciphers/bytes/file-types.js';
import { type Chain, checkedSteps, decodeChain, isGroupedFor, stepsOfChain } from '../../ciphers/chain.js';
import { catalogueFor } from '../../ciphers/plugins/index.js';
import { inGroups, stripPunctuation } from '../../ciphers/setting.js';
import { applySteps } from '../../ciphers/steps.js';
import type { Direction, Step } from '../../ciphers/types.js';
import type { Value } from '../../ciphers/value.js';
import { CodebreakerError, invalidInput } from '../../errors.js';
import { withInput } from '../../node/input/input.js';
import { readWhole, splitFinalEnd } from '../../node/input/lines.js';
import { type Hooks, recoded, recodeText, tooLongFor } from '../../node/jobs/recode.js';
import { MAX_GATHERED } from '../../node/limits.js';
import { isMessage, type Message, type Table } from '../../node/table/table.js';
import type { FileFlags } from '../flags.js';
import type { Job } from '../job.js';
import { asString } from '../json.js';
import { loadPlugins } from '../plugins.js';
import { PuzzleCheck } from '../puzzle-check.js';
import { isOnTerminal, type Outcome, runSession } from '../session.js';
import { tell } from '../terminal.js';

interface Flags extends FileFlags, Chain {
  groups?: number;
  stripPunctuation?: boolean;
  force?: boolean;
}

type Recoder = Hooks & Required<Pick<Hooks, 'apply'>>;

/** A list of steps, one step, or a whole result of `crack --json`. */
async function parseSteps(given: string): Promise<Step[]> {
  const isPath = !/^\s*[[{]/.test(given) && existsSync(given);
  const json = isPath ? await withInput(given, {}, (input) => readWhole(input.chunks(), MAX_GATHERED)) : given;
  try {
    const value = JSON.parse(json ?? '');
    if (typeof value === 'object') return [value.steps ?? value].flat();
  } catch {
    // The message below says more than the parser's.
  }
  throw new CodebreakerError('--steps must be JSON such as \'[{"cipher":"caesar","key":3}]\', or a file that holds it');
}

function notText(bytes: Uint8Array, advice = ''): Error {
  return invalidInput(`the result is ${fileTypeOf(bytes) ?? 'bytes'}, not text${advice}`);
}

export async function run(files: string[], flags: Flags, direction: Direction): Promise<void> {
  const plugins = await loadPlugins(flags.plugin ?? []);
  const catalogue = catalogueFor({ plugins });
  const steps = checkedSteps(
    catalogue,
    flags.steps === undefined ? stepsOfChain(catalogue, flags) : await parseSteps(flags.steps),
  );
  // Without the key the puzzle is lost, so not even --quiet holds it back.
  for (const { cipher, key } of flags.randomKey ? steps : [])
    if (key !== null) tell([`${cipher} key: ${key}`], 'green');

  /** Saved steps are taken at their word. */
  const isChain = flags.steps === undefined;

  function decoder(job: Job): Recoder {
    let hasSaid = false;
    function onGroups({ cipher }: Step): void {
      if (!hasSaid) job.say([`${cipher}: read as groups; if the spaces moved too, end the key with ,all`], 'dim');
      hasSaid = true;
    }
    return {
      apply: (coded) =>
        isChain ? decodeChain(catalogue, coded, steps, onGroups) : applySteps(catalogue, coded, steps),
    };
  }

  function encoder(job: Job): Recoder {
    const checker = new PuzzleCheck(job, steps, flags.groups !== undefined, { plugins });
    function apply(message: Value): Value {
      const coded = applySteps(catalogue, message, steps, 'encode');
      checker.check(message, coded, !flags.force);
      if (isChain && !flags.groups && isGroupedFor(catalogue, coded, steps[0]))
        job.input.warn('the spaces happen to fall like those of groups, so decode it with ,all at the end of the key');
      return coded;
    }
    // A stream cannot be taken back, so only its head is refused.
    const onSample = (text: string, isHead: boolean): void =>
      checker.check(text, applySteps(catalogue, text, steps, 'encode'), isHead && !flags.force);
    return { apply, onSample };
  }

  const recoderFor = direction === 'encode' ? encoder : decoder;

  function recodeMessage(text: string, { apply }: Recoder): string {
    const bare = flags.stripPunctuation ? stripPunctuation(text) : text;
    // A transposition may move spaces about, so with groups it is given none, in either direction.
    const result = recodeText(catalogue, flags.groups ? bare.replace(/\s/g, '') : bare, steps, direction, apply);
    if (typeof result !== 'string') throw notText(result);
    return flags.groups && direction === 'encode' ? inGroups(result, flags.groups) : result;
  }

  async function* asPuzzle(job: Job): AsyncGenerator<string> {
    const text = await readWhole(job.input.chunks());
    if (text === undefined) throw tooLongFor('a puzzle');
    const [body, end] = splitFinalEnd(text);
    yield recodeMessage(body, recoderFor(job)) + end;
  }

  async function onText(job: Job): Promise<Outcome> {
    const onBinary = (bytes: Uint8Array): void => {
      if (flags.json || isOnTerminal(flags)) throw notText(bytes, '; write it to a file with -o, and no --json');
      job.isBinary = true;
    };
    const pieces =
      flags.groups || flags.stripPunctuation
        ? asPuzzle(job)
        : recoded(catalogue, job.input, steps, direction, { ...recoderFor(job), onBinary });
    await (flags.json ? job.writeJson({ text: asString(pieces) }) : job.writeAll(pieces));
    return 'cracked';
  }

  async function onTable(job: Job, table: Table): Promise<Outcome> {
    const recoder = recoderFor(job);
    const recode = ({ text, line }: Message): { text: string | null } => {
      try {
        return { text: recodeMessage(text, recoder) };
      } catch (error) {
        job.reject(`line ${line}: ${(error as Error).message}`);
        return { text: null };
      }
    };
    const names = [direction === 'encode' ? 'ciphertext' : 'plaintext'];
    for await (const rows of table(false))
      await job.writeRows(rows, rows.filter(isMessage).map(recode), names, ({ text }) => [text]);
    return 'cracked';
  }
  return runSession(files, flags, onText, onTable);
}

#!/usr/bin/env node
import { CommanderError } from 'commander';
import { codeOf } from '../node/system-error.js';
import { Exit, Interrupted } from './exit.js';
import { createProgram } from './program.js';
import { complain } from './terminal.js';

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? Exit.done : Exit.error;
  // Dying of the signal, rather than exiting, also stops a shell loop that we are in.
  if (error instanceof Interrupted) return process.kill(process.pid, 'SIGINT') && Exit.interrupted;
  if (codeOf((error as Error).cause) === 'EPIPE') return Exit.done;
  complain(error instanceof Error ? error.message : String(error));
  return Exit.error;
}

createProgram(process.argv)
  .then((program) => program.parseAsync())
  // Exit now: a pipe that is still being read from would keep us waiting.
  .catch((error) => process.exit(exitCodeOf(error)));

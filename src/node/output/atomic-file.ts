import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { writeFully } from '../descriptor.js';
import { temporaryName } from '../spool.js';

const HELD_BYTES = 256 * 1024;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const unfinished = new Set<AtomicFile>();

function discardAll(): void {
  for (const file of unfinished) file.discard();
}

/** Cleans up, and then dies of the signal as the process would have. A program that listens for it decides for itself. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  discardAll();
  process.kill(process.pid, signal);
}

function watch(file: AtomicFile, watched: boolean): void {
  const before = unfinished.size;
  if (watched) unfinished.add(file);
  else unfinished.delete(file);
  if (before + unfinished.size !== 1) return;
  const listen = watched ? process.on.bind(process) : process.off.bind(process);
  listen('exit', discardAll);
  for (const signal of SIGNALS) listen(signal, onSignal);
}

/** The file that a path leads to through symbolic links, whether it exists or not. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/**
 * A file that is replaced whole or not at all: written beside its place, then renamed into it.
 * The temporary file is made as late as possible, because until then Ctrl-C needs no handler and so acts at once.
 */
export class AtomicFile {
  private readonly path: string;
  private readonly temporary: string;
  private readonly replaced: Stats | undefined;
  private held: Buffer[] = [];
  private heldBytes = 0;
  private fd: number | undefined;

  constructor(path: string) {
    this.replaced = statSync(path, { throwIfNoEntry: false });
    this.path = followLinks(path);
    this.temporary = join(dirname(this.path), temporaryName());
    accessSync(dirname(this.path), constants.W_OK);
    if (this.replaced) accessSync(this.path, constants.W_OK);
  }

  write(bytes: Uint8Array): void {
    if (this.fd === undefined && this.heldBytes + bytes.length <= HELD_BYTES) {
      this.held.push(Buffer.from(bytes));
      this.heldBytes += bytes.length;
    } else {
      writeFully(this.open(), bytes);
    }
  }

  commit(): void {
    const fd = this.open();
    // Only old content can be lost in a power cut, so only then is it worth waiting for the disk.
    if (this.replaced?.size) fsyncSync(fd);
    this.fd = undefined;
    closeSync(fd);
    renameSync(this.temporary, this.path);
    watch(this, false);
  }

  discard(): void {
    if (!unfinished.has(this)) return;
    if (this.fd !== undefined) closeSync(this.fd);
    this.fd = undefined;
    rmSync(this.temporary, { force: true });
    watch(this, false);
  }

  private open(): number {
    if (this.fd !== undefined) return this.fd;
    watch(this, true);
    this.fd = openSync(this.temporary, 'wx', this.replaced ? 0o600 : 0o666);
    if (this.replaced) inherit(this.fd, this.replaced);
    for (const bytes of this.held.splice(0)) writeFully(this.fd, bytes);
    return this.fd;
  }
}

function inherit(fd: number, { mode, uid, gid }: Stats): void {
  try {
    fchmodSync(fd, mode & 0o777);
    fchownSync(fd, uid, gid);
  } catch {
    // Only root may give a file away, and some file systems have neither owners nor modes.
  }
}

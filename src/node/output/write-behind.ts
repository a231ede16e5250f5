import { write } from 'node:fs';
import { CHUNK_BYTES, writeFully } from '../descriptor.js';
import { codeOf } from '../system-error.js';

/** Writes each large chunk on another thread while the next is being made. A failure shows in the call after it. */
export class WriteBehind {
  private readonly fd: number;
  private buffers = [Buffer.alloc(0), Buffer.alloc(0)];
  private writing: Promise<void> | undefined;

  constructor(fd: number) {
    this.fd = fd;
  }

  async write(bytes: Buffer): Promise<void> {
    if (bytes.length < CHUNK_BYTES / 2) {
      await this.writing;
      return writeFully(this.fd, bytes);
    }
    const [busy, spare] = this.buffers;
    const copy = spare.length < bytes.length ? Buffer.allocUnsafeSlow(2 * bytes.length) : spare;
    this.buffers = [copy, busy];
    copy.set(bytes);
    await this.writing;
    this.writing = this.start(copy.subarray(0, bytes.length));
    this.writing.catch(() => {});
  }

  async commit(): Promise<void> {
    await this.writing;
  }

  discard(): void {}

  private async start(bytes: Buffer): Promise<void> {
    const written = await new Promise<number>((done, fail) =>
      write(this.fd, bytes, (error, count) => (error && codeOf(error) !== 'EAGAIN' ? fail(error) : done(count ?? 0))),
    );
    writeFully(this.fd, bytes.subarray(written));
  }
}

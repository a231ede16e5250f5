import { getSystemErrorMap } from 'node:util';

const PLAINER: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'is a folder, not a file',
  ENOSPC: 'the disk is full',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a call failed, without the error code, the system call and the path that Node puts in its messages. */
export function reasonOf(error: unknown): string {
  const { code = '', errno = 0, message = String(error) } = error as NodeJS.ErrnoException;
  return PLAINER[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}

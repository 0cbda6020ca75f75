import type { Stats } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../refusal';

/** An administrator may write to anything, but the mark is still the owner's wish. */
export function refuseIfReadOnly(path: string, entry: Pick<Stats, 'mode'>): void {
  if ((entry.mode & 0o222) === 0) throw new Refusal(`${path} is read-only.`);
}

/** Why a write failed, in the system's words but without the name of a temporary file. */
export function writeFailure(path: string, error: unknown): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return reason === undefined ? error : new Refusal(`Could not write ${path}: ${reason}. Nothing was changed.`);
}

// Node lets a write past a limit on file size fail like any other. The libraries that tidy up at exit would instead end
// the process there, in the middle of the write, unless the signal has another listener.
process.on('SIGXFSZ', () => undefined);

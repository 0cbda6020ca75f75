import { getSystemErrorMap } from 'node:util';
import { CommanderError } from 'commander';
import { Refusal } from '../refusal';
import { oneLine, printNotice } from './output';

const FAILED = 1;
const REFUSED = 2;

/** Says in one line why a command stopped, and returns its exit code. */
export function reportFailure(error: unknown): number {
  // Commander has already printed the help, the version or its own line.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : REFUSED;
  const refusal = error instanceof Refusal ? error.message : fileProblem(error);
  printNotice(`tickmark: ${oneLine(refusal ?? (error instanceof Error ? error.message : String(error)))}`);
  if (process.env.TICKMARK_DEBUG && error instanceof Error) printNotice(error.stack ?? '');
  return refusal === undefined ? FAILED : REFUSED;
}

function fileProblem(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { errno, path, code } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return `${path ?? 'That'} is a folder, not a file.`;
  if (errno === undefined || path === undefined) return undefined;
  return `${path}: ${getSystemErrorMap().get(errno)?.[1] ?? code}.`;
}

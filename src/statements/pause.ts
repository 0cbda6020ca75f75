import { setImmediate } from 'node:timers/promises';
import type { Task } from '../task';

/** Lets the server answer a hover, or hear that the work is no longer wanted. */
export async function pause({ signal, progress }: Task, message: string, fraction: number): Promise<void> {
  progress?.(message, fraction);
  await setImmediate();
  signal?.throwIfAborted();
}

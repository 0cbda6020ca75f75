import type { Task } from '../task';

/** Work that several requests wait for. It reports to all of them, and stops only when the last one gives up. */
export class SharedWork<Result> {
  private readonly controller = new AbortController();
  private readonly waiting = new Set<Task>();
  private readonly result: Promise<Result>;

  constructor(work: (task: Task) => Promise<Result>) {
    const progress: Task['progress'] = (...report) => this.waiting.forEach((task) => task.progress?.(...report));
    this.result = work({ signal: this.controller.signal, progress });
  }

  get abandoned(): boolean {
    return this.controller.signal.aborted;
  }

  join({ signal, progress }: Task): Promise<Result> {
    const task = { progress };
    this.waiting.add(task);
    return new Promise<Result>((resolve, reject) => {
      const giveUp = (): void => {
        if (this.waiting.delete(task) && this.waiting.size === 0) this.controller.abort();
        reject(signal?.reason as Error);
      };
      signal?.addEventListener('abort', giveUp);
      void this.result.then(resolve, reject).finally(() => {
        signal?.removeEventListener('abort', giveUp);
        this.waiting.delete(task);
      });
    });
  }
}

import { openLibrary } from '../../files/openLibrary';
import type { Library } from '../../library/library';
import type { Task } from '../../task';
import type { ServerContext } from '../context';
import { savedVersion } from '../filings/filings';
import { SharedWork } from '../sharedWork';
import { ReadLibrary } from './protocol';

/** The library that was last asked, which keeps its filings unpacked and indexed until one of its files changes. */
export class Libraries {
  private last?: { version: string; work: SharedWork<Library> };

  /** @param files The path of each filing, as `Catalogue` gives it. */
  async get(files: string[], task: Task): Promise<Library> {
    const version = JSON.stringify([files, await Promise.all(files.map(savedVersion))]);
    if (this.last?.version !== version || this.last.work.abandoned) {
      this.last = { version, work: new SharedWork((shared) => openLibrary(files, shared)) };
    }
    return this.last.work.join(task);
  }
}

export function register(context: ServerContext): void {
  context.handle(ReadLibrary, async ({ paths }, task) => {
    const { companies, skipped } = await openLibrary(paths, task);
    return { companies, skipped };
  });
}

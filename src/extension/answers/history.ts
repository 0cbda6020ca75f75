import { createHash } from 'node:crypto';
import { mkdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { isEdited } from '../../server/wording';
import { isRepeat, type Entry } from './entry';
import { FORMAT, readStored, writeStored } from './storedAnswers';

const MOST_ENTRIES = 50;

export interface Earlier {
  /** Newest first. */
  entries: Entry[];
  /** Files of answers that are damaged or of a later format. They are left as they are. */
  unreadable: string[];
}

interface Found extends Earlier {
  /** Where the next answer goes. */
  file: string;
  /** The files that `entries` stand for. */
  own: string[];
}

/** The oldest go first, but an edit is the analyst's own work, and outlasts answers that can be asked for again. */
function trimmed([latest, ...others]: [Entry, ...Entry[]]): Entry[] {
  const byWorth = others.toSorted((left, right) => Number(isEdited(right.result)) - Number(isEdited(left.result)));
  const kept = new Set(byWorth.slice(0, MOST_ENTRIES - 1));
  return [latest, ...others.filter((entry) => kept.has(entry))];
}

/**
 * Earlier answers, in one file for each filing, company or peer group. It is read again each time, since windows share
 * it. Each format has its own name, because a window that runs an older release replaces a file that it cannot read.
 */
export class History {
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: string) {}

  read(subject: string): Promise<Earlier> {
    return this.inTurn(() => this.find(subject));
  }

  /** Only an entry that it repeats makes way for a new one. */
  add(subject: string, ...added: Entry[]): Promise<Earlier> {
    return this.inTurn(async () => {
      const found = await this.find(subject);
      const entries = added.reduceRight(
        (older, entry) => trimmed([entry, ...older.filter((other) => !isRepeat(other, entry))]),
        found.entries,
      );
      await mkdir(this.folder, { recursive: true });
      await writeFileAtomic(found.file, writeStored(entries));
      return { ...found, entries };
    });
  }

  /** Gives a file's answers to the file that it has become. */
  async copy(from: string, to: string): Promise<void> {
    const { entries } = await this.read(from);
    if (entries.length > 0) await this.add(to, ...entries);
  }

  clear(subject: string): Promise<void> {
    return this.inTurn(async () => {
      for (const file of (await this.find(subject)).own) await rm(file, { force: true });
    });
  }

  private async find(subject: string): Promise<Found> {
    const stem = path.join(this.folder, createHash('sha256').update(subject).digest('hex'));
    const found: Found = { entries: [], unreadable: [], own: [], file: '' };
    const isUsable = async (file: string): Promise<boolean> => {
      const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      });
      if (text === undefined) return true;
      const entries = readStored(text);
      (entries ? found.own : found.unreadable).push(file);
      found.entries = entries ?? found.entries;
      return entries !== undefined;
    };
    await isUsable(`${stem}.json`);
    for (let passed = 0; ; passed++) {
      const file = `${stem}.${FORMAT}${passed > 0 ? `-${passed}` : ''}.json`;
      if (await isUsable(file)) return { ...found, file };
    }
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.writing.then(work, work);
    this.writing = result;
    return result;
  }
}

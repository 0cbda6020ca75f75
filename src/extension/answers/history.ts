import { createHash } from 'node:crypto';
import { mkdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { ANSWERS_REMEMBERED, type Answer } from '../../engine/answer';

const FORMAT_VERSION = 1;
const MOST_ENTRIES = 50;

export interface Entry {
  answer: Answer;
  /** The answer as it was before the analyst edited it. */
  original?: Answer;
}

interface Stored {
  version: number;
  entries: Entry[];
}

/** Two follow-ups with the same words are different questions. */
export function standaloneQuestion(answer: Answer): string {
  return answer.readAs ?? answer.question;
}

/** A conversation with one more answer, which replaces an older or unedited answer to the same question. */
export function continued(conversation: Answer[], answer: Answer): Answer[] {
  const others = conversation.filter((other) => standaloneQuestion(other) !== standaloneQuestion(answer));
  return [...others, answer].slice(-ANSWERS_REMEMBERED);
}

/** Earlier answers, newest first, in one file for each filing. It is read again each time, since windows share it. */
export class History {
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: string) {}

  async entries(filing: string): Promise<Entry[]> {
    try {
      const stored = JSON.parse(await readFile(this.fileOf(filing), 'utf8')) as Stored;
      return stored.version === FORMAT_VERSION ? stored.entries : [];
    } catch {
      // Nothing has been asked yet, or the file is damaged: neither should stop the next question.
      return [];
    }
  }

  /** Replaces the entry for the same question, but keeps the analyst's edits when the question is asked again. */
  add(filing: string, entry: Entry): Promise<Entry[]> {
    const question = standaloneQuestion(entry.answer);
    const isReplaced = ({ answer }: Entry): boolean =>
      standaloneQuestion(answer) === question && (entry.original !== undefined || !answer.edited);
    return this.inTurn(async () => {
      const kept = (await this.entries(filing)).filter((other) => !isReplaced(other));
      const stored: Stored = { version: FORMAT_VERSION, entries: [entry, ...kept].slice(0, MOST_ENTRIES) };
      await mkdir(this.folder, { recursive: true });
      await writeFileAtomic(this.fileOf(filing), JSON.stringify(stored));
      return stored.entries;
    });
  }

  clear(filing: string): Promise<void> {
    return this.inTurn(() => rm(this.fileOf(filing), { force: true }));
  }

  private inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    const result = this.writing.then(write, write);
    this.writing = result;
    return result;
  }

  private fileOf(filing: string): string {
    return path.join(this.folder, `${createHash('sha256').update(filing).digest('hex')}.json`);
  }
}

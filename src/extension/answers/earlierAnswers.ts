import { messageOf } from '../errors';
import type { Entry } from './entry';
import type { Earlier, History } from './history';

/** One desk's part of the history, as it was last read. An answer is still worth showing when it cannot be kept. */
export class EarlierAnswers {
  /** Newest first. */
  entries: Entry[] = [];
  /** What the analyst should know about their storage. */
  notices: string[] = [];

  constructor(
    private readonly history: History,
    private readonly subject: string,
    private readonly changed: () => void,
  ) {}

  read(): Promise<void> {
    return this.take(this.history.read(this.subject));
  }

  add(entry: Entry): Promise<void> {
    return this.take(this.history.add(this.subject, entry));
  }

  async clear(): Promise<void> {
    await this.history.clear(this.subject);
    this.entries = [];
  }

  private async take(stored: Promise<Earlier>): Promise<void> {
    try {
      const { entries, unreadable } = await stored;
      this.entries = entries;
      this.notices = unreadable.map(
        (file) => `Some earlier answers are damaged or from a later Tickmark. They are left as they are, in ${file}`,
      );
    } catch (error) {
      this.notices = [`Earlier answers are not being kept: ${messageOf(error)}`];
    }
    this.changed();
  }
}

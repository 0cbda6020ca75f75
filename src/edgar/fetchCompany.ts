import { mkdir, readdir, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DownloadFailure } from '../files/download';
import type { Task } from '../task';
import { exhibitOf, folderOf } from './exhibits';
import { Site, type SiteOptions } from './site';
import { findFiler, listSubmissions, type Filer, type Submission } from './submissions';

export const DEFAULT_YEARS = 5;

export interface FetchOptions extends SiteOptions, Task {
  /** How many annual reports to get. */
  years?: number;
  /** Told of what is missing, which does not stop the rest. */
  notice: (text: string) => void;
}

export interface Fetched {
  file: string;
  /** `10-K`, `EX-13`, `EX-99`. */
  form: string;
  period: string;
  filed: string;
  accession: string;
  status: 'fetched' | 'present';
}

const PLAIN_EXTENSION = /^\.(?:html?|txt|pdf)$/;

/** Gets one company's files into one folder. */
class Fetcher {
  constructor(
    private readonly site: Site,
    private readonly filer: Filer,
    private readonly folder: string,
    private readonly notice: (text: string) => void,
  ) {}

  async *filesOf(submission: Submission): AsyncGenerator<Fetched, void, void> {
    const { kind, form, document, accession } = submission;
    if (kind === 'release') return yield* this.file(submission, 'EX-99', () => this.exhibit(submission, 99));
    yield* this.file(submission, form, () => Promise.resolve(document || `${accession}.txt`));
    if (form.startsWith('10-K') && document) yield* this.file(submission, 'EX-13', () => this.exhibit(submission, 13));
  }

  private async exhibit(submission: Submission, number: 13 | 99): Promise<string | undefined> {
    const { form, filed } = submission;
    const name = await exhibitOf(this.site, this.filer, submission, number).catch((error: unknown) => {
      if (!(error instanceof DownloadFailure)) throw error;
    });
    if (name === undefined)
      this.notice(`The ${form} of ${filed} has no index, so its EX-${number}, if it has one, was not fetched.`);
    if (name === null && number === 99) this.notice(`The ${form} of ${filed} has no earnings release attached.`);
    return name ?? undefined;
  }

  /** The site is asked for a document's name only when the folder lacks it. No part of a local name is taken on trust. */
  private async *file(
    submission: Submission,
    form: string,
    nameOnSite: () => Promise<string | undefined>,
  ): AsyncGenerator<Fetched, void, void> {
    const { period, filed, accession } = submission;
    const stem = [this.filer.ticker, period, form, accession]
      .map((part) => part.replace(/[^\w-]/g, ''))
      .join('_')
      .toLowerCase();
    const about = { form, period, filed, accession };
    const there = (await readdir(this.folder)).find(
      (name) => name.startsWith(stem) && PLAIN_EXTENSION.test(name.slice(stem.length)),
    );
    if (there && (await stat(join(this.folder, there))).size > 0)
      return yield { file: join(this.folder, there), ...about, status: 'present' };

    const name = await nameOnSite();
    if (name === undefined) return;
    const bytes = await this.site.file('www', `${folderOf(this.filer, submission)}/${encodeURIComponent(name)}`);
    if (!bytes) return this.notice(`The ${form} of ${filed} is listed, but EDGAR does not have its file.`);
    const extension = extname(name).toLowerCase();
    const file = join(this.folder, stem + (PLAIN_EXTENSION.test(extension) ? extension : '.htm'));
    await writeFileAtomic(file, bytes);
    yield { file, ...about, status: 'fetched' };
  }
}

/** Gets a company's reports and earnings releases, newest first. Each file is whole or absent, so a run can be resumed. */
export async function* fetchCompany(
  ticker: string,
  folder: string,
  options: FetchOptions,
): AsyncGenerator<Fetched, void, void> {
  const { years = DEFAULT_YEARS, notice, progress } = options;
  const site = new Site(options);
  progress?.(`Looking up ${ticker}`);
  const filer = await findFiler(site, ticker);
  const submissions = await listSubmissions(site, filer, years, notice);
  await mkdir(folder, { recursive: true });
  const fetcher = new Fetcher(site, filer, folder, notice);
  for (const [done, submission] of submissions.entries()) {
    progress?.(
      `${submission.kind === 'release' ? 'Earnings release' : submission.form} of ${submission.filed}`,
      done / submissions.length,
    );
    yield* fetcher.filesOf(submission);
  }
}

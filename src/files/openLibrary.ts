import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { isPeriodicReport } from '../filing/forms';
import { nameKey } from '../library/companyName';
import { createLibrary, holdingOf, type Holding, type Library, type Skipped } from '../library/library';
import type { Listing } from '../library/listing';
import { Refusal } from '../refusal';
import type { Task } from '../task';
import { openFiling } from './openFiling';
import { openHolding } from './openHolding';

const MOST_FILES = 5000;
/** Hidden files, Office's locks, Tickmark's own worksheets, and what a browser saves beside a page. */
const PASSED_OVER =
  /^(?:\.|~\$|node_modules$|__MACOSX$|thumbs\.db$|desktop\.ini$)|\.(?:tick|css|js|gif|jpe?g|png|svg)$/i;

function reasonOf(error: unknown): string {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  if (error instanceof Refusal) return message;
  return `It could not be read: ${(syscall && getSystemErrorMap().get(errno ?? 0)?.[1]) ?? message}.`;
}

/** The files at some paths and under them. What a link leads to counts once, so a circle of links ends. */
async function filesAt(paths: string[], skipped: Skipped[], task: Task): Promise<string[]> {
  const seen = new Set<string>();
  const files: string[] = [];

  async function visit(path: string): Promise<void> {
    const [entry, real] = await Promise.all([stat(path), realpath(path)]);
    if (seen.has(real)) return;
    seen.add(real);
    if (entry.isFile()) files.push(path);
    if (!entry.isDirectory()) return;
    for (const name of (await readdir(path)).filter((each) => !PASSED_OVER.test(each)).sort()) {
      if (seen.size > MOST_FILES || task.signal?.aborted) return;
      const inside = join(path, name);
      await visit(inside).catch((error: unknown) => skipped.push({ path: inside, reason: reasonOf(error) }));
    }
  }

  for (const path of paths) await visit(path);
  if (seen.size > MOST_FILES) {
    throw new Refusal(
      `There are more than ${MOST_FILES.toLocaleString('en-US')} files, which is the limit. Choose a smaller folder.`,
    );
  }
  return files;
}

/** An exhibit may not say whose it is, and then it goes with the 10-K for its year that is in the same folder. */
function isExhibitOf(exhibit: Listing, report: Listing): boolean {
  const lacksStatements =
    report.kind === 'annual' && isPeriodicReport(report) && !report.hasStatements && !report.amendment;
  if (!lacksStatements || exhibit.kind !== 'annual' || isPeriodicReport(exhibit) || !exhibit.hasStatements)
    return false;
  if (exhibit.period?.fiscalYear !== report.period?.fiscalYear) return false;
  return exhibit.company
    ? nameKey(exhibit.company) === nameKey(report.company ?? '')
    : dirname(exhibit.path) === dirname(report.path);
}

/** Reads each 10-K that leaves its statements to an Exhibit 13 together with that exhibit. */
async function withExhibits(holdings: Holding[], task: Task): Promise<Holding[]> {
  const joined = new Set(holdings);
  for (const exhibit of holdings) {
    const reports = holdings.filter((report) => joined.has(report) && isExhibitOf(exhibit.listing, report.listing));
    const [report] = reports;
    if (!report || reports.some(({ listing }) => listing.id !== report.listing.id)) continue;
    // Two files that can each be read, but not together, are still of use apart.
    const whole = await openHolding(report.listing.path, task, exhibit.listing.path).catch(() => undefined);
    if (whole) [report, exhibit].forEach((part) => joined.add(whole).delete(part));
  }
  return [...joined];
}

/**
 * Opens files, and folders at any depth. A file that is damaged or no filing is listed in `skipped`, unless it is all
 * that was asked for: then its failure is thrown. The library is empty when the folders hold no filing.
 */
export async function openLibrary(paths: string[], task: Task = {}): Promise<Library> {
  const [only, ...others] = paths;
  if (only !== undefined && others.length === 0 && !(await stat(only)).isDirectory()) {
    return createLibrary([holdingOf(await openFiling(only, task), only)]);
  }
  const skipped: Skipped[] = [];
  const files = await filesAt(paths, skipped, task);
  const holdings: Holding[] = [];
  for (const [index, path] of files.entries()) {
    task.signal?.throwIfAborted();
    task.progress?.(`Reading ${basename(path)}`, index / files.length);
    try {
      holdings.push(await openHolding(path, { signal: task.signal }));
    } catch (error) {
      skipped.push({ path, reason: reasonOf(error) });
    }
  }
  const whole = await withExhibits(holdings, { signal: task.signal });
  task.signal?.throwIfAborted();
  return createLibrary(whole, skipped);
}

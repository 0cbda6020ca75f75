import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { createGlossary } from '../../src/glossary/glossary';
import { timed } from '../financials/timing';
import { withoutTags } from '../financials/twice';

const MOST_FILINGS = 10;
const HTML = /\.html?(?:\.gz)?$/i;

/**
 * Building the financials against reading, for the HTML filings beside one, with their tags removed so that the model
 * does all the work. Each is timed once, since a second time would find its labels already known.
 */
export async function buildingAgainstReading(file: string): Promise<string> {
  const others = readdirSync(dirname(file)).filter((name) => HTML.test(name) && name !== basename(file));
  const glossary = createGlossary();
  const timings = [];
  for (const name of others.sort().slice(0, MOST_FILINGS + 1)) {
    timings.push((await timed(await withoutTags(join(dirname(file), name)), 'filing.htm', glossary)).timing);
  }
  // The first pays for compiling the code and unpacking the weights.
  const counted = timings.slice(1);
  if (counted.length === 0) return 'not measured, for want of two more HTML filings in the same folder';
  const mean = (part: 'reading' | 'building'): number =>
    counted.reduce((sum, timing) => sum + timing[part], 0) / counted.length;
  const share = ((100 * mean('building')) / mean('reading')).toFixed(0);
  return `${share}% (${mean('building').toFixed(0)} ms against ${mean('reading').toFixed(0)} ms of processor time, mean of ${counted.length} filings)`;
}

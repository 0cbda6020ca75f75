import { setImmediate } from 'node:timers/promises';
import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import { financialsOf } from './financials';
import { linesOf } from './lines/lines';

/** A few milliseconds of work, which is the longest that a hover or a question then waits. */
const LINES_AT_A_TIME = 25;

/** Works out what every line of a filing means, a little at a time, so that its first questions need not. */
export async function prepareFinancials(filing: Filing, glossary: Glossary, signal?: AbortSignal): Promise<void> {
  const financials = financialsOf(filing, glossary);
  for (const [at, { figures }] of linesOf(filing).all.entries()) {
    if (at % LINES_AT_A_TIME === 0) await setImmediate(undefined, { signal });
    // Members are found when they are first read.
    void financials.meaningOf(figures[0]!).members;
  }
}

import type { Filing } from '../../src/filing/filing';
import { readFiling } from '../../src/filing/read';
import { latestPeriod } from '../../src/filing/reportedPeriod';
import { Financials } from '../../src/financials/financials';
import type { Glossary } from '../../src/glossary/glossary';

/** Processor time in milliseconds, which other work on the machine changes little. */
export interface Timing {
  reading: number;
  /** Every sum, and the figure for every line item in the latest period. */
  building: number;
  /** After that, the meaning of every figure with its members, which only a few callers need. */
  everyMeaning: number;
}

export async function timed(
  bytes: Uint8Array,
  name: string,
  glossary: Glossary,
): Promise<{ filing: Filing; timing: Timing }> {
  let last = process.cpuUsage();
  const lap = (): number => {
    const { user, system } = process.cpuUsage(last);
    last = process.cpuUsage();
    return (user + system) / 1000;
  };
  const filing = await readFiling(bytes, name);
  const reading = lap();
  const [financials, period] = [new Financials(filing, glossary), latestPeriod(filing)];
  void financials.sums;
  for (const term of glossary.terms) if (term.lineItem && period) financials.figureFor(term, period);
  const building = lap();
  for (const { figures } of filing.facts) for (const figure of figures) void financials.meaningOf(figure).members;
  return { filing, timing: { reading, building, everyMeaning: lap() } };
}

/** Questions that name a metric and none of its line items. The formula generator supplies their programs. */
import type { Filing } from '../../../src/filing/filing';
import { createFormulaGenerator } from '../../../src/generation/formulaGenerator';
import type { Glossary } from '../../../src/glossary/glossary';
import type { Term } from '../../../src/glossary/term';
import { readQuery } from '../../../src/query/read';
import { goldOf } from '../binding';
import type { Example } from '../example';
import { Random } from '../random';
import { PeriodWording } from './periods';
import { word } from './template';

/** A reading that the formula generator believes in less than this is no label. */
const TRUSTED = 0.75;
const SHARE = { spelledOut: 0.2, earlierYear: 0.3, change: 0.2, average: 0.1 };
const BRACKETS = /[[\]]/g;

/** One for each metric that the filing has the figures for. The same arguments give the same questions. */
export async function metricExamples(
  filing: Filing,
  page: string,
  seed: number,
  glossary: Glossary,
): Promise<Example[]> {
  const random = new Random(`${page}/metrics/${seed}`);
  const generator = createFormulaGenerator(glossary);
  const examples: Example[] = [];
  for (const term of glossary.terms.filter(({ formula }) => formula)) {
    const question = filing.period && askAbout(term, filing.period.fiscalYear, random);
    if (!question) continue;
    const request = { query: readQuery(question, filing, glossary), filing, facts: [], definitions: [] };
    const [best] = (await generator.generate(request)).candidates;
    if (best === undefined || best.score < TRUSTED) continue;
    const id = `${page}-metric-${examples.length}`;
    examples.push({ id, source: 'metric', page, filing, question, gold: goldOf(best.program) });
  }
  return examples;
}

function askAbout({ term, aliases = [], formula }: Term, latest: number, random: Random): string | undefined {
  const wording = new PeriodWording(random, undefined);
  const slots = { x: random.pick([term, ...aliases]), co: 'the company' };
  const fiscalYear = latest - Number(random.chance(SHARE.earlierYear));
  const ask = random.chance(SHARE.change)
    ? word('change', { ...slots, ...wording.two({ fiscalYear: latest - 1 }, { fiscalYear: latest }) }, random)
    : random.chance(SHARE.average)
      ? word('average', { ...slots, ...wording.run([latest - 2, latest - 1, latest], 3) }, random)
      : word('lookup', { ...slots, ...wording.one({ fiscalYear }) }, random);
  const expression = formula?.expressions[0]?.replace(BRACKETS, '');
  return ask && random.chance(SHARE.spelledOut)
    ? `${ask.replace(/(?<![?.])$/, '?')} Define ${slots.x} as ${expression}.`
    : ask;
}

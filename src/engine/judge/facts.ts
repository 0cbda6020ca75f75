import type { Fact } from '../../filing/filing';
import type { GenerationRequest } from '../../generation/generator';
import type { SupportingFact } from '../answer';
import { supportingFact } from '../supportingFacts';
import type { Worked } from './candidates';
import type { Source } from './sources';

const MOST_UNRETRIEVED = 5;

/** Where nothing was retrieved: the other places that print the operands, then the facts of the other readings. */
function nearFacts(shown: Worked, others: Worked[]): (Source & { score: number })[] {
  const repeats = shown.sources.flatMap(({ figure, descriptions }) =>
    descriptions.financials
      .repeatsOf(figure)
      .map((repeat) => ({ figure: repeat, line: descriptions.lines.of(repeat), descriptions })),
  );
  return [
    ...repeats.map((source) => ({ ...source, score: shown.score / 2 })),
    ...others.flatMap(({ sources, score }) => sources.map((source) => ({ ...source, score }))),
  ].sort((a, b) => b.score - a.score);
}

/** Every operand's fact, then the others that bear on the question, best first. */
export function factsFor(
  { filing, facts }: GenerationRequest,
  shown?: Worked,
  others: Worked[] = [],
): SupportingFact[] {
  const listed = new Map<Fact, SupportingFact>();
  const list = ({ line, descriptions }: Source, score: number, used: boolean): void => {
    if (line && !listed.has(line.fact))
      listed.set(line.fact, supportingFact(line.fact, descriptions.lines.filing, score, used));
  };
  for (const source of shown?.sources ?? []) {
    list(source, facts.length === 0 ? 1 : (facts.find(({ fact }) => fact === source.line?.fact)?.score ?? 0), true);
  }
  for (const { fact, score } of facts)
    if (!listed.has(fact)) listed.set(fact, supportingFact(fact, filing, score, false));
  const most = listed.size + MOST_UNRETRIEVED;
  for (const source of shown && facts.length === 0 ? nearFacts(shown, others) : []) {
    if (listed.size < most) list(source, source.score, false);
  }
  return [...listed.values()];
}

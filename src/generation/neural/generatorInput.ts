import { contextSegment, contextText, factSegment } from '../../retrieval/encoding/factSegment';
import { definitionSegment, questionSegment } from '../../retrieval/encoding/questionSegment';
import type { Segment } from '../../retrieval/encoding/token';
import type { Encoding } from '../../retrieval/encoding/wordTokens';
import type { RankedFact, RetrievedDefinition } from '../../retrieval/retrieved';

export const LONGEST_INPUT = 352;
const FEWEST_FACTS = 3;
const MOST_FACTS = 7;
/** Past the first few, a fact that the retriever scores below this only distracts. */
const WORTH_READING = 0.03;

/**
 * The question, then the best facts in document order, each run of them under its context, then definitions. What
 * does not fit is left out whole: definitions first, then the lowest-ranked facts.
 */
export function generatorInput(facts: RankedFact[], definitions: RetrievedDefinition[], encoding: Encoding): Segment {
  const question = questionSegment(encoding);
  let room = LONGEST_INPUT - question.length;
  const takeRoom = (tokens: number): boolean => tokens <= room && (room -= tokens) >= 0;

  const passages = facts
    .filter(({ fact }) => fact.figures.length > 0)
    .filter(({ score }, rank) => rank < FEWEST_FACTS || (rank < MOST_FACTS && score >= WORTH_READING))
    .map(({ fact }) => encoding.query.index.entries.find((entry) => entry.fact === fact)!)
    .map((entry) => ({ position: entry.position, context: contextText(entry), tokens: factSegment(entry, encoding) }));
  const kept: typeof passages = [];
  for (const passage of passages) {
    const known = kept.some(({ context }) => context === passage.context);
    if (takeRoom(passage.tokens.length + (known ? 0 : contextSegment(passage.context, encoding).length)))
      kept.push(passage);
  }

  kept.sort((a, b) => a.position - b.position);
  return [
    ...question,
    ...kept.flatMap(({ context, tokens }, at) =>
      context === kept[at - 1]?.context ? tokens : [...contextSegment(context, encoding), ...tokens],
    ),
    ...definitions
      .map((each) => definitionSegment(each, encoding))
      .filter(({ length }) => takeRoom(length))
      .flat(),
  ];
}

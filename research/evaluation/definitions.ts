import { z } from 'zod';
import type { DefinitionRetriever } from '../../src/retrieval/definitions';

export const LABELLED_QUESTION = z.object({
  question: z.string(),
  /** `named` uses a term or an alias, `described` only says what it means, and `none` needs no definition. */
  kind: z.enum(['named', 'described', 'none']),
  /** The terms whose definitions would help. Any other counts as irrelevant. */
  relevant: z.array(z.string()),
});

export type LabelledQuestion = z.infer<typeof LABELLED_QUESTION>;

export interface Outcome extends LabelledQuestion {
  returned: string[];
}

export interface Share {
  count: number;
  of: number;
}

export interface DefinitionScores {
  /** Of the questions that have a relevant definition, those that got one. */
  found: Share;
  foundNamed: Share;
  foundDescribed: Share;
  /** Of the definitions returned, those not labelled relevant. */
  irrelevant: Share;
  /** Of the questions that got any, those whose first is not labelled relevant. */
  irrelevantFirst: Share;
  /** Of the questions that need none, those that got one. */
  unneeded: Share;
}

export async function retrieveForAll(
  questions: LabelledQuestion[],
  retriever: DefinitionRetriever,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const labelled of questions) {
    const definitions = await retriever.retrieve(labelled.question);
    outcomes.push({ ...labelled, returned: definitions.map(({ term }) => term) });
  }
  return outcomes;
}

export function wasFound({ relevant, returned }: Outcome): boolean {
  return returned.some((term) => relevant.includes(term));
}

export function scoreDefinitions(outcomes: Outcome[]): DefinitionScores {
  const ofKind = (...kinds: Outcome['kind'][]): Outcome[] => outcomes.filter(({ kind }) => kinds.includes(kind));
  const verdicts = outcomes.map(({ relevant, returned }) => returned.map((term) => relevant.includes(term)));
  const firstVerdicts = verdicts.flatMap((list) => list.slice(0, 1));
  return {
    found: shareOf(ofKind('named', 'described'), wasFound),
    foundNamed: shareOf(ofKind('named'), wasFound),
    foundDescribed: shareOf(ofKind('described'), wasFound),
    irrelevant: shareOf(verdicts.flat(), (isRelevant) => !isRelevant),
    irrelevantFirst: shareOf(firstVerdicts, (isRelevant) => !isRelevant),
    unneeded: shareOf(ofKind('none'), ({ returned }) => returned.length > 0),
  };
}

function shareOf<Item>(items: Item[], holds: (item: Item) => boolean): Share {
  return { count: items.filter(holds).length, of: items.length };
}

import type { Candidate, Generation, GenerationRequest } from '../generation/generator';
import type { Glossary } from '../glossary/glossary';
import { periodName } from '../period/name';
import { isYesOrNo } from '../query/clauses/clauses';
import type { Answer } from './answer';
import { workCandidate } from './judge/candidates';

/** Why the judge would rule a program out, in words that a language model can act on. */
export function objectionTo(candidate: Candidate, request: GenerationRequest, glossary: Glossary): string | undefined {
  const { periods, clauses } = request.query;
  if (workCandidate(candidate, request, glossary, isYesOrNo(clauses.ask))) return undefined;
  if (workCandidate(candidate, request, glossary, false))
    return 'The question asks for yes or no, so end with greater.';
  return periods.length > 0
    ? `The figures are not for the periods that the question names: ${periods.map(periodName).join(', ')}.`
    : 'The result is not in a unit that the question can mean.';
}

/** The local answer, where a language model's came to nothing. It saw only a few facts, so that proves no absence. */
export function inPlaceOf([generation]: Generation[], local: Answer): Answer {
  const why = generation?.missing?.reason ?? "The language model's program did not pass the checks.";
  return { ...local, notes: [...local.notes, `The local models answered instead. ${why}`] };
}

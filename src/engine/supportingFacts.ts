import type { Fact, Filing } from '../filing/filing';
import { figuresOf } from '../program/operands';
import type { Program } from '../program/program';
import type { SupportingFact } from './answer';

export function supportingFact(
  { id, kind, text, section, span, sourceSpan, page }: Fact,
  filing: Filing,
  score: number,
  used: boolean,
): SupportingFact {
  return {
    filing: filing.id,
    id,
    kind,
    text,
    section: section.join(' > '),
    span,
    ...(sourceSpan && { sourceSpan }),
    ...(page && { page }),
    score,
    used,
  };
}

export function factsUsed(program: Program, filing: Filing): SupportingFact[] {
  const used = new Set(figuresOf(program).map(({ factId }) => factId));
  return filing.facts.filter(({ id }) => used.has(id)).map((fact) => supportingFact(fact, filing, 1, true));
}

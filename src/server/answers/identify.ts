import type { Answer, SupportingFact } from '../../engine/answer';
import type { Figure, Filing } from '../../filing/filing';
import { allFigures, nearest } from './citations';
import { mapFigures } from './parts';

const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]+/gu, '');

/**
 * A file that is read in place may have been edited since, so the figure is sought by its row and column alone: an
 * equal amount in another table is not it. In any other file it is the reading that may differ, in its labels.
 */
function sameFigure(old: Figure, filing: Filing): Figure | undefined {
  const figures = allFigures(filing);
  const inCell = figures.filter(
    ({ label, header }) => plain(label) === plain(old.label) && plain(header) === plain(old.header),
  );
  const isEqual = ({ value }: Figure): boolean => value === old.value;
  if (old.sourceSpan) return [nearest(inCell, old) ?? []].flat().find(isEqual);
  const samePrint = (figure: Figure): boolean => isEqual(figure) && figure.printed === old.printed;
  return nearest(inCell.filter(isEqual), old) ?? nearest(figures.filter(samePrint), old);
}

/** An answer whose ids were positions, with the ids that its figures have now. One that is gone keeps its old id. */
export function identified(answer: Answer, filing: Filing): Answer {
  const factIds = new Map<string, string>();
  const figure = (old: Figure): Figure => {
    const now = sameFigure(old, filing);
    if (now) factIds.set(old.factId, now.factId);
    return now ?? { ...old, filing: filing.id };
  };
  const fact = (old: SupportingFact): SupportingFact => {
    const sameText = filing.facts.filter(({ text }) => text === old.text);
    return { ...old, filing: filing.id, id: factIds.get(old.id) ?? nearest(sameText, old)?.id ?? old.id };
  };
  const steps = mapFigures(answer.steps, figure);
  const alternatives = answer.alternatives.map((other) => ({ ...other, steps: mapFigures(other.steps, figure) }));
  return { ...answer, steps, alternatives, facts: answer.facts.map(fact) };
}

import type { Answer } from '../../engine/answer';
import type { Fact, Figure, Filing, Place } from '../../filing/filing';
import { figuresOf } from '../../program/operands';
import type { Operand, Step } from '../../program/program';
import type { Citation } from '../protocol';

const figureLists = new WeakMap<Filing, Figure[]>();

export function allFigures(filing: Filing): Figure[] {
  const figures = figureLists.get(filing) ?? filing.facts.flatMap((fact) => fact.figures);
  figureLists.set(filing, figures);
  return figures;
}

function nearest<T extends Place>(places: T[], { span }: Place): T | undefined {
  const distance = (place: Place): number => Math.abs(place.span.start - span.start);
  return places.sort((left, right) => distance(left) - distance(right))[0];
}

/**
 * The figure in the filing as it is now. Edits move offsets and ids, so it is known by what it says, and a figure
 * whose value has changed is gone.
 */
function currentFigure(filing: Filing, cited: Figure): Figure | undefined {
  const isSame = ({ value, label, header }: Figure): boolean =>
    value === cited.value && label === cited.label && header === cited.header;
  return nearest(allFigures(filing).filter(isSame), cited);
}

export function currentPlace(filing: Filing, cited: Citation): Place | undefined {
  if ('factId' in cited) return currentFigure(filing, cited);
  const isSame = ({ text }: Fact): boolean => text === cited.text;
  return nearest(filing.facts.filter(isSame), cited);
}

/** The program over the filing's present figures, or undefined when one of its own is gone. */
export function currentProgram<T extends Step>(filing: Filing, program: T[]): T[] | undefined {
  if (!figuresOf(program).every((figure) => currentFigure(filing, figure))) return undefined;
  const now = (figure: Figure): Figure => currentFigure(filing, figure) ?? figure;
  const renew = (operand: Operand): Operand => {
    if (operand.kind === 'figure') return { ...operand, figure: now(operand.figure) };
    return operand.kind === 'row' ? { ...operand, figures: operand.figures.map(now) } : operand;
  };
  return program.map((step) => ({ ...step, operands: step.operands.map(renew) }));
}

/** An answer to build on. One that is out of date loses its value, so that a follow-up looks for the figures afresh. */
export function currentAnswer(filing: Filing, answer: Answer): Answer {
  const steps = currentProgram(filing, answer.steps);
  return steps ? { ...answer, steps } : { ...answer, value: null };
}

import { seriesOf } from '../../binding/programs/otherYears';
import type { Answer } from '../../engine/answer';
import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import { figuresOf } from '../../program/operands';
import type { Presentation, Program } from '../../program/program';
import { capitalise, lineItemOf } from '../wording';
import type { Chart } from './protocol';

/**
 * The answer's steps for each year that the filing offers. Where they fit only one, as a three-year average does, the
 * row of their first figure is charted.
 */
export function chartOf(steps: Program, answer: Answer, filing: Filing, glossary: Glossary): Chart | undefined {
  const chart = (title: string, program: Program, presentation: Presentation): Chart | undefined => {
    const points = seriesOf(program, presentation, filing, glossary).map(({ steps: worked, ...point }) => ({
      ...point,
      figure: figuresOf(worked)[0],
    }));
    return points.length > 1 ? { title: capitalise(title), points } : undefined;
  };
  const operand = steps.flatMap(({ operands }) => operands).find(({ kind }) => kind === 'figure' || kind === 'row');
  const [figure] = figuresOf(steps);
  if (!figure) return undefined;
  if (steps.every(({ operation }) => operation === 'lookup'))
    return chart(lineItemOf(figure), steps, answer.presentation);
  const magnitude = operand && 'magnitude' in operand && operand.magnitude;
  return (
    chart(answer.formula?.name ?? 'The same steps for each year', steps, answer.presentation) ??
    chart(lineItemOf(figure), [{ operation: 'lookup', operands: [{ kind: 'figure', figure, magnitude }] }], {})
  );
}

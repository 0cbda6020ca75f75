import type { Answer } from '../../engine/answer';
import type { Figure } from '../../filing/filing';
import type { Operand, WorkedStep } from '../../program/program';
import type { OperandAddress } from '../../server/protocol';
import { capitalise, formulaOf, lineItemOf, periodOf, scaleOf } from '../../server/wording';
import { dotted, element, list, section } from '../elements';
import { button } from './host';
import { icon } from '../icons';

function figureRow(figure: Figure, magnitude: boolean | undefined, address?: OperandAddress): HTMLElement {
  const page = figure.page !== undefined && `page ${figure.page}`;
  const unsigned = magnitude && figure.value < 0 && 'taken as positive';
  return element(
    'div',
    'operand',
    button(
      { className: 'row figure', title: 'Show in the filing', message: { type: 'reveal', citation: figure } },
      element('span', 'label', capitalise(lineItemOf(figure)) || 'Figure'),
      element('span', 'printed', figure.printed),
      element('span', 'detail', dotted(capitalise(periodOf(figure)), scaleOf(figure), page, unsigned)),
    ),
    address &&
      button(
        {
          className: 'action swap',
          title: `Swap ${figure.printed} for another figure`,
          message: { type: 'swap', address },
        },
        icon('swap'),
      ),
  );
}

function operandRows(operand: Operand, address: OperandAddress): HTMLElement[] {
  switch (operand.kind) {
    case 'figure':
      return [figureRow(operand.figure, operand.magnitude, address)];
    case 'row':
      return operand.figures.map((figure) => figureRow(figure, operand.magnitude));
    case 'question':
      return [element('p', 'operand given', `${operand.printed} is from your question`)];
    default:
      return [];
  }
}

function stepItem({ operation, operands, text, display }: WorkedStep, step: number, selected: boolean): HTMLElement {
  const working = element('span', 'working', operation !== 'lookup' && `${text} = `, element('strong', '', display));
  const item = element(
    'li',
    'step',
    element('p', 'step-head', element('span', 'step-number', String(step + 1)), working),
    list(
      'operands',
      operands.flatMap((operand, index) => operandRows(operand, { step, operand: index })),
    ),
  );
  if (selected) item.ariaCurrent = 'step';
  return item;
}

export function steps({ steps: worked, formula }: Answer, selectedStep?: number): HTMLElement | false {
  if (worked.length === 0) return false;
  const details = section(
    { title: 'Steps' },
    formula &&
      element(
        'p',
        'formula',
        element('strong', '', capitalise(formula.name)),
        element('span', 'muted', ` = ${formulaOf(formula.expression)}`),
      ),
    element('ol', 'steps', ...worked.map((step, index) => stepItem(step, index, index === selectedStep))),
  );
  if (selectedStep !== undefined) details.open = true;
  return details;
}

import type { Answer } from '../../engine/answer';
import type { Figure } from '../../filing/filing';
import { describePage } from '../../filing/pageName';
import { describePeriod } from '../../period/period';
import type { Operand, QuestionOperand, WorkedStep } from '../../program/program';
import type { OperandAddress } from '../../server/answers/protocol';
import { capitalise, formulaOf, periodOf, rowNameOf, scaleOf } from '../../server/wording';
import { dotted, element, list, section, type Child } from '../elements';
import { icon } from '../icons';
import { button, cited } from './host';
import type { PanelResult } from './messages';

function figureRow(figure: Figure, magnitude: boolean | undefined, { titles }: PanelResult): HTMLElement {
  const unsigned = magnitude && figure.value < 0 && 'taken as positive';
  const title = titles[figure.filing];
  return button(
    { className: 'row figure', title: 'Show in the filing', message: { type: 'reveal', citation: figure } },
    element('span', 'label', rowNameOf(figure)),
    element('span', 'printed', figure.printed),
    element('span', 'detail', dotted(capitalise(periodOf(figure)), scaleOf(figure), describePage(figure), unsigned)),
    title && element('span', 'detail source', icon('file'), title),
  );
}

function inputRow({ printed }: QuestionOperand): HTMLElement {
  return element(
    'div',
    'row input',
    element('span', 'label', 'Your input'),
    element('span', 'printed', printed),
    element('span', 'detail', 'From your question, not from the filing'),
  );
}

function operandRows(operand: Operand, address: OperandAddress, shown: PanelResult): HTMLElement[] {
  if (operand.kind === 'question') return [inputRow(operand)];
  if (operand.kind === 'constant') return operand.label ? [element('p', 'row muted', capitalise(operand.label))] : [];
  if (operand.kind === 'row')
    return operand.figures.map((figure) => cited(figure, figureRow(figure, operand.magnitude, shown)));
  if (operand.kind !== 'figure') return [];
  const title = `Swap ${operand.figure.printed} for another figure`;
  const canSwap = shown.result.kind === 'value' || shown.result.kind === 'table';
  const swap = canSwap && button({ className: 'action', title, message: { type: 'swap', address } }, icon('swap'));
  return [cited(operand.figure, figureRow(operand.figure, operand.magnitude, shown), swap)];
}

function stepItem(
  { operation, operands, text, display, period }: WorkedStep,
  step: number,
  shown: PanelResult,
): HTMLElement {
  const working = element(
    'span',
    'working',
    operation !== 'lookup' && `${text} = `,
    element('strong', '', display),
    period && element('span', 'muted', ` for ${describePeriod(period)}`),
  );
  const rows = operands.flatMap((each, operand) => operandRows(each, { cell: shown.cell ?? 0, step, operand }, shown));
  const item = element(
    'li',
    'step',
    element('p', 'step-head', element('span', 'step-number', String(step + 1)), working),
    list('operands', rows),
  );
  if (step === shown.step) item.ariaCurrent = 'step';
  return item;
}

/** The steps of the value that is open, under whatever says which value that is. */
export function steps({ steps: worked, formula }: Answer, shown: PanelResult, ...above: Child[]): HTMLElement | false {
  if (worked.length === 0) return false;
  const details = section(
    { title: 'Steps' },
    ...above,
    formula &&
      element(
        'p',
        'formula',
        element('strong', '', capitalise(formula.name)),
        element('span', 'muted', ` = ${formulaOf(formula.expression)}`),
      ),
    element('ol', 'steps', ...worked.map((step, index) => stepItem(step, index, shown))),
  );
  if (shown.step !== undefined || above.some(Boolean)) details.open = true;
  return details;
}

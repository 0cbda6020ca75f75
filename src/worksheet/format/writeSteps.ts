import type { Figure, Filing } from '../../filing/filing';
import { periodName } from '../../period/name';
import type { Operand, Program } from '../../program/program';
import { referenceTo } from '../address';
import { amountText, readAmount } from './amount';
import { lineItemText, quoted } from './quoting';

const NAME_WORDS = 3;
const LEFT_OUT_OF_NAMES = /^(?:a|and|at|by|for|from|in|of|on|the|to|\d.*)$/;

/** The filing that prints a figure, with its path when that is not the entry's own. */
export type Printer = (figure: Figure) => { filing: Filing; from?: string };

/** What follows `name =` on an input's line: `[Net sales > Services] FY2024 in "income statement" was $96 million`. */
export function inputText(figure: Figure, filing: Filing, from?: string): string {
  const { parents, label, period, within, column, match } = referenceTo(figure, filing);
  const clauses = [
    period && periodName(period),
    from && `from ${JSON.stringify(from)}`,
    within && `in ${quoted(within)}`,
    column && `column ${quoted(column)}`,
    match && `match ${match}`,
  ];
  return [lineItemText(parents, label), ...clauses, `was ${amountText(figure)}`].filter(Boolean).join(' ');
}

function nameFor({ label, period }: Figure, taken: string[]): string {
  const words = (
    label
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).filter((word) => !LEFT_OUT_OF_NAMES.test(word) && /^\p{L}/u.test(word));
  const stem = [words.slice(0, NAME_WORDS).join('_') || 'figure', period?.fiscalYear].filter(Boolean).join('_');
  let name = stem;
  for (let copy = 2; taken.includes(name) || /^step\d+$/.test(name); copy++) name = `${stem}_${copy}`;
  return name;
}

/** A line for each of a program's figures, and then one for each step. */
export function stepLines(program: Program, printerOf: Printer): string[] {
  const names = new Map<string, string>();
  const inputs: string[] = [];

  function inputName(figure: Figure, magnitude = false): string {
    const { filing, from } = printerOf(figure);
    const body = `${magnitude ? 'positive ' : ''}${inputText(figure, filing, from)}`;
    const known = names.get(body);
    if (known !== undefined) return known;
    const name = nameFor(figure, [...names.values()]);
    names.set(body, name);
    inputs.push(`${name} = ${body}`);
    return name;
  }

  function argumentText(operand: Operand): string {
    switch (operand.kind) {
      case 'figure':
        return inputName(operand.figure, operand.magnitude);
      case 'row':
        return operand.figures.map((figure) => inputName(figure, operand.magnitude)).join(', ');
      case 'question': {
        // A bare number would be read back as a constant, and no longer be the analyst's own input.
        const text = amountText(operand);
        return readAmount(text)?.kind === 'constant' && operand.value >= 0 ? `+${text}` : text;
      }
      case 'constant': {
        const digits = operand.value.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 });
        return operand.label ? `${digits} ${quoted(operand.label)}` : digits;
      }
      case 'step':
        return `step${operand.index + 1}`;
    }
  }

  const steps = program.map(({ operation, operands, period }, index) => {
    const call = `${operation}(${operands.map(argumentText).join(', ')})`;
    return `step${index + 1} = ${call}${period ? ` for ${periodName(period)}` : ''}`;
  });
  return [...inputs, ...steps];
}

import type { FormulaTree } from '../../glossary/parseFormula';

function isHundred(tree: FormulaTree): boolean {
  return tree.kind === 'number' && tree.operand.value === 100;
}

/** A percentage is worked out as a fraction, so the "* 100" with which people write its formula is left out. */
export function asFraction(formula: FormulaTree): FormulaTree {
  if (formula.kind !== 'arithmetic') return formula;
  const { operation, left, right } = formula;
  if (operation === 'multiply' && isHundred(right)) return left;
  if (operation === 'multiply' && isHundred(left)) return right;
  if (operation === 'multiply' || operation === 'divide') return { ...formula, left: asFraction(left) };
  // As in "[sales] / previous([sales]) * 100 - 100".
  const inner = (part: FormulaTree): FormulaTree =>
    isHundred(part) ? { kind: 'number', operand: { kind: 'constant', value: 1 } } : asFraction(part);
  return operation === 'add' || operation === 'subtract'
    ? { ...formula, left: inner(left), right: inner(right) }
    : formula;
}

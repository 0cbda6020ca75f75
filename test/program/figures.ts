import { applyScale } from '../../src/filing/amounts/notation';
import type { Unit } from '../../src/filing/amounts/unit';
import type { Figure } from '../../src/filing/filing';
import type { Period } from '../../src/period/period';
import { parseFinqa, type Bind } from '../../src/program/finqa';
import type { Program } from '../../src/program/program';

export const USD: Unit = { kind: 'money', currency: 'USD' };
export const year = (fiscalYear: number): Period => ({ fiscalYear, months: 12 });

/** A figure in millions of dollars, unless `details` say otherwise. */
export function figure(number: number, details: Partial<Figure> = {}): Figure {
  const scale = details.scale === undefined ? 6 : details.scale;
  const digits = Math.abs(number).toLocaleString('en-US', { maximumFractionDigits: 10 });
  return {
    id: `figure ${number}`,
    filing: 'excerpt',
    factId: 'fact',
    span: { start: 0, end: 0 },
    printed: number < 0 ? `(${digits})` : digits,
    number,
    value: applyScale(number, scale ?? 0),
    scale,
    unit: USD,
    label: 'Revenue',
    parents: [],
    header: '',
    period: null,
    ...details,
  };
}

export function percent(number: number): Figure {
  return figure(number, { printed: `${number}%`, scale: -2, unit: { kind: 'percent' } });
}

/** Reads FinQA text. A number is the given figure that has it, or else millions of dollars; a row is all of them. */
export function programOf(text: string, ...figures: Figure[]): Program {
  const bind: Bind = (argument) => {
    if (argument.kind === 'row') return { kind: 'row', label: argument.label, figures };
    const given = figures.find(({ number }) => number === argument.number);
    return { kind: 'figure', figure: given ?? (argument.percent ? percent : figure)(argument.number) };
  };
  return parseFinqa(text, bind);
}

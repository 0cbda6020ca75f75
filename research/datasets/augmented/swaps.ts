/** The same question about other years or another row, with its program moved to match. */
import type { Figure, Filing } from '../../../src/filing/filing';
import { figuresOf } from '../../../src/program/operands';
import type { Program } from '../../../src/program/program';
import { withFigures } from '../binding';
import { plainLabel } from '../generated/labels';
import type { Random } from '../random';

export interface Asked {
  question: string;
  program: Program;
}

const YEAR = /\b(?:19|20)\d\d\b/g;
const SHORTEST_LABEL = 4;

export function shiftYears(text: string, by: number): string {
  return text.replace(YEAR, (year) => String(Number(year) + by));
}

/** A figure quoted in the question, or a whole row, would no longer fit. */
function isMovable({ question, program }: Asked): boolean {
  const fixed = program.some(({ operands }) => operands.some(({ kind }) => kind === 'question' || kind === 'row'));
  return !fixed && !/[$%]|\d[.,]\d/.test(question);
}

function isLike(a: Figure, b: Figure): boolean {
  return a.unit.kind === b.unit.kind && a.scale === b.scale && Math.sign(a.number) === Math.sign(b.number);
}

export function swapYears(asked: Asked, filing: Filing, random: Random): Asked | undefined {
  const named = asked.question.match(YEAR)?.map(Number) ?? [];
  const used = figuresOf(asked.program).map(({ period }) => period?.fiscalYear ?? NaN);
  const [first, last] = [Math.min(...named), Math.max(...named)];
  const agree = named.every((year) => used.includes(year)) && used.every((year) => year >= first - 1 && year <= last);
  if (!agree || !isMovable(asked)) return undefined;
  for (const by of random.shuffled([-2, -1, 1, 2])) {
    const program = withFigures(asked.program, (figure) => inOtherYear(figure, by, filing));
    if (program) return { question: shiftYears(asked.question, by), program };
  }
  return undefined;
}

function inOtherYear(figure: Figure, by: number, { facts }: Filing): Figure | undefined {
  const inTable = figure.column !== undefined;
  const matches = facts
    .flatMap((fact) => (fact.id === figure.factId || (inTable && fact.row) ? fact.figures : []))
    .filter((other) => other.period?.fiscalYear === (figure.period?.fiscalYear ?? NaN) + by && isLike(other, figure))
    .filter((other) => plainLabel(other.label) === plainLabel(figure.label))
    .filter((other) => plainLabel(other.header) === plainLabel(figure.header));
  return matches.length === 1 ? matches[0] : undefined;
}

export function swapRow(asked: Asked, { facts }: Filing, random: Random): Asked | undefined {
  const { question } = asked;
  const used = new Set(figuresOf(asked.program).map(({ factId }) => factId));
  const rows = facts.flatMap((fact) => (fact.row ? [{ fact, ...fact.row, name: plainLabel(fact.row.label) }] : []));
  const plain = rows.filter(
    ({ name, total, label }) =>
      name.length >= SHORTEST_LABEL &&
      !total &&
      !label.match(YEAR) &&
      rows.filter((row) => row.name.includes(name)).length === 1,
  );
  const timesNamed = (name: string): number => ` ${question.replace('?', ' ')} `.split(` ${name} `).length - 1;
  const from = random.pick(plain.filter(({ fact, name }) => used.has(fact.id) && timesNamed(name) === 1));
  if (!from || !isMovable(asked)) return undefined;
  for (const to of random.shuffled(plain.filter(({ fact, name }) => !used.has(fact.id) && !question.includes(name)))) {
    const program = withFigures(asked.program, (figure) =>
      figure.factId === from.fact.id
        ? to.fact.figures.find((other) => other.column === figure.column && isLike(other, figure))
        : figure,
    );
    if (program) return { question: question.replace(from.name, () => to.name), program };
  }
  return undefined;
}

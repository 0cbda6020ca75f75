import type { Figure } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { periodName } from '../../period/name';
import { shiftPeriod } from '../../period/shift';
import { execute } from '../../program/execute';
import { figuresIn } from '../../program/operands';
import type { FigureOperand, NamedFormula, Operand, Program, RowOperand } from '../../program/program';
import { match, OTHER_SIGN, type Match } from './match';
import { metricOf, type Metric } from './metrics';
import type { Move } from './search';
import { signed } from './signing';
import { Steps } from './steps';

export interface Rebinding {
  /** The ways that a figure can go, best first. With none, it stays as it is. */
  movesOf(figure: Figure): Move[];
  /** The terms that the program may be working out. */
  terms?: Term[];
}

export interface Rebound {
  /** Absent unless every figure was bound. */
  program?: Program;
  /** What stopped it, or what makes its result unsure. */
  flags: string[];
  remarks: string[];
  /** What became of each figure that was matched with another, by its id. */
  matches: Map<string, Match | undefined>;
  /** The last that was worked afresh. */
  formula?: NamedFormula;
}

class Rebinder {
  readonly rebound: Rebound = { flags: [], remarks: [], matches: new Map() };
  readonly steps = new Steps();
  private readonly done = new Map<number, Operand | undefined>();
  private readonly claims = new Map<string, Figure>();
  private readonly figuresUnder: Figure[][] = [];

  constructor(
    private readonly program: Program,
    private readonly rebinding: Rebinding,
    private readonly glossary: Glossary,
  ) {
    for (const { operands } of program) {
      const figures = operands.flatMap((each) =>
        each.kind === 'step' ? this.figuresUnder[each.index]! : figuresIn(each),
      );
      this.figuresUnder.push([...new Set(figures)]);
    }
  }

  step(index: number): Operand | undefined {
    if (!this.done.has(index)) this.done.set(index, this.stepAfresh(index));
    return this.done.get(index);
  }

  private stepAfresh(index: number): Operand | undefined {
    const figures = this.figuresUnder[index]!;
    const value = (): number => Number(execute(this.program.slice(0, index + 1), (each) => each.value)[index]);
    const metric = figures.length > 1 ? this.metric(value, figures) : undefined;
    if (metric) return this.worked(metric);
    const { operation, operands, period } = this.program[index]!;
    const replaced = operands.map((operand) => this.operand(operand));
    if (!replaced.every((operand) => operand !== undefined)) return undefined;
    // A lookup whose figure had to be negated or worked out has already become that step.
    if (operation === 'lookup' && replaced[0]?.kind === 'step') return replaced[0];
    const [move] = period && figures[0] ? this.rebinding.movesOf(figures[0]) : [];
    return this.steps.dated(
      this.steps.add(operation, ...replaced),
      period && move ? shiftPeriod(period, move.shift) : period,
    );
  }

  private operand(operand: Operand): Operand | undefined {
    if (operand.kind === 'step') return this.step(operand.index);
    if (operand.kind !== 'figure') return operand.kind === 'row' ? this.printed(operand) : operand;
    const { figure, magnitude } = operand;
    const metric = this.metric(() => (magnitude ? Math.abs(figure.value) : figure.value), [figure]);
    for (const each of metric?.bound?.figures ?? []) this.claim(each, figure);
    return metric ? this.worked(metric) : this.printed(operand);
  }

  /** A peer has other rows, so a metric is worked afresh. A company's own rows are followed while they tell it all. */
  private metric(value: () => number, figures: Figure[]): Metric | undefined {
    const [first] = figures;
    const [move] = first && this.rebinding.terms ? this.rebinding.movesOf(first) : [];
    if (!first || !move || figures.some(({ filing }) => filing !== first.filing)) return undefined;
    const isAlone = figures.length === 1;
    const areFollowed = (): boolean => figures.every((figure) => this.match(figure) && !this.match(figure)?.doubt);
    if (isAlone && !move.peer && this.match(first)) return undefined;
    const item = isAlone ? financialsOf(move.source, this.glossary).meaningOf(first).item : undefined;
    const terms = [...(this.rebinding.terms ?? []), ...(item ? [item] : [])].filter(
      ({ formula }) => formula ?? isAlone,
    );
    const metric = metricOf(value(), figures, terms, move, this.glossary);
    const count = metric?.bound?.figures.length ?? 0;
    if (!metric || count === 0) return undefined;
    // A line item may stand for a total at one company and a part at another, which a sure match of the row tells.
    const row = isAlone && count === 1 ? this.match(first) : undefined;
    if (row && !row.doubt && Math.abs(row.figure.value) !== Math.abs(metric.bound!.value)) return undefined;
    if (move.peer || count > figures.length) return metric;
    const doubt = `"${first.label}" was not found, and ${metric.term.term} stands in for it.`;
    return isAlone ? { ...metric, doubts: [doubt] } : areFollowed() ? undefined : metric;
  }

  private worked({ bound, negated, doubts, remarks }: Metric): Operand | undefined {
    if (!bound) return undefined;
    this.rebound.flags.push(...doubts);
    this.rebound.formula = bound.formula ?? this.rebound.formula;
    this.rebound.remarks.push(...remarks);
    const operand = this.steps.addTree(bound.tree);
    if (!negated) return operand;
    // An amount spent that the program takes in brackets, as this filing prints it too.
    const isBracketed = operand.kind === 'figure' && operand.magnitude && operand.figure.value < 0;
    return isBracketed ? { kind: 'figure', figure: operand.figure } : this.steps.negate(operand);
  }

  private match(figure: Figure): Match | undefined {
    const { matches } = this.rebound;
    if (matches.has(figure.id)) return matches.get(figure.id);
    const moves = this.rebinding.movesOf(figure);
    let found: Match | undefined =
      moves.length === 0 ? { figure, turned: false, reversible: false, remarks: [] } : undefined;
    for (const move of moves) found ??= match(figure, move, this.glossary);
    matches.set(figure.id, found);
    return found;
  }

  private report(original: Figure, doubt = this.match(original)?.doubt): void {
    const [move] = this.rebinding.movesOf(original);
    const period = move && original.period && shiftPeriod(original.period, move.shift);
    const sought = [original.label || original.printed, period && periodName(period)].filter(Boolean).join(', ');
    if (!this.match(original)) this.rebound.flags.push(`Could not bind "${sought}" in this filing.`);
    if (doubt) this.rebound.flags.push(`"${sought}" ${doubt}.`);
    this.rebound.remarks.push(...(this.match(original)?.remarks ?? []));
  }

  /** A figure whose sign must be turned from positive gets a step of its own. */
  private printed(operand: FigureOperand | RowOperand): Operand | undefined {
    const originals = figuresIn(operand);
    for (const original of originals) this.report(original);
    const found = originals.map((original) => this.match(original));
    if (!found.every((each) => each !== undefined)) return undefined;
    originals.forEach((original, at) => this.claim(found[at]!.figure, original));
    const { operand: replaced, turned } = signed(operand, found);
    if (turned && replaced.kind === 'row') this.report(originals[0]!, OTHER_SIGN);
    return turned && replaced.kind === 'figure' ? this.steps.negate(replaced) : replaced;
  }

  /** One row that stands in for two would be counted twice. */
  private claim(figure: Figure, original: Figure): void {
    const first = this.claims.get(figure.id) ?? original;
    this.claims.set(figure.id, first);
    if (Math.abs(first.value) === Math.abs(original.value)) return;
    this.rebound.flags.push(`"${first.label}" and "${original.label}" both lead to "${figure.label}" in this filing.`);
  }
}

/** Puts a program, which must be one that runs, onto other filings or other periods of its own. */
export function rebind(program: Program, rebinding: Rebinding, glossary: Glossary): Rebound {
  const rebinder = new Rebinder(program, rebinding, glossary);
  const result = rebinder.step(program.length - 1);
  if (result && result.kind !== 'step') rebinder.steps.add('lookup', result);
  return { ...rebinder.rebound, program: result && rebinder.steps.program };
}

import type { Binder } from '../binding/expressions/binder';
import { binderFor } from '../binding/expressions/bindQuery';
import { missingIn, type Bound } from '../binding/expressions/bound';
import { provenanceOf } from '../binding/expressions/provenance';
import type { Answer } from '../engine/answer';
import { judge } from '../engine/judge/judge';
import { namedDefinitions } from '../engine/namedDefinitions';
import { financialsOf } from '../financials/financials';
import { itemsOf } from '../financials/items';
import { remember } from '../financials/remember';
import { haveSameSize } from '../financials/rounding';
import { generationOf } from '../generation/formulaGenerator';
import { weighReadings } from '../generation/readings';
import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import { filingOf, type Subject } from '../library/subject';
import type { Period } from '../period/period';
import { atPeriod, queryFor } from '../query/derive';
import { Reach } from './reach';
import { doubted, type Cell } from './statement';

const NO_OPENING = 'These filings lack the opening balance, so this is on the closing balance and not the average.';

const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= Math.abs(b) * 1e-9;

/**
 * A company's line items and metrics in any period, bound and judged as a question for them is. One binder serves them
 * all, so a ratio costs little once its line items are known.
 */
export class ItemCells {
  private readonly cells = new Map<string, Cell | undefined>();
  private binder?: Binder;
  readonly reach: Reach;

  constructor(
    private readonly subject: Subject,
    private readonly glossary: Glossary,
  ) {
    this.reach = new Reach(subject, glossary);
  }

  /** Nothing rather than a guess. */
  at(term: Term, period: Period): Cell | undefined {
    return remember(this.cells, JSON.stringify([term.term, period]), () => this.find(term, period));
  }

  private find(term: Term, period: Period): Cell | undefined {
    const { subject, glossary } = this;
    if (!term.formula && !this.reach.mayHave(term, period)) return undefined;
    const query = atPeriod(queryFor(term), period);
    const request = { ...subject, query, facts: [], definitions: namedDefinitions(term.term, glossary) };
    const bounds = (this.binder ??= binderFor(query, request, glossary)).bindAt(query.select, period);
    if (bounds.every(missingIn)) return undefined;
    const answer = judge(request, [generationOf(weighReadings(bounds, query.asking), request)], glossary);
    const { value } = answer;
    const bound = typeof value === 'number' && bounds.find((each) => isSame(each.value, value));
    if (!bound || !this.isTrusted(bound, answer, period)) return undefined;
    const { recasts, doubtful } = provenanceOf(bound, subject);
    const isGuessed = bound.choices.some(({ figure }) => figure?.guessed);
    const cell = { value, answer, choices: bound.choices, recasts, doubtful: doubtful || isGuessed };
    const [usual, used] = [term.formula?.expressions[0], answer.formula?.expression].map((each) =>
      each?.includes('average('),
    );
    return usual && used === false ? doubted(cell, NO_OPENING) : cell;
  }

  /**
   * Nobody reads each of a thousand cells as they read one answer, so a cell needs more than an answer does: each figure
   * must be the one that its filing's financials give for the item. Where they give none, the judge must be sure, and a
   * line item that filers tag must stand on a statement under one of its usual labels.
   */
  private isTrusted({ choices }: Bound, { status, steps }: Answer, period: Period): boolean {
    const operands = steps.flatMap((step) => step.operands).filter((operand) => operand.kind === 'figure');
    return choices.every(({ term, figure, line }) => {
      if (!term || !figure) return status === 'answered';
      const { statement, concepts, reversible } = term.lineItem ?? {};
      if ((statement === 'income' || statement === 'cash-flow') && figure.period?.months === 0) return false;
      const financials = financialsOf(filingOf(this.subject, figure.filing), this.glossary);
      const meant = financials.figureFor(term, figure.period ?? period);
      const isLabelled = (label = ''): boolean => itemsOf(this.glossary).labelled(label).includes(term);
      const isStated = line?.statement && [figure.label, figure.parents.at(-1)].some(isLabelled);
      if (!meant) return status === 'answered' && (!concepts || isStated);
      const used = operands.some((each) => each.figure === figure && each.magnitude)
        ? Math.abs(figure.value)
        : figure.value;
      // A tax that is printed as a benefit changes its sign in a step of its own.
      return haveSameSize(meant.figure, figure) && (reversible ?? used * meant.value >= 0);
    });
  }
}

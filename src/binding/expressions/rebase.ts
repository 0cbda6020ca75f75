import type { Figure } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import type { Glossary } from '../../glossary/glossary';
import { splitsSince } from '../../library/splits';
import { figuresOf } from '../../program/operands';
import type { Operand, Program } from '../../program/program';
import type { Item } from '../../query/expression';
import type { Query } from '../../query/query';
import { contentWords } from '../../text/words';
import { basisChangeIn } from './basisChange';
import { binderFor, type Sources } from './bindQuery';
import { leaf, type Bound, type Origin } from './bound';
import { provenanceOf, type Provenance } from './provenance';
import { afterSplits, shareUnitOf } from './shareCounts';
import { programOf, type Tree } from './tree';

type Request = Sources & { query: Query };

const MIXED = 'A later filing recast some of these figures but not all, so they are used as this filing printed them.';
const ROW_AS_PRINTED = 'A later filing recast or split some of these figures, and this uses them as they were printed.';

/** The words that would ask for a figure. */
function itemOf(figure: Figure, { filing }: Request, glossary: Glossary): Item {
  const { item: term, members } = financialsOf(filing, glossary).meaningOf(figure);
  const names = [...members.map(({ name }) => name), ...(term ? [] : [figure.label])];
  return { term, words: contentWords(names.join(' ')), ...(members.length > 0 && { members }) };
}

/** A figure as a question for it would be answered, if asking for it leads back to that figure in its own filing. */
function ruling(figure: Figure, request: Request, glossary: Glossary): Bound | undefined {
  const { query } = request;
  const item = itemOf(figure, request, glossary);
  const [best] = binderFor(query, request, glossary).bindAt({ kind: 'item', item }, figure.period!, query.basis);
  const isOwn = ({ best: { choices } }: Origin['cited']): boolean => choices[0]?.figure?.value === figure.value;
  const [choice, ...others] = best?.choices ?? [];
  const hasSameSign = Math.sign(choice?.figure?.value ?? NaN) === Math.sign(figure.value);
  return others.length === 0 && hasSameSign && choice?.origin?.printings.some(isOwn) ? best : undefined;
}

/** A figure that stays in its own filing, where only a later split can change it. */
function asPrinted(figure: Figure, { history, query }: Request): Bound {
  const listing = history!.company.filings.find(({ id }) => id === figure.filing)!;
  const printed = leaf({ kind: 'figure', figure }, figure.value, figure.unit.kind, [
    { item: figure.id, score: 0, figure },
  ]);
  if (!figure.period || !shareUnitOf(printed)) return printed;
  const splits = splitsSince(history!, listing);
  const cited = { listing, bounds: [printed], best: printed, isPrinted: true, splits, value: figure.value };
  const origin: Origin = {
    key: figure.id,
    period: figure.period,
    basis: query.basis,
    cited,
    basisOf: listing,
    printings: [],
    printingsFor: () => [],
  };
  return { ...printed, choices: [{ ...printed.choices[0]!, origin }] };
}

/**
 * Puts a program that was written over one filing on the basis that the company's other filings call for: its figures
 * become their latest printings, unless that would mix two bases, and those that count shares are adjusted for splits.
 */
export function rebase(program: Program, request: Request, glossary: Glossary): [Program, Provenance] {
  const figures = figuresOf(program);
  const own = figures.map((figure) => asPrinted(figure, request));
  const latest = figures.map((figure, at) => (figure.period && ruling(figure, request, glossary)) ?? own[at]!);
  const isMixed = basisChangeIn({ choices: latest.flatMap(({ choices }) => choices) }) !== undefined;
  const choices = (isMixed ? own : latest).map(({ choices }) => choices[0]!);
  const isAdjusted = request.query.basis !== 'original' && request.query.basis !== 'as-reported';
  const choiceFor = ({ id }: Figure) => choices[figures.findIndex((each) => each.id === id)]!;

  function figureTree(printed: Figure, magnitude?: boolean): Tree {
    const choice = choiceFor(printed);
    const figure = choice.figure!;
    const bound = leaf({ kind: 'figure', figure, ...(magnitude && { magnitude }) }, figure.value, figure.unit.kind, [
      choice,
    ]);
    return afterSplits(bound, (isAdjusted && choice.origin?.cited.splits) || []).tree!;
  }

  const trees: Tree[] = [];
  const treeOf = (operand: Operand): Tree => {
    if (operand.kind === 'step') return trees[operand.index]!;
    if (operand.kind === 'figure') return figureTree(operand.figure, operand.magnitude);
    return operand;
  };
  for (const { operation, operands } of program)
    trees.push(
      operation === 'lookup' ? treeOf(operands[0]!) : { kind: 'operation', operation, operands: operands.map(treeOf) },
    );

  const provenance = provenanceOf({ choices }, request);
  const isChanged = provenance.recasts.length + provenance.splits.length > 0;
  // A row is worked as a whole, so its figures cannot be replaced one by one.
  if (isChanged && program.some(({ operands }) => operands.some(({ kind }) => kind === 'row')))
    return [program, { ...provenance, notes: [ROW_AS_PRINTED], doubtful: true }];
  return [
    isChanged ? programOf(trees.at(-1)!) : program,
    isMixed ? { ...provenance, notes: [MIXED, ...provenance.notes] } : provenance,
  ];
}

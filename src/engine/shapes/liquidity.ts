import type { Figure } from '../../filing/filing';
import { periodFit } from '../../financials/periodFit';
import { parseFormula } from '../../glossary/parseFormula';
import type { Subject } from '../../library/subject';
import { joined } from '../../program/joining';
import type { Program } from '../../program/program';
import { queryOf } from '../../query/derive';
import type { Query } from '../../query/query';
import type { Answer } from '../answer';
import { derived } from '../derived';
import { SURE } from '../judge/judge';
import { supportingFact } from '../supportingFacts';
import { cellOf, figureProgram } from './cells';
import { undrawnIn } from './facilities';
import { doubted } from './grid';
import { currentPeriod } from './periods';
import type { Setting } from './setting';

const CASH = '[cash and cash equivalents] + optional([short-term investments])';
const LIQUIDITY = { name: 'total liquidity', expression: `${CASH} + [undrawn credit]` };
const STATED = /^(?:total |available |company )*liquidity(?: position)?$/i;
const NAMED_FACILITY = /revolv|receivables?|securiti[sz]ation|364-day/i;

function sumOf(figures: Figure[]): Program {
  return figures.map((figure) => figureProgram(figure)).reduce((sum, each) => joined('add', sum, each));
}

/** A filing speaks of its facilities as they stand at its own date. */
function isCurrent({ periods }: Query, subject: Subject): boolean {
  const now = currentPeriod(subject);
  return periods.every(
    ({ fiscalYear, quarter = now.quarter }) => fiscalYear === now.fiscalYear && quarter === now.quarter,
  );
}

export function undrawnCredit(query: Query, { question, subject }: Setting): Answer | undefined {
  const [only] = NAMED_FACILITY.exec(query.text) ?? [];
  const named = only ? new RegExp(only, 'i') : undefined;
  const undrawn = isCurrent(query, subject) && undrawnIn(subject.filing, named);
  if (!undrawn) return undefined;
  const { figures, drawn, nothingDrawn, doubt } = undrawn;
  // A revolver often goes by another name, but any other facility must be the one that is named.
  const isOther = (figure: Figure): boolean =>
    !subject.filing.facts.some(({ id, text }) => id === figure.factId && named!.test(text));
  if (named && !named.test('revolver') && figures.some(isOther)) return undefined;
  const program = drawn ? joined('subtract', sumOf(figures), figureProgram(drawn)) : sumOf(figures);
  const answer = cellOf(question, program, doubt ? SURE / 2 : SURE, subject);
  if (nothingDrawn && !answer.facts.some(({ id }) => id === nothingDrawn.id))
    answer.facts.push(supportingFact(nothingDrawn, subject.filing, 1, true));
  return doubt ? doubted(answer, doubt) : answer;
}

/** The company's own total, or else cash, short-term investments and undrawn credit. */
export async function totalLiquidity(query: Query, setting: Setting): Promise<Answer> {
  const { question, subject } = setting;
  const period = query.periods.at(-1) ?? currentPeriod(subject);
  const stated = subject.filing.facts
    .flatMap(({ figures, text }) => (/minimum|covenant|at least|target/i.test(text) ? [] : figures))
    .find(
      (figure) =>
        STATED.test(figure.label) &&
        figure.unit.kind === 'money' &&
        periodFit(figure, period, subject.filing) > -Infinity,
    );
  const own = stated && cellOf(question, figureProgram(stated), SURE, subject);
  if (own) return { ...own, notes: ["This is the company's own total.", ...own.notes] };

  const select = { kind: 'at', period, of: parseFormula(CASH) } as const;
  const cash = await setting.cell(
    { ...queryOf(select, 'cash and short-term investments'), periods: [period] },
    subject,
  );
  const credit = undrawnCredit(query, setting);
  if (!credit)
    return doubted(
      { ...cash, question },
      'No undrawn credit was found, so this is cash and short-term investments alone.',
    );
  const total = derived(question, [cash, credit], joined('add', cash.steps, credit.steps), query.presentation);
  const counted = `It counts ${cash.display} of cash and short-term investments, and ${credit.display} of undrawn credit.`;
  return total.value === null ? total : { ...total, formula: LIQUIDITY, notes: [counted, ...total.notes] };
}

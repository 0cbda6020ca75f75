import type { Fact, Figure, Filing } from '../../filing/filing';
import { joined } from '../../program/joining';
import { queryFor } from '../../query/derive';
import type { Query } from '../../query/query';
import type { Answer } from '../answer';
import { derived, distinct } from '../derived';
import { SURE } from '../judge/judge';
import type { TableResult } from '../result';
import { cellOf, figureProgram } from './cells';
import { beside, ownFacts } from './creditFacts';
import { doubted, sentenceCase, tableOf } from './grid';
import { totalLiquidity } from './liquidity';
import type { Setting } from './setting';

/** What lenders test, and the glossary's nearest metric. */
interface Test {
  words: RegExp;
  metric: string;
  isFloor?: boolean;
  /** Its limit is an amount of money, or may be a percentage. Otherwise it is a multiple. */
  unit?: 'money' | 'percent';
}

/** The first that a limit's words fit is its test. */
const TESTS: Test[] = [
  { words: /fixed.charge/i, metric: 'fixed charge coverage', isFloor: true },
  { words: /interest(?!, )|coverage/i, metric: 'EBITDA interest coverage', isFloor: true },
  { words: /capitali[sz]ation|(?:to|of) (?:\w+ )?capital\b|debt.to.cap/i, metric: 'debt to capital', unit: 'percent' },
  { words: /net (?:\w+ )?(?:leverage|debt)/i, metric: 'net debt to EBITDA' },
  { words: /leverage|(?:debt|indebtedness).{0,80}(?:EBITDA|earnings before)/i, metric: 'debt to EBITDA' },
  { words: /liquidity/i, metric: 'total liquidity', isFloor: true, unit: 'money' },
  { words: /equity|net worth/i, metric: "shareholders' equity", isFloor: true, unit: 'money' },
];

const REQUIRES = /\bcovenant|\brequire[sd]?\b.*\bmaintain|\brequiring|\bshall not permit|\bmust (?:maintain|not)/i;
const LAPSED = /\b(?:was|were) required\b|\b(?:agreement|facility|covenants?) required\b/i;
/** Regulators require ratios too. */
const OF_LENDERS = /covenant|credit (?:agreement|facilit)|revolv|indenture|loan agreement|term loan/i;
const BOUND =
  /\b(?:than|exceed\w*|at least|at most|maximum|minimum|below|above|limit\w*|excess of|up to)\b[^.;\d]{0,70}$/i;
const FLOOR = /\b(?:at least|minimum|not? (?:be )?less than)\b[^.;\d]*$/i;
const CEILING = /\b(?:at most|maximum|not? (?:be |to )?(?:more than|greater than|exceed\w*))\b[^.;\d]*$/i;
const ACTUAL = /\b(?:was|were|is|stood at) (?:approximately |about )?$/i;
const TO_ONE = /^[ -]?(?:to[ -]1|: ?1|x\b|times)/;
const STEPS = /\bstep(?:s|ping)?[ -]up|\bincreas\w+ to\b/i;
const SCHEDULE =
  /\bstep(?:s|ping)?[ -]?down|\b(?:decreas|reduc)\w+ to\b|\bthereafter\b|\bquarters? ending [A-Z]\w+ \d+, \d{4}/i;
const SENTENCES_BESIDE = 4;
const LONGEST_LEAD_UP = 260;
const DEFINITION = "The agreement's definition of the ratio may differ from the one used here.";

interface Mention {
  test: Test;
  figure: Figure;
  fact: Fact;
}

function isOfUnit({ unit }: Test, figure: Figure, { text, span }: Fact): boolean {
  if (unit === 'money' || figure.unit.kind === 'money') return unit === figure.unit.kind;
  if (figure.unit.kind === 'percent') return unit === 'percent';
  return figure.unit.kind === 'ratio' || TO_ONE.test(text.slice(figure.span.end - span.start));
}

/** Each figure of a sentence that some words lead up to, with the test that the words since the last such figure name. */
function mentionsIn(fact: Fact, leadUp: RegExp, meant?: Test): Mention[] {
  let from = 0;
  return fact.figures.flatMap((figure) => {
    const before = fact.text.slice(from, figure.span.start - fact.span.start).slice(-LONGEST_LEAD_UP);
    const fitting = TESTS.filter(
      (test) => isOfUnit(test, figure, fact) && !(test.isFloor ? CEILING : FLOOR).test(before),
    );
    const test = fitting.find(({ words }) => words.test(before)) ?? fitting.find((each) => each === meant);
    if (!test || !leadUp.test(before) || (test.unit === 'money' && leadUp === BOUND && !FLOOR.test(before))) return [];
    from = figure.span.end - fact.span.start;
    return { test, figure, fact };
  });
}

function limitsIn(filing: Filing, { text }: Query): Mention[] {
  const facts = ownFacts(filing);
  const limits = facts.flatMap((fact) =>
    !fact.row &&
    REQUIRES.test(fact.text) &&
    !LAPSED.test(fact.text) &&
    beside(fact, facts, 1, 0).some((each) => OF_LENDERS.test(each.text))
      ? mentionsIn(fact, BOUND)
      : [],
  );
  const asked = TESTS.filter(({ words }) => words.test(text));
  const isAsked = ({ test }: Mention): boolean =>
    asked.length === 0 || asked.includes(test) || (/leverage/i.test(text) && !test.isFloor);
  return distinct(limits.filter(isAsked), ({ test }) => test);
}

/** A company that gives its own ratio does so within a few sentences of the limit. */
function reportedBeside(limit: Mention, { facts }: Filing): Mention | undefined {
  if (limit.test.unit === 'money') return undefined;
  const isPercent = ({ figure }: Mention): boolean => figure.unit.kind === 'percent';
  return beside(limit.fact, facts, 0, SENTENCES_BESIDE)
    .flatMap((fact) => mentionsIn(fact, ACTUAL, limit.test))
    .find((each) => each.test === limit.test && each.figure !== limit.figure && isPercent(each) === isPercent(limit));
}

function valueOf({ figure, fact }: Mention, { question, subject }: Setting): Answer {
  const cell = cellOf(question, figureProgram(figure), SURE, subject);
  const isMultiple = figure.unit.kind !== 'percent' && figure.unit.kind !== 'money';
  const value = derived(question, [cell], cell.steps, isMultiple ? { as: 'ratio' } : {});
  if (SCHEDULE.test(fact.text))
    return doubted(value, 'The limit differs by date, and this is the first: see its sentence.');
  return STEPS.test(fact.text)
    ? { ...value, notes: [...value.notes, 'The limit can change: see its sentence.'] }
    : value;
}

/** The limit that a covenant sets. */
export function covenantLimit(query: Query, setting: Setting): Answer | undefined {
  const [limit, other] = limitsIn(setting.subject.filing, query);
  const answer = limit && valueOf(limit, setting);
  return answer && other
    ? doubted(answer, `There is also a covenant on ${other.test.metric}, at ${other.figure.printed}.`)
    : answer;
}

async function workedOut({ metric }: Test, query: Query, setting: Setting): Promise<Answer | undefined> {
  if (metric === 'total liquidity') return totalLiquidity(query, setting);
  const term = setting.glossary.lookup(metric);
  return term && setting.cell(queryFor(term), setting.subject);
}

/** Each covenant's limit beside what it tests: the company's own figure where it gives one, and else the glossary's. */
export async function headroomTable(query: Query, setting: Setting): Promise<TableResult | undefined> {
  const { question, subject } = setting;
  const limits = limitsIn(subject.filing, query);
  const rows = [];
  const notes = new Set<string>();
  for (const mention of limits) {
    const { metric, isFloor, unit } = mention.test;
    const own = reportedBeside(mention, subject.filing);
    const limit = valueOf(mention, setting);
    // A quarter's earnings would make a ratio that lenders test over twelve months look four times what it is.
    const isOfPart = !own && !unit && subject.filing.period?.months !== 12;
    const actual = own ? valueOf(own, setting) : isOfPart ? undefined : await workedOut(mention.test, query, setting);
    const [higher, lower] = isFloor ? [actual, limit] : [limit, actual];
    const room =
      higher &&
      lower &&
      derived(question, [higher, lower], joined('subtract', higher.steps, lower.steps), limit.presentation);
    notes.add(
      own
        ? 'The ratio is the one that the company reports.'
        : isOfPart
          ? 'The ratio needs twelve months of earnings, which this filing lacks.'
          : DEFINITION,
    );
    rows.push({ label: `${sentenceCase(metric)}, at ${isFloor ? 'least' : 'most'}`, cells: [limit, actual, room] });
  }
  const columns = ['Limit', limits.some(({ test }) => test.unit === 'money') ? 'Actual' : 'Ratio', 'Headroom'];
  return rows.length > 0 ? tableOf(question, { columns, rows }, { notes: [...notes] }) : undefined;
}

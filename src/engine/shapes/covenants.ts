import type { Fact, Figure, Filing } from '../../filing/filing';
import { joined } from '../../program/joining';
import { queryFor } from '../../query/derive';
import type { Query } from '../../query/query';
import type { Answer } from '../answer';
import { derived, distinct } from '../derived';
import { SURE } from '../judge/judge';
import type { TableResult } from '../result';
import { cellOf, figureProgram } from './cells';
import { doubted, sentenceCase, tableOf } from './grid';
import type { Setting } from './setting';

/** The ratios that lenders test, each with the glossary's nearest metric. The first that a sentence fits is its ratio. */
const RATIOS = [
  { words: /interest|coverage|fixed.charge/i, metric: 'EBITDA interest coverage', isFloor: true },
  { words: /capitali[sz]ation|(?:to|of) (?:\w+ )?capital\b|debt.to.cap/i, metric: 'debt to capital' },
  { words: /net (?:\w+ )?(?:leverage|debt)/i, metric: 'net debt to EBITDA' },
  { words: /leverage|(?:debt|indebtedness).{0,40}EBITDA/i, metric: 'debt to EBITDA' },
];
type Ratio = (typeof RATIOS)[number];

const COVENANT = /\bcovenant|\brequire[sd]?\b.*\bmaintain|\bshall not permit|\bmust (?:maintain|not)/i;
const BOUND =
  /\b(?:than|exceed\w*|at least|at most|maximum|minimum|below|above|limit\w*|excess of|up to)\b[^.;\d]{0,70}$/i;
const ACTUAL = /\b(?:was|were|is|stood at) (?:approximately |about )?$/i;
const SENTENCES_BESIDE = 5;
const DEFINITION = "The agreement's definition of the ratio may differ from the one used here.";

interface Mention {
  ratio: Ratio;
  figure: Figure;
  fact: Fact;
}

/** The first ratio in a sentence that some words lead up to. */
function mentionIn(fact: Fact, leadUp: RegExp, meant?: Ratio): Mention | [] {
  const { figures, text, span } = fact;
  const before = (figure: Figure): string => text.slice(0, figure.span.start - span.start);
  const isRatio = (figure: Figure): boolean =>
    figure.unit.kind === 'percent' ||
    figure.unit.kind === 'ratio' ||
    /^ ?(?:to 1|:1|x\b|times)/.test(text.slice(figure.span.end - span.start));
  const figure = figures.find((each) => isRatio(each) && leadUp.test(before(each)));
  const ratio = figure && (RATIOS.find(({ words }) => words.test(before(figure).slice(-220))) ?? meant);
  return figure && ratio && /ratio|leverage|percent/i.test(text) ? { ratio, figure, fact } : [];
}

function limitsIn({ facts }: Filing, { text }: Query): Mention[] {
  const limits = facts.flatMap((fact) => (!fact.row && COVENANT.test(fact.text) ? mentionIn(fact, BOUND) : []));
  const asked = RATIOS.filter(({ words }) => words.test(text));
  const isAsked = ({ ratio }: Mention): boolean =>
    asked.length === 0 || asked.includes(ratio) || (/leverage/i.test(text) && !ratio.isFloor);
  return distinct(limits.filter(isAsked), ({ ratio }) => ratio);
}

/** A company that gives its own ratio does so within a few sentences of the limit. */
function reportedBeside(limit: Mention, { facts }: Filing): Mention | undefined {
  const at = facts.indexOf(limit.fact);
  const mentions = facts
    .slice(at, at + SENTENCES_BESIDE)
    .flatMap((fact) => (fact.row ? [] : mentionIn(fact, ACTUAL, limit.ratio)));
  const isPercent = ({ figure }: Mention): boolean => figure.unit.kind === 'percent';
  return mentions.find(
    (each) => each.ratio === limit.ratio && each.figure !== limit.figure && isPercent(each) === isPercent(limit),
  );
}

function ratioOf({ figure }: Mention, { question, subject }: Setting): Answer {
  const cell = cellOf(question, figureProgram(figure), SURE, subject);
  return derived(question, [cell], cell.steps, figure.unit.kind === 'percent' ? {} : { as: 'ratio' });
}

/** The limit that a covenant sets on a ratio. */
export function covenantLimit(query: Query, setting: Setting): Answer | undefined {
  const [limit, other] = limitsIn(setting.subject.filing, query);
  const answer = limit && ratioOf(limit, setting);
  return answer && other
    ? doubted(answer, `There is also a covenant on ${other.ratio.metric}, at ${other.figure.printed}.`)
    : answer;
}

/** Each covenant's limit beside its ratio: the company's own where it gives one, and else the glossary's. */
export async function headroomTable(query: Query, setting: Setting): Promise<TableResult | undefined> {
  const { question, subject, glossary } = setting;
  const rows = [];
  const notes = new Set<string>();
  for (const mention of limitsIn(subject.filing, query)) {
    const { metric, isFloor } = mention.ratio;
    const own = reportedBeside(mention, subject.filing);
    const limit = ratioOf(mention, setting);
    const actual = own ? ratioOf(own, setting) : await setting.cell(queryFor(glossary.lookup(metric)!), subject);
    // A quarter's earnings would make a ratio that lenders test over twelve months look four times what it is.
    const isOfPart = !own && metric.includes('EBITDA') && subject.filing.period?.months !== 12;
    const [higher, lower] = isFloor ? [actual, limit] : [limit, actual];
    const room = derived(question, [limit, actual], joined('subtract', higher.steps, lower.steps), limit.presentation);
    notes.add(
      own
        ? 'The ratio is the one that the company reports.'
        : isOfPart
          ? 'The ratio needs twelve months of earnings, which this filing lacks.'
          : DEFINITION,
    );
    rows.push({
      label: `${sentenceCase(metric)}, at ${isFloor ? 'least' : 'most'}`,
      cells: isOfPart ? [limit, null, null] : [limit, actual, room],
    });
  }
  return rows.length > 0
    ? tableOf(question, { columns: ['Limit', 'Ratio', 'Headroom'], rows }, { notes: [...notes] })
    : undefined;
}

import type { Fact, Figure, Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import { periodName } from '../../period/name';
import type { Period } from '../../period/period';
import { constantProgram, joined } from '../../program/joining';
import type { Query } from '../../query/query';
import type { GuidanceShape } from '../../query/shapes/shape';
import { contentWords, stemsOf, synonymsOf } from '../../text/words';
import type { Answer } from '../answer';
import { distinct, derived } from '../derived';
import { SURE } from '../judge/judge';
import type { TableResult } from '../result';
import { cellOf, figureProgram } from './cells';
import { firstBy } from './firstBy';
import { sentenceCase, type DraftRow, doubted, tableOf } from './grid';
import type { Setting } from './setting';

/** One thing that a company guides to: a figure, or the two ends of a range. */
interface Guide {
  fact: Fact;
  low: Figure;
  high?: Figure;
  /** The words that say what it is for. */
  name: string;
  /** It is what the company had said before. */
  prior: boolean;
}

const ADJUSTED =
  /\b(?:non-?gaap|adjusted|adj|core|underlying|organic|operational|comparable|constant.currency|(?:fx|currency).neutral)\b/gi;
const GROWTH = /\b(?:growth|grow|change|increase|y\/y|yoy|up|down)\b/i;
const PRIOR = /\b(?:prior|previous\w*|earlier|original|old|was)\b(?![ -](?:year|quarter|period))/i;
const RATE = /margin|rate|growth|change|%|percent/i;
const NO_RESULT = "This is the company's guidance, not a result";
const COLUMNS = ['Low', 'Midpoint', 'High'];
const POINTS = ['low', 'midpoint', 'high'] as const;

function guidesIn(fact: Fact, { text }: Filing): Guide[] {
  const guides: Guide[] = [];
  const figures = fact.figures.filter(({ forecast }) => forecast);
  for (let at = 0; at < figures.length; at++) {
    const first = figures[at]!;
    const start = fact.figures[fact.figures.indexOf(first) - 1]?.span.end ?? fact.span.start;
    const second = first.range && figures[at + 1]?.range ? figures[++at] : undefined;
    const [low, high] = first.range === 'high' && second ? [second, first] : [first, second];
    const leadUp = fact.row ? first.header : text.slice(start, first.span.start);
    const before = guides.findLast(({ low: other }) => other.unit.kind === low.unit.kind);
    // A row that is headed by two dates gives the new guidance first.
    const isRepeat =
      before !== undefined &&
      fact.row !== undefined &&
      before.low.column !== low.column &&
      before.low.period?.months === low.period?.months &&
      before.low.period?.fiscalYear === low.period?.fiscalYear &&
      !before.prior &&
      !/\bcurrent|updated|revised|new\b/i.test(leadUp);
    const prior = PRIOR.test(leadUp) || isRepeat || (before !== undefined && /\bfrom (?:\w+ ){0,4}$/i.test(leadUp));
    const name = fact.row
      ? [...first.parents, first.label, first.header].join(' ')
      : prior && before
        ? before.name
        : `${first.label} ${leadUp}`;
    guides.push({ fact, low, high, name, prior });
  }
  return guides;
}

function suits({ low: { period } }: Guide, asked: Period | undefined, text: string): boolean {
  if (!period) return true;
  const isYear = (each: Period): boolean => each.quarter === undefined || each.months === 12;
  if (/\bnext quarter\b/i.test(text)) return !isYear(period);
  if (/\b(?:full[ -]year|annual|next (?:fiscal )?year|the year)\b/i.test(text) && !/\d\d/.test(text))
    return isYear(period);
  if (!asked) return true;
  const isSameYear = period.fiscalYear === asked.fiscalYear || !/\d\d/.test(text);
  return isSameYear && (isYear(asked) ? isYear(period) : period.quarter === asked.quarter && !isYear(period));
}

/** How well a guide's words are the question's. The first test is whether it is about the same thing at all. */
function likeness(guide: Guide, { topic }: Query, glossary: Glossary): (number | boolean)[] {
  const plain = (text: string): string => text.replace(ADJUSTED, ' ').replace(/\bgaap\b/gi, ' ');
  const termsIn = (text: string): unknown[] =>
    glossary
      .findInQuestion(plain(text))
      .flatMap(({ term }) =>
        (term.lineItem ?? term.formula) ? term.term.replace(/^(?:diluted|basic) | growth$/g, '') : [],
      );
  const [asked, named] = [termsIn(topic), termsIn(guide.name)];
  const stems = stemsOf(guide.name);
  const telling = contentWords(plain(topic).replace(GROWTH, '')).filter(({ weight }) => weight === 1);
  const hasWords = telling.every(({ stem }) => [stem, ...synonymsOf(stem)].some((each) => stems.has(each)));
  const marksOf = (text: string): string[] =>
    (text.match(ADJUSTED) ?? []).map((word) => (/^(?:non|adj)/i.test(word) ? 'adjusted' : word.toLowerCase()));
  const [wanted, marks] = [marksOf(topic), marksOf(guide.name)];
  const isRate = guide.low.unit.kind === 'percent';
  return [
    (asked.length > 0 && asked.every((term) => named.includes(term))) || (telling.length > 0 && hasWords),
    wanted.every((mark) => marks.includes(mark)),
    /margin|rate|%|percent/i.test(topic) ? isRate : GROWTH.test(topic) === isRate,
    named.every((term) => asked.includes(term)),
    hasWords,
    -new Set(marks.filter((mark) => !wanted.includes(mark))).size,
    guide.low.period !== null,
    guide.high !== undefined,
    guide.low.period?.quarter === undefined,
    guide.fact.row !== undefined,
  ];
}

function pointsOf({ low, high = low }: Guide, { question, subject }: Setting): [Answer, Answer, Answer] {
  const [lowest, highest] = [low, high].map((figure) => cellOf(question, figureProgram(figure), SURE, subject)) as [
    Answer,
    Answer,
  ];
  const midpoint = joined('divide', joined('add', lowest.steps, highest.steps), constantProgram(2));
  return [lowest, low === high ? lowest : derived(question, [lowest, highest], midpoint), highest];
}

function rowOf(guide: Guide, setting: Setting): DraftRow {
  const { label, parents, period, unit } = guide.low;
  const name =
    [...parents.slice(-1), label].join(', ') + (unit.kind === 'percent' && !RATE.test(label) ? ', growth' : '');
  return {
    label: [sentenceCase(name), period && periodName(period), guide.prior && 'prior guidance']
      .filter(Boolean)
      .join(', '),
    cells: pointsOf(guide, setting),
  };
}

/** All that is guided to: a table's ranges where there is one, or else the sentences'. */
function everyGuide(guides: Guide[], setting: Setting): TableResult | undefined {
  const first = guides.find(({ fact, high }) => fact.row && high)?.fact.row?.table;
  const rows = guides.filter(({ fact }) => fact.row?.table === first).map((guide) => rowOf(guide, setting));
  const grid = { columns: COLUMNS, rows: distinct(rows, ({ label }) => label) };
  return rows.length > 0 ? tableOf(setting.question, grid, { notes: [`${NO_RESULT}.`] }) : undefined;
}

/** What the company guides to: a range as its low, midpoint and high, beside the prior range where that is printed. */
export function guidanceResult(
  { query, point, whole }: GuidanceShape,
  setting: Setting,
): Answer | TableResult | undefined {
  const {
    question,
    subject: { filing },
    glossary,
  } = setting;
  const all = filing.facts
    .flatMap((fact) => guidesIn(fact, filing))
    .filter((guide) => suits(guide, query.periods.at(-1), question));
  if (whole) return everyGuide(all, setting);
  const wantsPrior = PRIOR.test(query.topic) && !/\b(?:vs|versus|against|compared?)\b/i.test(question);
  const best = firstBy(
    all.filter(({ prior }) => prior === wantsPrior),
    (guide) => likeness(guide, query, glossary),
  );
  const [isAbout, isOnBasis, isInUnit] = best ? likeness(best, query, glossary) : [];
  if (!best || !isAbout) return undefined;

  const isAlike = (guide: Guide): boolean =>
    guide.prior && guide.fact === best.fact && guide.low.unit.kind === best.low.unit.kind;
  const prior = wantsPrior ? undefined : all.find(isAlike);
  const points = pointsOf(best, setting);
  const rows = [best, ...(prior ? [prior] : [])].map((guide) => rowOf(guide, setting));
  const note = `${NO_RESULT}${best.low.period ? `, and is for ${periodName(best.low.period)}` : ''}.`;
  const one = point ? points[POINTS.indexOf(point)] : best.high ? undefined : points[0];
  const result = one
    ? { ...one, notes: [note, ...one.notes] }
    : tableOf(question, { columns: COLUMNS, rows }, { notes: [note] });
  return isOnBasis && isInUnit
    ? result
    : doubted(result, `The nearest that the company guides to is "${best.low.label}".`);
}

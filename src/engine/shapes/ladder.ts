import type { Fact, Figure, Filing } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import { linesOf, type Line } from '../../financials/lines/lines';
import type { Subject } from '../../library/subject';
import cues from '../../query/shapes/cues.json';
import { says } from '../../query/shapes/phrasing';
import type { LadderShape } from '../../query/shapes/shape';
import { contentWords, isEveryday, stemsOf, type Word } from '../../text/words';
import type { Answer } from '../answer';
import { distinct } from '../derived';
import { SURE } from '../judge/judge';
import type { Grid, TableResult } from '../result';
import { cellOf, figureProgram } from './cells';
import { firstBy } from './firstBy';
import { doubted, noTable, tableOf } from './grid';
import ladders from './ladders.json';
import { holds } from './names';
import type { Setting } from './setting';

interface Rung {
  label: string;
  year?: number;
  figure: Figure;
}

/** Amounts for years to come, down one column, along one row or through one sentence. */
interface Schedule {
  rungs: Rung[];
  /** What tells it from the others in its table. */
  name: string;
}

const FEWEST_YEARS = 3;
const MOST_COLUMNS = 4;
const YEAR = /\b(?:19|20)\d\d\b/;
/** Every table is in some note, so the word itself tells none from another. */
const NOTES = /\bnotes\b(?! receivable)/i;
const ONE_YEAR = /^\D*\d{4}\D*$/;
const SPAN_OF_YEARS =
  /\bthereafter\b|\b(?:after|beyond|later)\b|^(?:due )?(?:in |within )?(?:less|more|over|one|two|three|four|five|six|ten|\d)[\w -]* years?\b|^year \d/i;
const KINDS = Object.values(ladders.kinds).map(stemsOf);
const DUE = stemsOf(ladders.due);
const PRINCIPAL = [...stemsOf('maturities principal')];

/** Whether any of the words around a line is this one, or means the same. */
function mentions(line: Line | undefined, { stem }: Word): boolean {
  const fields = line
    ? [line.label, line.header, line.caption, ...line.parents, ...line.sections, ...line.members]
    : [];
  return fields.some(({ stems }) => holds(stems, stem));
}

function rungOf(figure: Figure, label: string, latest: number): Rung | [] {
  const year = Number(YEAR.exec(label)?.[0]);
  if (figure.unit.kind === 'percent' || /%|\bnotes?\b|\btotal\b/i.test(label)) return [];
  if (year >= latest && label.length < 60) return { label, year, figure };
  return SPAN_OF_YEARS.test(label) ? { label, figure } : [];
}

function ofSentence({ figures, text }: Fact, latest: number): Schedule {
  const rungs = figures.flatMap((figure) => rungOf(figure, String(figure.period?.fiscalYear), latest + 1));
  return { rungs: distinct(rungs, ({ year }) => year), name: text };
}

function schedulesIn(filing: Filing): Schedule[] {
  const latest = latestPeriod(filing)?.fiscalYear ?? 0;
  const inTables = filing.tables.flatMap(({ headers, rows }) => [
    ...headers.map((name, column) => ({
      name,
      rungs: rows.flatMap(({ label, cells }) =>
        cells[column]?.figure ? rungOf(cells[column].figure, label, latest) : [],
      ),
    })),
    ...rows.map(({ label, cells }) => ({
      name: label,
      rungs: cells.flatMap(({ figure }) =>
        figure ? rungOf(figure, figure.header.replace(/^.*(?=\b20\d\d\b)(?<![-–] ?|after |to )/i, ''), latest) : [],
      ),
    })),
  ]);
  const inSentences = filing.facts.flatMap((fact) =>
    fact.row || fact.figures.length < FEWEST_YEARS ? [] : ofSentence(fact, latest),
  );
  return [...inTables, ...inSentences].filter(({ rungs }) => {
    const ahead = rungs.filter(({ year = Infinity }) => year > latest);
    return ahead.length >= FEWEST_YEARS && distinct(rungs, ({ label }) => label).length === rungs.length;
  });
}

/** The words that say which schedule is wanted, and those that say which is not. */
function wordsOf({ query }: LadderShape): { wanted: Word[]; unwanted: Word[] } {
  const [kept = '', excluded = ''] = query.topic
    .replace(NOTES, 'debt')
    .split(/\b(?:excluding|ex|without|other than)\b/i);
  const telling = (text: string): Word[] =>
    contentWords(text).filter(
      (word) => word.weight === 1 && !isEveryday(word) && !DUE.has(word.stem) && !says(word.text, cues.ladderWords),
    );
  const wanted = telling(kept);
  return { wanted: wanted.length > 0 ? wanted : contentWords('debt'), unwanted: telling(excluded) };
}

function gridOf(schedules: Schedule[], { query }: LadderShape, subject: Subject): Grid {
  const years = query.periods.map(({ fiscalYear }) => fiscalYear);
  const { rungs } = schedules[0]!;
  const asked = rungs.filter(({ year = 0 }) => years.includes(year));
  const cellFor = (label: string, schedule: Schedule): Answer | null => {
    const { figure } = schedule.rungs.find((rung) => rung.label === label) ?? {};
    const sign = schedule.rungs.every((rung) => rung.figure.value <= 0) ? -1 : 1;
    return figure ? cellOf(`${query.topic}, ${label}`, figureProgram(figure, sign), SURE, subject) : null;
  };
  return {
    columns: schedules.map(({ name }) =>
      name.length < 60 && !/^\W*(?:in millions|amount)?\W*$/i.test(name) ? name : 'Amount due',
    ),
    rows: (asked.length > 0 ? asked : rungs).map(({ label }) => ({
      label,
      cells: schedules.map((each) => cellFor(label, each)),
    })),
    chart: 'bars',
  };
}

/** The schedule of maturities, lease payments or the like that a question names. */
export function ladderTable(shape: LadderShape, { question, subject }: Setting): TableResult {
  const lines = linesOf(subject.filing);
  const { wanted, unwanted } = wordsOf(shape);
  const kinds = KINDS.filter((kind) => wanted.some(({ stem }) => kind.has(stem)));
  const says = ({ rungs }: Schedule, word: Word): boolean => mentions(lines.of(rungs[0]!.figure), word);
  const isOf = (schedule: Schedule, kind: Set<string>): boolean =>
    [...kind].some((stem) => says(schedule, { ...wanted[0]!, stem }));
  const accountsFor = (schedule: Schedule): Word[] =>
    wanted.filter((word) => says(schedule, word) || kinds.some((kind) => kind.has(word.stem) && isOf(schedule, kind)));
  const named = ({ name }: Schedule, words: Word[]): number =>
    words.filter(({ stem }) => stemsOf(name).has(stem)).length;
  const ofOtherKinds = ({ name }: Schedule): number =>
    KINDS.filter((kind) => !kinds.includes(kind) && [...stemsOf(name)].some((stem) => kind.has(stem))).length;
  const otherKindsAround = (schedule: Schedule): number =>
    KINDS.filter((kind) => !kinds.includes(kind) && isOf(schedule, kind)).length;
  const isOfPrincipal = ({ rungs }: Schedule): boolean =>
    PRINCIPAL.some((stem) => lines.of(rungs[0]!.figure)?.caption.stems.has(stem));
  const schedules = schedulesIn(subject.filing);
  const testsOf = (each: Schedule): (number | boolean)[] => [
    accountsFor(each).length,
    -named(each, unwanted),
    -ofOtherKinds(each),
    each.rungs.filter(({ label }) => ONE_YEAR.test(label)).length >= FEWEST_YEARS,
    // A table of contractual obligations often adds the interest to the debt.
    kinds.includes(KINDS[0]!) && isOfPrincipal(each) && otherKindsAround(each) === 0,
    named(each, wanted),
    isOf(each, DUE),
    -otherKindsAround(each),
    each.rungs.length,
  ];
  const schedule = firstBy(schedules, testsOf);
  const missed = schedule ? wanted.filter((word) => !accountsFor(schedule).includes(word)) : wanted;
  if (!schedule || missed.length === wanted.length)
    return noTable(question, 'No schedule of those amounts by year was found.');

  // Operating and finance leases stand side by side when the question does not choose.
  const tableAround = ({ rungs }: Schedule): number | undefined => lines.of(rungs[0]!.figure)?.fact.row?.table;
  const isTied = (each: Schedule): boolean =>
    tableAround(each) === tableAround(schedule) && testsOf(each).join() === testsOf(schedule).join();
  // A column may have the question's words in its name, and still be only a part of what they describe.
  const isNarrower = contentWords(schedule.name).some(
    (word) => word.weight === 1 && !wanted.some(({ stem }) => stem === word.stem),
  );
  const isItsTotal = (each: Schedule): boolean =>
    isNarrower &&
    unwanted.length === 0 &&
    /\btotal\b/i.test(each.name) &&
    tableAround(each) === tableAround(schedule) &&
    accountsFor(each).length === accountsFor(schedule).length;
  const shown =
    tableAround(schedule) === undefined
      ? [schedule]
      : schedules.filter((each) => isTied(each) || isItsTotal(each)).slice(0, MOST_COLUMNS);
  const table = tableOf(question, gridOf(shown, shape, subject));
  return missed.length > 0 ? doubted(table, `Nothing around this schedule mentions "${missed[0]!.text}".`) : table;
}

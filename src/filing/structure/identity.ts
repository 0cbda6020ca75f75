import { FiscalCalendar } from '../../period/calendar';
import { findDates, isoDate, MONTH, monthsBetween, readDuration } from '../../period/dates';
import type { Period } from '../../period/period';
import type { Document } from '../blocks/blocks';
import type { Conventions } from '../blocks/conventions';
import type { Filing, Statement } from '../filing';
import type { Flow, ShapedTable } from '../flow/flow';
import { titleOf } from '../flow/statementTitles';
import { currencyNamedIn } from '../table/scaleNote';
import { headersOf } from '../table/shape';
import { readTiming } from '../table/timing';
import { nameOfYear } from './fiscalYear';

export interface Identity extends Pick<Filing, 'company' | 'form' | 'period'> {
  conventions: Conventions;
}

const COVER_BLOCKS = 120;
const OPENS_COVER = /^(?:united states )?securities and exchange commission(?:$| washington)/i;
/** How many lines above a statement may give its date. */
const HEADING_LINES = 3;
const FORM = /\bform (10-?[KQ](?:SB|405|T)?(?:\/A)?|[24]0-F(?:\/A)?)\b/i;
const MENTIONS_FORM = /\b(?:our|this|its|the|on|a) form\b/i;
const REPORTS_ON = new RegExp(
  String.raw`\bfor (?:the )?(?:fiscal |transition )?(?:year|quarterly period|quarter|period|\d\d[ -]weeks?(?: period)?) ended:? (${MONTH} ?\d\d? ?,? ?\d{4}|\d\d? ${MONTH},? \d{4})`,
  'i',
);
const FILE_NUMBER = /^commission file/i;
const AROUND_NAME = /^.*commission file \w+\W+[\d-]+|[-_=|]{2,}/gi;
const NAME_CAPTION = /\(?(?:exact )?name of (?:the )?(?:registrant|small business|issuer|company)/i;
const STATES_CURRENCY =
  /\b(?:expressed|presented|stated|reported|amounts are) in (?:thousands of |millions of )?([\w. ]{3,26})/gi;

function mostUsedFirst<T>(items: T[]): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

function fullDates(text: string): string[] {
  return findDates(text).flatMap(({ year, month, day }) => (year && month && day ? isoDate(year, month, day) : []));
}

function companyOf(cover: string[]): string | undefined {
  const at = cover.findIndex((line) => NAME_CAPTION.test(line));
  const afterFileNumber = cover.findIndex((line) => FILE_NUMBER.test(line)) + 1;
  const candidates =
    at < 0
      ? [afterFileNumber > 0 ? cover[afterFileNumber] : '']
      : [cover[at]?.split(NAME_CAPTION)[0], cover[at - 1], cover[at - 2]];
  const name = candidates
    .map((line) => line?.replace(AROUND_NAME, '').trim())
    .find((line) => line && /[a-z]{2}/i.test(line));
  return name && name.length < 100 ? name : undefined;
}

/** The period of a report with no cover page, such as an annual report to shareholders, from its statements. */
function periodOfStatements(tables: ShapedTable[]): { end: string; quarterly: boolean } | undefined {
  const headingOf = (statement: Statement): string[] | undefined => {
    const table = tables.find((each) => titleOf(each)?.statement === statement);
    return (
      table && [...table.above.slice(-HEADING_LINES), table.shape.rows[0]?.band.corner ?? '', ...headersOf(table.shape)]
    );
  };
  const [balance, income] = [headingOf('balance'), headingOf('income')];
  if (!balance || !income) return undefined;
  const { year, month, day } = readTiming(balance.join(' '));
  if (!year || !month || !day) return undefined;
  const lengths = income.flatMap((text) => readDuration(text).months || []);
  return { end: isoDate(year, month, day), quarterly: lengths.length > 0 && lengths.every((months) => months < 12) };
}

/** The quarter that ends on `end`, counted from the year end that a quarterly report compares itself with. */
function quarterEnding(end: string, dates: string[], prose: string[]): Period {
  const quartersTo = (date: string): number => monthsBetween(date, end) / 3;
  const yearEnd = dates.find((date) => [1, 2, 3].some((quarter) => Math.abs(quartersTo(date) - quarter) < 0.2));
  if (!yearEnd)
    return {
      fiscalYear: Number(end.slice(0, 4)),
      end,
      months: 3,
      quarter: Math.min(3, Math.ceil(Number(end.slice(5, 7)) / 3)),
    };
  const nextYearEnd = `${Number(yearEnd.slice(0, 4)) + 1}${yearEnd.slice(4)}`;
  return { fiscalYear: nameOfYear(nextYearEnd, prose), end, months: 3, quarter: Math.round(quartersTo(yearEnd)) };
}

function currencyOf(prose: string[]): string {
  const named = prose
    .flatMap((text) => (text.length < 400 ? [...text.matchAll(STATES_CURRENCY)] : []))
    .flatMap((match) => currencyNamedIn(match[1] ?? '') ?? []);
  return mostUsedFirst(named)[0] ?? 'USD';
}

/** Who filed, on what form and for what period: from the file's own metadata or else from its cover page or its statements. */
export function identify(document: Omit<Document, 'blocks'>, flow: Flow): Identity {
  const prose = flow.flatMap((part) => (part.kind === 'paragraph' && !part.sentence ? part.text : []));
  const tables = flow.filter((part) => part.kind === 'table');
  // An annual report may open with many pages of its own before the form.
  const start = prose.findIndex((text) => OPENS_COVER.test(text));
  const from =
    start < COVER_BLOCKS / 2 || prose.slice(0, COVER_BLOCKS).some((text) => REPORTS_ON.test(text)) ? 0 : start;
  const cover = prose.slice(from, from + COVER_BLOCKS).map((text) => text.slice(0, 2000));
  const form =
    document.form ?? FORM.exec(cover.filter((line) => !MENTIONS_FORM.test(line)).join(' '))?.[1]?.toUpperCase();
  const dates = mostUsedFirst(tables.flatMap(({ shape }) => [...new Set(headersOf(shape))].flatMap(fullDates)));

  const stated = REPORTS_ON.exec(cover.join(' '))?.[1] ?? '';
  const statedEnd = document.period?.end ?? (form ? fullDates(stated)[0] : undefined);
  const shown = statedEnd ? undefined : periodOfStatements(tables);
  const end = statedEnd ?? shown?.end;
  const quarterly = form?.includes('Q') ?? shown?.quarterly;
  let { period } = document;
  if (end && (period?.months === undefined || (quarterly && !period.quarter))) {
    period = quarterly
      ? quarterEnding(end, dates, prose)
      : { fiscalYear: nameOfYear(end, prose, tables), end, months: 12 };
  }
  return {
    company: document.company ?? companyOf(cover),
    form,
    period,
    conventions: {
      calendar: new FiscalCalendar(period, dates),
      currency: form?.startsWith('10') ? 'USD' : currencyOf(prose),
    },
  };
}

import { fullDates, MONTH, monthsBetween } from '../../period/dates';
import { ANNUAL_REPORT_EXHIBIT } from '../forms';

/** What a form's cover page says. */
export interface Cover {
  company?: string;
  ticker?: string;
  form?: string;
  /** The form's name stands as a title, and is not just mentioned. */
  official: boolean;
  /** The last day of the period, as an ISO date. */
  end?: string;
  /** The length of a transition period, which bridges two year ends. */
  transitionMonths?: number;
}

const COVER_LINES = 120;
const OPENS_COVER = /^(?:united states )?securities and exchange commission(?:$| washington)/i;
const FORM = /\bform (10-?[KQ](?:SB|405|T)?|[24]0-F)(\/A)?\b/i;
const MENTIONS_FORM = /\b(?:our|this|its|the|on|a) form\b/i;
const AMENDMENT = /^(?:form \S+ )?\(?amendment no\.? ?\d+\)?(?: to)?(?: form \S+)?$/i;
const EXHIBIT_13 = /^(?:exhibit|ex-) ?\(?13(?:\.\d+|\)|\b)(?:\.? *$| ?[-–—:])/i;
const DATE = String.raw`${MONTH} ?\d\d? ?,? ?\d{4}|\d\d? ${MONTH},? \d{4}`;
const REPORTS_ON = new RegExp(
  String.raw`\bfor (?:the )?(?:fiscal |transition )?(?:year|quarterly period|quarter|period|\d\d[ -]weeks?(?: period)?) ended:? (${DATE})`,
  'i',
);
const TRANSITION = new RegExp(String.raw`\btransition period from:? (?:${DATE}),? (?:to|through) (?:${DATE})`, 'i');
const FILE_NUMBER = /^commission file/i;
const AROUND_NAME = /^.*commission file \w+\W+[\d-]+|[-_=|]{2,}/gi;
const NAME_CAPTION = /\(?(?:exact )?name of (?:the )?(?:registrant|small business|issuer|company)/i;
const COMPANY_NAME =
  /^(?!\/s\/)[A-Z\d][^:|]{1,60}\b(?:Inc|INC|Corp|CORP|Corporation|CORPORATION|Company|COMPANY|Co|CO|Limited|LIMITED|Ltd|LTD|plc|PLC|N\.V|S\.A|AG|SE|ASA|AB)\.?$/;
/** How far down a page with no caption for it the company's name may stand. */
const TITLE_LINES = 8;

const SYMBOL_COLUMN = /\btrading\b.{0,60}\bsymbol|^symbol\(s\)/i;
const SHARE_CLASS = /\b(?:stock|shares?|units?)\b/i;
const SYMBOL =
  /(?<= |^)(?!(?:NYSE|LLC|NEW|YORK|THE|STOCK|CLASS|PAR|VALUE|PER|SHARE|NONE|ADS|US|OTC|INC|CBOE|NO)\b)(?<!class )[A-Z]{1,5}(?:\.[A-Z])?(?= \|| (?:The |New York|NYSE|N[Aa][Ss][Dd])|$)/;
const SYMBOL_IN_PROSE =
  /\b(?:stock|shares)\b[^.]{0,160}?\bunder the (?:ticker |trading )?symbols? ["“']?([A-Z]{1,5}(?:\.[A-Z])?)\b/;
const SYMBOL_LINES = 8;

function companyOf(cover: string[]): string | undefined {
  const at = cover.findIndex((line) => NAME_CAPTION.test(line));
  const afterFileNumber = cover.findIndex((line) => FILE_NUMBER.test(line)) + 1;
  const candidates =
    at < 0
      ? [afterFileNumber > 0 ? cover[afterFileNumber] : cover.slice(0, TITLE_LINES).find(isCompanyName)]
      : [cover[at]?.split(NAME_CAPTION)[0], cover[at - 1], cover[at - 2]];
  const name = candidates
    .map((line) => line?.replace(AROUND_NAME, '').trim())
    .find((line) => line && /[a-z]{2}/i.test(line));
  return name && name.length < 100 ? name : undefined;
}

export function isCompanyName(line: string): boolean {
  return COMPANY_NAME.test(line) && !/ (?!and |of |plc)[a-z]{3}/.test(line);
}

/** Covers have had a column of symbols since 2019. Before that, Item 5 gave the symbol in a sentence. */
function tickerOf(cover: string[], prose: string[]): string | undefined {
  const at = cover.findIndex((line) => SYMBOL_COLUMN.test(line));
  const listed = at < 0 ? [] : cover.slice(at, at + SYMBOL_LINES);
  const first = listed.findIndex((line) => SHARE_CLASS.test(line));
  const inColumn = listed
    .slice(Math.max(0, first), first < 0 ? 0 : first + 3)
    .map((line) => SYMBOL.exec(line.replace(/class [A-C]\b/gi, ''))?.[0]);
  const inProse = (): string | undefined =>
    prose.flatMap((text) => (text.includes('symbol') ? (SYMBOL_IN_PROSE.exec(text)?.[1] ?? []) : []))[0];
  return inColumn.find(Boolean) ?? inProse();
}

function formOf(cover: string[]): string | undefined {
  if (cover.slice(0, 3).some((line) => EXHIBIT_13.test(line))) return ANNUAL_REPORT_EXHIBIT;
  const [, form, amended] = FORM.exec(cover.filter((line) => !MENTIONS_FORM.test(line)).join(' ')) ?? [];
  return form && form.toUpperCase() + (amended || cover.some((line) => AMENDMENT.test(line)) ? '/A' : '');
}

/** `prose` is every paragraph of the file, in order. */
export function readCover(prose: string[]): Cover {
  // An annual report may open with many pages of its own before the form.
  const start = prose.findIndex((text) => OPENS_COVER.test(text));
  const from = start < COVER_LINES / 2 || prose.slice(0, COVER_LINES).some((text) => REPORTS_ON.test(text)) ? 0 : start;
  const cover = prose.slice(from, from + COVER_LINES).map((text) => text.slice(0, 2000));
  const whole = cover.join(' ');
  const [first, last] = fullDates(TRANSITION.exec(whole)?.[0] ?? '');
  return {
    company: companyOf(cover),
    ticker: tickerOf(cover, prose),
    form: formOf(cover),
    official:
      cover.some((line) => OPENS_COVER.test(line) || (line.length < 40 && FORM.test(line))) &&
      FORM.test(cover.filter((line) => !MENTIONS_FORM.test(line)).join(' ')),
    end: last ?? fullDates(REPORTS_ON.exec(whole)?.[1] ?? '')[0],
    transitionMonths: first && last ? Math.round(monthsBetween(first, last)) : undefined,
  };
}

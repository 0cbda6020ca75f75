import type { Table } from '../filing/filing';
import { STATEMENT_NAMES } from '../worksheet/address';

const NUMBERING = /^(?:(?:note|item) +\w{1,3}\b|\(?\d{1,2}[.)])[\s.:–—-]*/i;
const BRACKETED = /\s*\([^)]*\)/g;
/** A sentence that leads into a table has its subject between these two. */
const LEAD_IN =
  /^.*?\b(?:tables?|following|below)\b.*?\b(?:is|are|shows?|presents?|summari[sz]es?|provides?|sets? forth|reflects?|includes?|details?|reconciles?)\s+/i;
const LEAD_OUT =
  /(?:,? (?:which|including|as of|as at|at|for (?:the|each|fiscal|\d+)|during|by fiscal|was|were|is|are|consist(?:s|ed)?|compris(?:es|ed)|follows?)\b).*$/i;
const FILLER =
  /^(?:(?:the|a|an|our|its|company['’]s|significant|major|components|summary|reconciliation|information|details?|about|by|of|on|regarding|related to)\s+)+/i;
const OPENING_DATE = /^(?:as of|at|during|for|in) .*?\d{4}, /i;
const LONGEST_SUBJECT = 70;

function subjectOf(caption: string): string {
  const sentence =
    caption
      .replace(BRACKETED, '')
      .split(/(?<=[a-z]\.) +(?=[A-Z])/)
      .at(-1) ?? '';
  const subject = sentence.replace(OPENING_DATE, '').replace(LEAD_IN, '').replace(LEAD_OUT, '').replace(FILLER, '');
  return subject.length > LONGEST_SUBJECT || /\$|\d{4}/.test(subject) ? '' : subject;
}

function tidy(title: string): string {
  const text = title
    .replace(NUMBERING, '')
    .replace(BRACKETED, '')
    .replace(/[\s:.,;]+$/, '')
    .trim();
  const cased = /\p{Ll}/u.test(text) || !text.includes(' ') ? text : text.toLowerCase();
  return /\p{L}{3}/u.test(cased) ? cased.charAt(0).toUpperCase() + cased.slice(1) : '';
}

/** What a table could be called, the most telling first. */
export function titlesOf(table: Table, all: Table[]): string[] {
  const { statement, caption, section, rows } = table;
  const heading = section.at(-1) ?? '';
  const isAlone = all.every((other) => other === table || other.section.at(-1) !== heading);
  const total = rows.findLast(({ label }) => /^total \w/i.test(label))?.label.replace(/^total /i, '');
  const titles = [
    statement && STATEMENT_NAMES[statement],
    isAlone && heading,
    subjectOf(caption),
    heading,
    total,
    rows[0]?.label,
  ];
  return titles.flatMap((title) => (title && tidy(title)) || []);
}

import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { withoutCompany } from '../../query/clauses/company';
import { withoutShorthand } from '../../query/clauses/respell';
import { findPieces } from '../../query/periods/pieces';
import type { Span } from '../../text/span';
import { directionOf, kindsOf } from './cues';
import cues from './cues.json';
import { topicsOf, type Topic } from './topics';

/** A question, as the ranker sees it. */
export interface Asked {
  /** Without the filer's name and its periods, which would draw it to any sentence that has them. */
  text: string;
  kinds: string[];
  topics: Topic[];
  /** The topics that say what it is about. */
  main: Topic[];
  /** The line items and metrics that it names. */
  terms: Term[];
  /** The way that it takes something to have gone, or 0. */
  direction: number;
  /** The year that it names, or else the filing's. */
  year?: number;
  /** The length in months of the period that it names, or else of the filing's. */
  months?: number;
}

const FRAMING = new RegExp(cues.framing, 'gi');
const MOVE = new RegExp(`${cues.up}|${cues.down}|\\b(?:chang(?:e[ds]?|ing)|moved?|swing|go|went|so much)\\b`, 'gi');
const BEFORE_PERIOD = /(?:\b(?:as of|in|for|during|from|of|at|between|and|the|through|,) ?)+$/i;

function withoutPeriods(text: string): string {
  return findPieces(text)
    .reduceRight((rest, { start, end }) => rest.slice(0, start).replace(BEFORE_PERIOD, '') + rest.slice(end), text)
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,?.])|^[ ,]+/g, '');
}

export function measurablesIn(text: string, glossary: Glossary): { term: Term; span: Span }[] {
  return glossary.findInQuestion(text).filter(({ term }) => term.lineItem ?? term.formula);
}

export function askedOf(question: string, filing: Filing, glossary: Glossary, period = filing.period): Asked {
  const whole = withoutCompany(question.replace(/\b[a-z][a-z/'-]*\b/g, withoutShorthand), filing, glossary);
  const text = withoutPeriods(whole);
  const kinds = kindsOf(whole, 'questions');
  const isReason = kinds.includes('reason');
  const talk = [FRAMING, ...(isReason ? [MOVE] : [])].flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ 0: words, index }) => ({ start: index, end: index + words.length })),
  );
  const topics = topicsOf(text, talk, filing, glossary);
  const main = topics.filter(({ kind }) => kind !== 'light' && kind !== 'everyday');
  return {
    text,
    kinds,
    topics,
    main: main.length > 0 ? main : topics,
    terms: measurablesIn(text, glossary).map(({ term }) => term),
    direction: isReason ? directionOf(text) : 0,
    year: period?.fiscalYear,
    months: period?.months,
  };
}

import type { Filing } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import type { Glossary } from '../../glossary/glossary';
import { YES_OR_NO } from '../clauses/framing';
import { queryFor } from '../derive';
import type { Query } from '../query';
import { readQuery } from '../read';
import cues from './cues.json';
import { tableWordsOf } from './gist';
import { Phrasing, says } from './phrasing';
import { readChoice } from './readChoice';
import { readList } from './readList';
import { namesSubject, readBreakdown, readSeries, type Reader } from './readTable';
import type { CreditShape, GuidanceShape, LadderShape, PassageShape, Shape, TableShape } from './shape';

const SENTENCE_END = /(?<=[?!]|[a-z\d)]{3}\.)\s+(?=\p{Lu})/u;
const WANTS_WORDS = new RegExp(cues.wantsWords, 'i');
const ASKS_FOR_NUMBER =
  /(?:^|[,.?:] )(?:what (?:is|was) (?!the (?:\w+ ){0,3}(?:policy|strategy))|how (?:much|many)|calculate|compute)/i;
/** A later sentence that makes one number of a table: "Then take the average." */
const THEN_COMBINED = /[.?] .*\b(?:average|mean|add|sum|total|change|difference)\b/i;
const CREDIT: [CreditShape['kind'], string][] = [
  ['headroom', cues.headroom],
  ['covenant', cues.covenantLimit],
  ['liquidity', cues.liquidity],
  ['undrawn', cues.undrawn],
];

/** A question without the sentences that only say how to answer it. */
export function askedIn(text: string): string {
  const [first = '', ...others] = text.trim().split(SENTENCE_END);
  return [first, ...others.filter((sentence) => !says(sentence, cues.instruction))].join(' ');
}

function measurableIn(text: string, glossary: Glossary): string[] {
  return glossary.findInQuestion(text).flatMap(({ term }) => ((term.lineItem ?? term.formula) ? term.term : []));
}

/** Whether a question that got no sure number may be one for the filing's words. */
export function mayWantWords({ text }: Query, glossary: Glossary): boolean {
  const asked = askedIn(text);
  return (
    YES_OR_NO.test(asked) ||
    says(asked, cues.intends) ||
    (!says(asked, cues.wantsNumber) && measurableIn(asked, glossary).length === 0 && /^(?:what|how)\b/i.test(asked))
  );
}

/** Whether a table's question names neither a line item nor a kind of part, as "what are the main exposures?" does not. */
export function isUnanchored({ split }: TableShape, question: string, glossary: Glossary): boolean {
  return split !== undefined && split.words === '' && measurableIn(question, glossary).length === 0;
}

export function passageShape(query: Query, reader: Reader): PassageShape {
  const asked = askedIn(query.text);
  const phrasing = new Phrasing(asked, reader.glossary);
  if (!phrasing.take(cues.reason) || measurableIn(asked, reader.glossary).length === 0)
    return { kind: 'passage', query, asked };
  // "Why did sales grow faster than profit?" is about two changes.
  if (phrasing.has('than|relative to|despite|while|but|and')) return { kind: 'passage', query, asked };
  const [fell, rose] = [phrasing.take(cues.fell), phrasing.take(cues.rose)];
  for (const cue of [cues.moved, 'so much|so|much|did|does|is|was|has']) phrasing.take(cue);
  const change = {
    query: reader.read(phrasing.rest),
    direction: fell ? (-1 as const) : rose ? (1 as const) : undefined,
  };
  return { kind: 'passage', query, asked, change };
}

function readGuidance(text: string, reader: Reader): GuidanceShape | undefined {
  const phrasing = new Phrasing(text, reader.glossary);
  if (!phrasing.take(`(?:${cues.guidance})(?: range)?(?: for)?`)) return undefined;
  const point = (['low', 'midpoint', 'high'] as const).find((each) =>
    phrasing.take(`(?:${cues.points[each]})(?: of)?`),
  );
  phrasing.take(cues.revised);
  return { kind: 'guidance', query: reader.read(phrasing.rest), point, whole: !namesSubject(phrasing) };
}

function readLadder(whole: Query, filing: Filing, reader: Reader): LadderShape | undefined {
  const phrasing = new Phrasing(whole.clauses.ask, reader.glossary);
  const latest = latestPeriod(filing)?.fiscalYear ?? Infinity;
  const toCome = whole.periods.filter(({ fiscalYear }) => fiscalYear > latest).length;
  const isEach =
    phrasing.has(cues.byPeriod) && (toCome > 1 || phrasing.has('due|matur\\w+|future|scheduled|expected|estimated'));
  const isListed = toCome > 2 && !phrasing.has(`${cues.aggregate}|total|how much|within|over|next`);
  if (!isEach && !isListed && !phrasing.has(cues.ladder)) return undefined;
  for (const cue of [cues.byPeriod, cues.display]) phrasing.take(cue);
  return { kind: 'ladder', query: { ...reader.read(phrasing.rest), periods: toCome > 0 ? whole.periods : [] } };
}

/** "Is liquidity healthy?" gets the metrics that it names, or those that analysts judge it by, over time. */
function readJudgement(whole: Query, reader: Reader): TableShape | undefined {
  const asked = askedIn(whole.text);
  if (!says(asked, cues.judgement) || !(YES_OR_NO.test(asked) || says(asked, `^how (?:${cues.judgement})`)))
    return undefined;
  const usual = Object.entries(cues.judged).find(([words]) => new RegExp(words, 'i').test(asked))?.[1] ?? [];
  const named = measurableIn(asked, reader.glossary);
  const terms = (named.length > 0 ? named : usual).flatMap((name) => reader.glossary.lookup(name) ?? []);
  const [first, ...others] = terms.map((term) => ({ ...queryFor(term), periods: whole.periods.slice(-1) }));
  return first && { kind: 'table', queries: [first, ...others], measure: 'level', trend: true, judgement: true };
}

export function readerFor(filing: Filing, glossary: Glossary): Reader {
  return { glossary, words: () => tableWordsOf(filing), read: (text) => readQuery(text, filing, glossary) };
}

/** A reader for parts of a question, which keeps what the whole of it says about statements, basis and rounding. */
function within(whole: Query, reader: Reader): Reader {
  const read = (text: string): Query => {
    const query = reader.read(text);
    const clauses = { ...query.clauses, statements: whole.clauses.statements };
    return { ...query, clauses, presentation: whole.presentation, ...(whole.basis && { basis: whole.basis }) };
  };
  return { ...reader, read };
}

function readTabular(whole: Query, filing: Filing, reader: Reader): Shape | undefined {
  const { ask, definitions } = whole.clauses;
  if (definitions.length > 0) return THEN_COMBINED.test(whole.text) ? undefined : readSeries(ask, whole, reader);
  const asked = askedIn(whole.text);
  const choice = readChoice(SENTENCE_END.test(asked) ? asked : asked.replace(/[?.]$/, ''), whole, reader);
  if (THEN_COMBINED.test(whole.text)) return choice;
  return (
    readGuidance(ask, reader) ??
    readLadder(whole, filing, reader) ??
    choice ??
    readBreakdown(ask, whole, reader) ??
    (WANTS_WORDS.test(asked) && !/^(?:list|how does)/i.test(asked) ? undefined : readList(ask, whole, reader)) ??
    readSeries(ask, whole, reader)
  );
}

/** Reads what a question asks for, and in which shape. */
export function readShape(text: string, filing: Filing, reader: Reader): Shape {
  const query = reader.read(text);
  const asked = askedIn(text);
  if (says(asked, cues.reason)) return passageShape(query, reader);
  const credit = CREDIT.find(([, cue]) => says(query.clauses.ask, cue))?.[0];
  const shaped =
    readJudgement(query, reader) ??
    (credit && { kind: credit, query }) ??
    readTabular(query, filing, within(query, reader));
  if (shaped) return shaped;
  const questions = asked.split(SENTENCE_END).filter((sentence) => sentence.endsWith('?'));
  const wantsWords = [asked, query.clauses.ask, ...questions].some((each) => WANTS_WORDS.test(each));
  const wantsNumber = ASKS_FOR_NUMBER.test(asked) && measurableIn(asked, reader.glossary).length > 0;
  return wantsWords && !wantsNumber
    ? {
        ...passageShape(query, reader),
        tentative: !/^(?:wh|any|tell|walk|describe|explain|summar|discuss)/i.test(asked),
      }
    : { kind: 'value', query };
}

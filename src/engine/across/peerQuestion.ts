import type { Glossary } from '../../glossary/glossary';
import type { Company } from '../../library/company';
import type { Presentation } from '../../program/program';
import { findPieces } from '../../query/periods/pieces';
import type { Span } from '../../text/span';
import { contentWords, isEveryday } from '../../text/words';
import cues from './cues.json';
import { tidy, withoutCompanies, type Mention } from './mentions';

/** What is done with the companies' values. `relative` is a difference over the second company's value. */
export type Relation =
  'beside' | 'highest' | 'lowest' | 'sum' | 'difference' | 'gap' | 'relative' | 'ratio' | 'share' | 'greater';

/** A question about several companies, as one question for each and a way to put the answers together. */
export interface PeerQuestion {
  sides: { company: Company; question: string }[];
  relation: Relation;
  /** It asks how far the first company is below the second. */
  reversed?: boolean;
  presentation?: Presentation;
}

function patternOf(phrases: string[]): RegExp {
  const escaped = phrases.toSorted((a, b) => b.length - a.length).map((phrase) => phrase.replace(/[.+]/g, '\\$&'));
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${escaped.join('|')})(?![\p{L}\d])|(?<=\S)/`, 'giu');
}

const LINKS = new Map(Object.entries(cues.links).flatMap(([kind, phrases]) => phrases.map((phrase) => [phrase, kind])));
const LINK = patternOf([...LINKS.keys()]);
const KINDS = ['more', 'less', 'most', 'least', 'difference', 'ratio', 'sum', 'relative', 'which', 'aside'] as const;
const CUES = new Map(KINDS.flatMap((kind) => cues[kind].map((phrase) => [phrase, kind])));
const CUE = patternOf([...CUES.keys()]);
const YES_OR_NO = /^\W*(?:is|was|are|were|did|does|do|has|had)\b/i;
const BASIS_POINTS = /\b(?:basis points|bps)\b/i;

interface Cue extends Span {
  kind: string;
}

function cuesIn(text: string, pattern: RegExp, kinds: Map<string, string>): Cue[] {
  return [...text.matchAll(pattern)].flatMap(({ 0: written, index }) => {
    const kind = kinds.get(written.toLowerCase());
    return kind ? { kind, start: index, end: index + written.length } : [];
  });
}

function fill(text: string, spans: Span[], filler: string): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + filler.repeat(end - start) + rest.slice(end),
    text,
  );
}

/** From the first period that a text names to the last. */
function periodsIn(text: string): Span | undefined {
  const pieces = findPieces(text);
  return pieces[0] && { start: pieces[0].start, end: pieces.at(-1)!.end };
}

/** Whether some words name anything besides a period. */
export function hasTopic(text: string): boolean {
  return contentWords(fill(text, findPieces(text), ' ')).some((word) => word.weight >= 0.5 && !isEveryday(word));
}

/** One side of "V vs MA operating margin in 2024" takes from the other whatever it leaves unsaid. */
function completed(own: string, other: string): string {
  const [when, otherWhen] = [periodsIn(own), periodsIn(other)];
  const adding = (text: string, source: string, span: Span): string =>
    `${text.replace(/[\s?.]+$/, '')} ${source.slice(span.start, span.end)}`;
  if (hasTopic(own)) return when || !otherWhen ? own : adding(own, other, otherWhen);
  if (!when) return other;
  return otherWhen
    ? other.slice(0, otherWhen.start) + own.slice(when.start, when.end) + other.slice(otherWhen.end)
    : adding(other, own, when);
}

function relationOf(said: Set<string>, link: string | undefined, isYesOrNo: boolean): Relation {
  const compares = said.has('more') || said.has('less');
  if (said.has('which') || said.has('most') || said.has('least') || (compares && link === undefined))
    return said.has('less') || said.has('least') ? 'lowest' : 'highest';
  if (said.has('sum') || link === 'sum') return 'sum';
  if (link === undefined) return 'beside';
  if (said.has('ratio') || link === 'ratio') return 'ratio';
  if (link === 'share') return 'share';
  if (compares || link !== 'beside') return isYesOrNo ? 'greater' : said.has('relative') ? 'relative' : 'difference';
  return said.has('difference') ? 'gap' : 'beside';
}

/** Reads a question that is put to `companies`, which are those that it mentions or, if it mentions none, all. */
export function readPeerQuestion(
  question: string,
  mentions: Mention[],
  companies: Company[],
  glossary: Glossary,
): PeerQuestion {
  // The "to" of "debt to equity" and the "most" of "most recent year" compare nothing.
  const terms = glossary
    .findInQuestion(question)
    .flatMap(({ term, span }) => ((term.lineItem ?? term.formula) ? span : []));
  const masked = fill(question, [...mentions, ...terms, ...findPieces(question)], '_');
  const turn = mentions.findIndex(({ company }) => company !== mentions[0]!.company);
  const [first, second] = [mentions[turn - 1], mentions[turn]];
  const isPair = first && second && mentions.slice(turn).every(({ company }) => company === second.company);
  const links = isPair
    ? cuesIn(masked, LINK, LINKS).filter(({ start, end }) => start >= first.end && end <= second.start)
    : [];
  const link =
    links.findLast(({ kind }) => kind !== 'beside' && !links.some(({ start }) => question.startsWith('than', start))) ??
    links.at(-1);
  const found = cuesIn(link ? fill(masked, [link], '_') : masked, CUE, CUES);
  const said = new Set(found.map(({ kind }) => kind));
  const isChoice = link !== undefined && question.slice(link.start, link.end).toLowerCase() === 'or';
  const relation = relationOf(said, isChoice ? undefined : link?.kind, YES_OR_NO.test(question));

  // "By what percent did revenue grow" keeps its words when it compares nothing.
  const isSpent = ({ kind }: Cue): boolean => kind !== 'relative' || relation === 'relative' || relation === 'share';
  const blanked = fill(question, found.filter(isSpent), ' ');
  const part = (start: number, end: number): string => {
    const inside = mentions.filter((mention) => mention.start >= start && mention.end <= end);
    const text = withoutCompanies(' '.repeat(start) + blanked.slice(start, end), inside);
    return relation === 'beside' ? text : tidy(text.replace(YES_OR_NO, '').replace(/\bthe company\b/, ''));
  };
  const halves = link && [part(0, link.start), part(link.end, question.length)];
  const sides = companies.map((company, index) => ({
    company,
    question: halves ? completed(halves[index]!, halves[1 - index]!) : part(0, question.length),
  }));
  return {
    sides,
    relation,
    reversed: link?.kind === 'shortfall' || said.has('less'),
    presentation: BASIS_POINTS.test(question) ? { as: 'bps' } : {},
  };
}

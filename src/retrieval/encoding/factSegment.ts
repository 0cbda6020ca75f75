import type { Fact, Figure, Row, Statement, Table } from '../../filing/filing';
import type { Entry } from '../factIndex';
import { mentionsReported, questionShare } from '../query';
import { figureFeatures, labelFeatures, placeInQuestion, yearOf } from './figureFeatures';
import { bucket, ROLE, type Features, type Segment, type Token } from './token';
import { wordsIn, wordTokens, type Encoding } from './wordTokens';

const STATEMENTS: (Statement | undefined)[] = [
  undefined,
  'income',
  'comprehensive-income',
  'balance',
  'cash-flow',
  'equity',
];
const SCALE_WORD = /thousand|million|billion|trillion|%/i;
const WORDS = { section: 8, caption: 20, corner: 8, parents: 14, label: 24, header: 10, aroundFigure: 5 };
const REPORTS_MENTION = 7;

/** What a fact stands under, and what its table's headers all share. Facts of one table have the same context. */
export function contextText({ fact, table }: Entry): string {
  const section = wordsIn(fact.section.at(-1) ?? '').slice(0, WORDS.section);
  if (table === undefined) return section.join(' ');
  const caption = table.caption === fact.section.at(-1) ? [] : wordsIn(table.caption).slice(-WORDS.caption);
  const corner = wordsIn(table.corner).slice(0, WORDS.corner);
  return [...section, ...caption, ...corner, ...sharedHeaderWords(table).slice(0, WORDS.header)].join(' ');
}

export function contextSegment(text: string, encoding: Encoding): Segment {
  return wordTokens(wordsIn(text), { role: ROLE.context }, encoding);
}

/** Each figure is one placeholder token, so the models can point at a number but never make one up. */
export function factSegment(entry: Entry, encoding: Encoding): Segment {
  const { fact, table, words, context } = entry;
  const shared: Features = {
    factOverlap: bucket(questionShare(encoding.query, words, context)),
    statement: STATEMENTS.indexOf(table?.statement),
  };
  return fact.row && table
    ? rowSegment(entry, fact.row, table, shared, encoding)
    : sentenceSegment(fact, shared, encoding);
}

function sentenceSegment({ text, span, figures }: Fact, shared: Features, encoding: Encoding): Segment {
  const ends = [0, ...figures.map((figure) => figure.span.end - span.start)];
  const starts = [...figures.map((figure) => figure.span.start - span.start), text.length];
  const between = starts.map((start, at) => wordsIn(text.slice(ends[at], start)));
  const prose = (words: string[]): Segment => wordTokens(words, { ...shared, role: ROLE.sentence }, encoding);
  const years = yearsOf(figures);

  return [
    ...prose(between[0]!),
    ...figures.flatMap((figure, at) => {
      const after = between[at + 1]!;
      const header = [...between[at]!.slice(-WORDS.aroundFigure), ...after.slice(0, WORDS.aroundFigure)].join(' ');
      const features = { ...shared, ...figureFeatures(encoding.query, figure, { siblings: figures, years, header }) };
      const scaleWord = wordsIn(SCALE_WORD.exec(figure.printed)?.[0] ?? '');
      return [figureToken(figure, features, encoding), ...prose([...scaleWord, ...after])];
    }),
    { id: encoding.vocabulary.separator, features: { ...shared, role: ROLE.sentence } },
  ];
}

function rowSegment(entry: Entry, row: Row, table: Table, ofFact: Features, encoding: Encoding): Segment {
  const { query, vocabulary } = encoding;
  const { figures } = entry.fact;
  const [mention] = mentionsReported(query, entry);
  const shared: Features = {
    ...ofFact,
    ...labelFeatures(query, entry.label),
    ...(mention && { labelAsked: REPORTS_MENTION, labelPlace: placeInQuestion(query, mention.stems) }),
    rowPlace: rowPlace(entry, row, table),
  };
  const words = (text: string[], role: number): Segment => wordTokens(text, { ...shared, role }, encoding);
  const inEveryHeader = sharedHeaderWords(table);
  const years = yearsOfTable(table);

  return [
    ...words(wordsIn(row.parents.map((parent) => `${parent}:`).join(' ')).slice(-WORDS.parents), ROLE.parent),
    ...words(wordsIn(row.label).slice(0, WORDS.label), ROLE.label),
    {
      id: vocabulary.tokenize('=')[0]!,
      features: { ...shared, role: figures.length > 0 ? ROLE.row : ROLE.label },
      operand: { kind: 'row', label: row.label, figures },
    },
    ...figures.flatMap((figure) => {
      const header = wordsIn(figure.header).filter((word) => word !== ',' && !inEveryHeader.includes(word));
      const features = figureFeatures(query, figure, { siblings: figures, years, header: header.join(' ') });
      return [...words(shorten(header), ROLE.header), figureToken(figure, { ...shared, ...features }, encoding)];
    }),
    { id: vocabulary.separator, features: { ...shared, role: ROLE.label } },
  ];
}

function figureToken(figure: Figure, features: Features, { vocabulary }: Encoding): Token {
  const signed = figure.number < 0 || figure.unit.kind === 'percent';
  return {
    id: vocabulary.tokenize('#')[0]!,
    features: { ...features, role: signed ? ROLE.signedFigure : ROLE.figure },
    operand: { kind: 'figure', figure },
  };
}

/** Stacked headers say most at the top and the bottom. */
function shorten(header: string[]): string[] {
  const half = WORDS.header / 2;
  return header.length <= WORDS.header ? header : [...header.slice(0, half), ...header.slice(-half)];
}

/** First, last or neither, and whether it is a total. */
function rowPlace({ fact }: Entry, { total }: Row, table: Table): number {
  const rows = table.rows.filter((row) => row.factId !== undefined);
  const place = rows[0]?.factId === fact.id ? 1 : rows.at(-1)?.factId === fact.id ? 2 : 3;
  return total ? place + 3 : place;
}

function sharedHeaderWords({ headers }: Table): string[] {
  const [first = [], ...others] = headers.map(wordsIn);
  return others.length === 0 ? [] : first.filter((word) => others.every((header) => header.includes(word)));
}

function yearsOfTable({ rows }: Table): number[] {
  return yearsOf(rows.flatMap(({ cells }) => cells.flatMap(({ figure }) => figure ?? [])));
}

function yearsOf(figures: Figure[]): number[] {
  return [...new Set(figures.flatMap((figure) => yearOf(figure) ?? []))].sort((a, b) => b - a);
}

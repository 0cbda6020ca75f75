import assert from 'node:assert/strict';
import type { Position } from 'vscode-languageserver-protocol';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Answer } from '../../src/engine/answer';
import type { PassageResult, TableResult } from '../../src/engine/result';
import type { Figure, Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import type { Program } from '../../src/program/program';
import { work } from '../../src/program/work';
import { allFigures } from '../../src/server/answers/citations';
import { readerUri } from '../../src/server/filings/readerUri';
import { View } from '../../src/server/filings/view';
import { wrapProse } from '../../src/server/filings/wrapProse';

export const STATEMENT = `# Consolidated Statements of Operations

(In millions, except per share amounts)

| | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net sales | $1,500 | $1,200 | $1,000 |
| Cost of sales | 900 | 780 | 660 |
| Net income | 300 | 210 | 150 |
| Diluted earnings per share | $3.10 | $2.15 | $1.55 |

Our free cash flow was $250 million in 2024, which funded the new plant.

The plant opened in spring.
`;

export function read(markdown = STATEMENT): Filing {
  return readFilingText(markdown, 'filing.md');
}

export function inPlace(markdown = STATEMENT): View {
  return new View(read(markdown), TextDocument.create('file:///filing.md', 'markdown', 1, markdown));
}

export function inReader(markdown = STATEMENT, width = 100): View {
  const filing = read(markdown);
  return new View(filing, TextDocument.create(readerUri('file:///filing.md'), '', 1, wrapProse(filing, width)));
}

export function positionOf({ document }: View, text: string): Position {
  const offset = document.getText().indexOf(text);
  assert.notEqual(offset, -1, `"${text}" is not in the document`);
  return document.positionAt(offset + 1);
}

export function figure(filing: Filing, number: number): Figure {
  return allFigures(filing).find((each) => each.number === number) ?? assert.fail(`No figure is ${number}`);
}

/** The percentage change from one figure to another, as an answer. */
export function growth(filing: Filing, from: number, to: number): Answer {
  const [base, latest] = [from, to].map((number) => ({ kind: 'figure' as const, figure: figure(filing, number) }));
  assert.ok(base && latest);
  const program: Program = [
    { operation: 'subtract', operands: [latest, base] },
    { operation: 'divide', operands: [{ kind: 'step', index: 0 }, base] },
  ];
  const empty = { facts: [], definitions: [], alternatives: [], notes: [] };
  return {
    kind: 'value',
    ...work(program),
    ...empty,
    question: 'Growth?',
    status: 'answered',
    confidence: 0.9,
    generator: 'neural',
  };
}

/** One figure, as an answer. */
export function lookup(filing: Filing, number: number): Answer {
  const operands = [{ kind: 'figure' as const, figure: figure(filing, number) }];
  return { ...growth(filing, number, number), ...work([{ operation: 'lookup', operands }]), question: `${number}?` };
}

const COMMON = { status: 'answered' as const, confidence: 0.9, facts: [], definitions: [], notes: [] };

/** Sales and their growth, by year. */
export function salesTable(filing: Filing): TableResult {
  const rows = [
    { label: 'Net sales', cells: [lookup(filing, 1000), lookup(filing, 1200), lookup(filing, 1500)] },
    { label: 'Growth', cells: [null, growth(filing, 1000, 1200), growth(filing, 1200, 1500)] },
  ];
  return {
    ...COMMON,
    kind: 'table',
    question: 'Sales by year?',
    display: '2 rows',
    columns: ['2022', '2023', '2024'],
    rows,
  };
}

/** The sentence on free cash flow, with its second half marked. */
export function explanation(filing: Filing): PassageResult {
  const { text, span } = filing.facts.find((fact) => fact.text.includes('free cash flow')) ?? assert.fail();
  const marked = { start: text.indexOf('which'), end: text.length };
  const passages = [{ filing: filing.id, text, span, marked, section: 'Liquidity', page: 55, printedPage: '53' }];
  return {
    ...COMMON,
    kind: 'passage',
    question: 'Why?',
    display: '1 passage',
    passages,
    about: growth(filing, 1200, 1500),
  };
}

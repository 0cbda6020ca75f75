import { createHash } from 'node:crypto';
import type { Block, Grid } from '../../../src/filing/blocks/blocks';
import { buildFiling } from '../../../src/filing/build/build';
import type { Filing } from '../../../src/filing/filing';
import type { RowOperand } from '../../../src/program/program';
import type { PageFields } from './record';
import { restoreSentence, restoreTable } from './restore';

/** A FinQA page, read as a filing. */
export interface FinqaPage {
  id: string;
  filing: Filing;
  /** FinQA's name for each fact, `text_N` or `table_N`, by fact id. */
  keys: Map<string, string>;
  /** As published, because a submission names a row by its published label. */
  table: string[][];
  restored: PageFields;
}

const HAS_CONTENT = /[\p{L}\p{N}]/u;

/** Pages are told apart by their tables, since the data sets name them differently or not at all. */
export function pageId(table: string[][]): string {
  return createHash('sha1').update(JSON.stringify(table)).digest('hex').slice(0, 12);
}

export function gridOf(table: string[][]): Grid {
  return { kind: 'grid', data: true, rows: table.map((row) => row.map((text) => ({ text }))) };
}

export function readPage({ pre_text, table, post_text }: PageFields): FinqaPage {
  const restored = {
    pre_text: pre_text.map(restoreSentence),
    table: restoreTable(table),
    post_text: post_text.map(restoreSentence),
  };
  return { ...buildPage(restored), table, id: pageId(table) };
}

/** For text that is already as a filing would print it. */
export function buildPage(restored: PageFields): Omit<FinqaPage, 'id'> {
  const { pre_text, table, post_text } = restored;
  const sentences = [...pre_text, ...post_text]
    .map((text, index) => ({ text, index }))
    .filter(({ text }) => HAS_CONTENT.test(text));
  const paragraph = ({ text }: { text: string }): Block => ({ kind: 'paragraph', sentence: true, text });
  const filing = buildFiling({
    format: 'text',
    blocks: [
      ...sentences.filter(({ index }) => index < pre_text.length).map(paragraph),
      gridOf(table),
      ...sentences.filter(({ index }) => index >= pre_text.length).map(paragraph),
    ],
  });
  const keys = new Map<string, string>();
  let next = 0;
  for (const fact of filing.facts) {
    const sentence = sentences[next];
    if (fact.row) keys.set(fact.id, `table_${fact.row.index}`);
    else if (sentence?.text === fact.text) {
      keys.set(fact.id, `text_${sentence.index}`);
      next++;
    }
  }
  return { filing, keys, table, restored };
}

/** Returns a `readPage` that reads each distinct page once. */
export function createPageReader(): (fields: PageFields) => FinqaPage {
  const pages = new Map<string, FinqaPage>();
  return (fields) => {
    const content = JSON.stringify([fields.pre_text, fields.table, fields.post_text]);
    const page = pages.get(content) ?? readPage(fields);
    pages.set(content, page);
    return page;
  };
}

/** Of two rows with one label, FinQA's scorer takes the later. */
export function findRow({ filing, table }: FinqaPage, label: string): RowOperand | undefined {
  const index = table.findLastIndex((row) => row[0] === label);
  const fact = filing.facts.find(({ row }) => row?.index === index);
  if (!fact?.row || fact.figures.length === 0) return undefined;
  return { kind: 'row', label: fact.row.label, figures: fact.figures };
}

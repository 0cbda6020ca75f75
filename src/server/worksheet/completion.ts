import {
  CompletionItemKind,
  InsertTextFormat,
  type CompletionItem,
  type Position,
  type Range,
} from 'vscode-languageserver/node';
import type { Filing } from '../../filing/filing';
import { periodName } from '../../period/name';
import { printedIn } from '../../worksheet/address';
import { CHARTS, STATUSES } from '../../worksheet/format/details';
import { firstLine } from '../../worksheet/format/firstLine';
import { KEYS } from '../../worksheet/format/parse';
import { SHOW_WORDS } from '../../worksheet/format/show';
import { inputText } from '../../worksheet/format/writeSteps';
import { amountOf } from '../../worksheet/run';
import type { Analysis, RanEntry } from './analysis';
import { OPERATION_HELP } from './operations';

/** Statements come first, so the cap only ever drops rows from the back of a very long filing. */
const MOST_LINE_ITEMS = 3000;

const IN_LINE_ITEM = /(?<=^[^:#]*= *(?:positive +)?)\[[^\]]*$/;
const IN_CALCULATION = /^[^:#[]*=[^#[]*[-+*/^>(,] *\w*$/;
const AFTER_EQUALS = /^[^:#]*= *\w*$/;
const AFTER_KEY = /^\s*(show|status|chart):/;
const VALUES: Record<string, readonly string[]> = {
  show: [...SHOW_WORDS.keys(), '2 decimals'],
  status: STATUSES,
  chart: CHARTS,
};
const FIRST_WORD = /^\s*\w*$/;

const lineItems = new WeakMap<Filing, CompletionItem[]>();

/** Each fills in the rest of the line: the row, its period and place, and its value. */
function lineItemsOf(filing: Filing): CompletionItem[] {
  const known = lineItems.get(filing);
  if (known) return known;
  const items = filing.facts
    .flatMap((fact) => printedIn(fact, filing))
    .filter(({ fact, figure }) => fact.kind === 'row' && figure.label !== '')
    .sort((left, right) => Number(left.statement === undefined) - Number(right.statement === undefined))
    .slice(0, MOST_LINE_ITEMS)
    .map(({ figure, within }, index): CompletionItem => {
      const period = figure.period ? periodName(figure.period) : figure.header;
      return {
        label: `${figure.label} ${period}`.trim(),
        labelDetails: { detail: `  ${figure.printed}`, description: figure.parents.at(-1) ?? within },
        detail: [within, ...figure.parents].join(' > '),
        kind: CompletionItemKind.Field,
        filterText: `[${figure.label} ${period} ${figure.parents.join(' ')}`,
        sortText: String(index).padStart(String(MOST_LINE_ITEMS).length, '0'),
        insertText: inputText(figure, filing),
      };
    });
  lineItems.set(filing, items);
  return items;
}

function operations(): CompletionItem[] {
  return Object.entries(OPERATION_HELP).map(([operation, { takes, gives }]) => ({
    label: operation,
    detail: gives,
    kind: CompletionItemKind.Function,
    insertTextFormat: InsertTextFormat.Snippet,
    insertText: `${operation}(${takes.map((name, index) => `\${${index + 1}:${name}}`).join(', ')})`,
  }));
}

function namesBefore(offset: number, { entry, run, steps }: RanEntry): CompletionItem[] {
  const results = [
    ...run.bindings.map((binding) => [binding.input, amountOf(binding)] as const),
    ...entry.steps.map((step, index) => [step, steps[index]?.display] as const),
  ];
  return results
    .filter(([{ span }]) => span.end < offset)
    .map(([{ name }, detail]) => ({ label: name, detail, kind: CompletionItemKind.Variable }));
}

function keywords(words: readonly string[]): CompletionItem[] {
  return words.map((label) => ({ label, kind: CompletionItemKind.Keyword }));
}

export function completionsAt({ document, entries }: Analysis, position: Position): CompletionItem[] {
  const at = (character: number): Position => ({ line: position.line, character });
  const before = document.getText({ start: at(0), end: position });
  const lineStart = document.offsetAt(at(0));
  const ran = entries.findLast(({ entry }) => entry.span.start < lineStart);
  const itemsOver = (range: Range): CompletionItem[] =>
    (ran ? lineItemsOf(ran.filing) : []).map(({ insertText = '', ...item }) => ({
      ...item,
      textEdit: { range, newText: insertText },
    }));

  const typed = IN_LINE_ITEM.exec(before);
  if (typed) {
    // What follows the cursor describes the old figure, or is the bracket that the editor closed.
    const line = document.getText({ start: at(0), end: at(Number.MAX_SAFE_INTEGER) }).trimEnd();
    return itemsOver({ start: at(typed.index), end: at(Math.max(line.length, position.character)) });
  }
  if (IN_CALCULATION.test(before)) return ran ? namesBefore(lineStart, ran) : [];
  if (AFTER_EQUALS.test(before)) {
    const word = at(before.search(/\w*$/));
    const names = ran ? namesBefore(lineStart, ran) : [];
    return [...names, ...operations(), ...keywords(['positive']), ...itemsOver({ start: word, end: position })];
  }
  const key = AFTER_KEY.exec(before)?.[1];
  if (key) return keywords(VALUES[key] ?? []);
  if (!FIRST_WORD.test(before)) return [];
  return keywords(position.line === 0 ? [firstLine(1)] : KEYS.map((each) => `${each}: `));
}

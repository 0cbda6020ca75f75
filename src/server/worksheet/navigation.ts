import {
  MarkupKind,
  type DocumentSymbol,
  type Hover,
  type LocationLink,
  type Position,
  SymbolKind,
} from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { programOf } from '../../binding/expressions/bound';
import { attempt } from '../../program/work';
import type { Task } from '../../task';
import type { Span } from '../../text/span';
import { amountOf, type Binding } from '../../worksheet/run';
import type { Argument, Call, Input, SheetStep } from '../../worksheet/worksheet';
import { escapeMarkdown } from '../answers/markdown';
import type { Filings } from '../filings/filings';
import { figureHover } from '../reader/hover';
import { rangeOf, touches, type Analysis, type RanEntry } from './analysis';
import { OPERATION_HELP } from './operations';

/** A stretch of the text that stands for an input or a step. */
interface Mention {
  ran: RanEntry;
  span: Span;
  definition: Input | SheetStep;
  binding?: Binding;
}

/** A line's operands, those inside its brackets included. */
function operandsOf(call: Call): Argument[] {
  return call.arguments.flatMap((each) =>
    'operation' in each.target && !('name' in each.target) ? operandsOf(each.target) : each,
  );
}

function filingUriOf({ pathOf }: Analysis, { ran, binding }: Mention): string {
  return URI.file(pathOf(binding?.input.from ?? ran.entry.source)).toString();
}

/** A term that is worked out from several figures: its amount, its steps and its rows. */
function workedHover(binding: Binding): string[] {
  const { tree, figures = [] } = binding.worked ?? {};
  const steps = (tree && attempt(programOf(tree), {}).working?.steps) ?? [];
  const rows = figures.map(({ label, printed }) => `- ${escapeMarkdown(`${label}: ${printed}`)}`);
  return [
    `**${escapeMarkdown(amountOf(binding) ?? '')}**`,
    ...steps.map(({ text }) => escapeMarkdown(text)),
    rows.join('\n'),
  ];
}

function mentionAt(analysis: Analysis, position: Position): Mention | undefined {
  for (const ran of analysis.entries) {
    const { inputs, steps } = ran.entry;
    const uses = steps
      .flatMap(operandsOf)
      .flatMap(({ span, target }) => ('name' in target ? { span, definition: target } : []));
    const lines = [...inputs, ...steps].map((definition) => ({ span: definition.span, definition }));
    const mention = [...uses, ...lines].find(({ span }) => touches(analysis, span, position));
    const binding = ran.run.bindings.find(({ input }) => input === mention?.definition);
    if (mention) return { ran, ...mention, binding };
  }
  return undefined;
}

/** An operand's figure as the filing has it, or a step with its result. */
export async function hoverIn(
  analysis: Analysis,
  position: Position,
  filings: Filings,
  task: Task,
): Promise<Hover | undefined> {
  const mention = mentionAt(analysis, position);
  if (mention === undefined) return undefined;
  const { ran, definition, binding } = mention;
  const range = rangeOf(analysis, mention.span);
  if (binding?.figure)
    return { ...figureHover(binding.figure, await filings.reader(filingUriOf(analysis, mention), task)), range };
  if (binding?.worked)
    return { contents: { kind: MarkupKind.Markdown, value: workedHover(binding).join('\n\n') }, range };
  if (!('operation' in definition)) return undefined;
  const worked = ran.steps[ran.entry.steps.indexOf(definition)];
  const { takes, gives } = OPERATION_HELP[definition.operation];
  const result = worked ? [`**${escapeMarkdown(worked.display)}**`, escapeMarkdown(worked.text)] : [];
  const value = [...result, `\`${definition.operation}(${takes.join(', ')})\`: ${gives}`].join('\n\n');
  return { contents: { kind: MarkupKind.Markdown, value }, range };
}

/** An operand leads to its figure in the reader; a step, or a figure that has gone, to its own line. */
export async function definitionIn(
  analysis: Analysis,
  position: Position,
  filings: Filings,
  task: Task,
): Promise<LocationLink[] | undefined> {
  const mention = mentionAt(analysis, position);
  if (mention === undefined) return undefined;
  const figure = mention.binding?.figure ?? mention.binding?.worked?.figures[0];
  const reader = figure && (await filings.reader(filingUriOf(analysis, mention), task));
  const inReader = figure && reader?.rangeOf(figure);
  const targetRange = inReader ?? rangeOf(analysis, mention.definition.nameSpan);
  const targetUri = (reader && inReader ? reader : analysis).document.uri;
  return [
    {
      originSelectionRange: rangeOf(analysis, mention.span),
      targetUri,
      targetRange,
      targetSelectionRange: targetRange,
    },
  ];
}

/** The questions, for the outline. */
export function symbolsIn(analysis: Analysis): DocumentSymbol[] {
  return analysis.entries.map(({ entry, run }) => ({
    name: entry.question.trim() || 'question',
    detail: run.working?.display,
    kind: SymbolKind.Function,
    range: rangeOf(analysis, { ...entry.span, end: (entry.steps.at(-1) ?? entry).span.end }),
    selectionRange: rangeOf(analysis, entry.span),
  }));
}

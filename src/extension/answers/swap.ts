import * as vscode from 'vscode';
import type { Figure } from '../../filing/filing';
import { operandAt } from '../../server/answers/parts';
import { Replacements, type OperandAddress, type Replacement } from '../../server/answers/protocol';
import { figureName } from '../../server/wording';
import type { Server } from '../client/server';
import { withoutIcons } from '../errors';
import { editorOf } from '../reader/files';
import type { Desk } from './desk';
import { searchReplacements } from './searchReplacements';

/** The editor's list stays quick up to about this many rows. Typing searches all the others too. */
const MOST_LISTED = 300;

type ReplacementItem = vscode.QuickPickItem & { figure?: Figure };

function itemsOf(replacements: Replacement[]): ReplacementItem[] {
  return replacements.slice(0, MOST_LISTED).flatMap(({ figure, section, reason }, index) => {
    const item = {
      figure,
      label: withoutIcons(figure.printed),
      description: withoutIcons(figureName(figure)),
      detail: withoutIcons(section),
      // The list's own filter looks for all that is typed in one field, commas included.
      alwaysShow: true,
    };
    const startsGroup = replacements[index - 1]?.reason !== reason;
    return startsGroup ? [{ label: reason, kind: vscode.QuickPickItemKind.Separator }, item] : [item];
  });
}

function pickReplacement(old: Figure, replacements: Replacement[]): Promise<Figure | undefined> {
  const box = vscode.window.createQuickPick<ReplacementItem>();
  const search = searchReplacements(replacements);
  box.title = withoutIcons(`Swap ${old.printed} (${figureName(old)})`);
  box.placeholder = 'Search by line item, period or amount, or first put the cursor on a figure in the filing';
  box.items = itemsOf(replacements);
  box.onDidChangeValue((typed) => {
    box.items = itemsOf(search(typed));
    box.prompt = box.items.length > 0 ? undefined : 'No figure in the same unit matches.';
  });
  box.show();
  return new Promise<Figure | undefined>((resolve) => {
    box.onDidAccept(() => box.selectedItems[0] && resolve(box.selectedItems[0].figure));
    box.onDidHide(() => resolve(undefined));
  }).finally(() => void box.dispose());
}

/** Lets the analyst pick another figure for an operand, and works the answer again. */
export async function swapOperand(server: Server, desk: Desk, address: OperandAddress): Promise<void> {
  const { shown } = desk;
  if (!shown) return;
  const old = operandAt(shown.result, address);
  const editor = editorOf(shown.targetOf(old).filing);
  const cursor = editor && {
    document: editor.document.uri.toString(),
    position: { line: editor.selection.active.line, character: editor.selection.active.character },
  };
  const figure = await pickReplacement(old, await server.request(Replacements, { ...shown.about, address, cursor }));
  if (figure && desk.shown === shown) await desk.correct({ address, figure });
}

/** Puts a figure that the analyst has pointed at into the open value, asking which operand it replaces. */
export async function swapIn(desk: Desk | undefined, filing: vscode.Uri, figure: Figure): Promise<void> {
  const shown = desk?.shown;
  const cell = shown?.cell;
  if (!desk || !shown?.answer || cell === undefined)
    throw new Error('Ask a question first, or open a cell of its table.');
  if (shown.targetOf(figure).filing.toString() !== filing.toString()) {
    throw new Error('A figure can be swapped in only from a filing that the answer uses.');
  }
  const uses = shown.answer.steps.flatMap(({ operands }, step) =>
    operands.flatMap((each, operand) =>
      each.kind === 'figure' ? { old: each.figure, address: { cell, step, operand } } : [],
    ),
  );
  const items = [...new Map(uses.map((use) => [use.old.id, use])).values()].map(({ old, address }) => ({
    address,
    label: withoutIcons(old.printed),
    description: withoutIcons(figureName(old)),
  }));
  const title = withoutIcons(`Which figure does ${figure.printed} replace?`);
  const picked =
    items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, { title, matchOnDescription: true });
  if (picked && desk.shown === shown) await desk.correct({ address: picked.address, figure });
}

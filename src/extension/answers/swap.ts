import * as vscode from 'vscode';
import { Replacements, type OperandAddress, type Replacement } from '../../server/protocol';
import { lineItemOf, periodOf } from '../../server/wording';
import type { Server } from '../client/server';
import { withoutIcons } from './askBox';
import type { Desk } from './desk';
import { filingOf, isAskable } from './desks';

type ReplacementItem = vscode.QuickPickItem & { replacement?: Replacement };

function itemsOf(replacements: Replacement[]): ReplacementItem[] {
  return replacements.flatMap((replacement, index) => {
    const { figure, section, reason } = replacement;
    const item = {
      replacement,
      label: withoutIcons(figure.printed),
      description: withoutIcons([lineItemOf(figure), periodOf(figure)].filter(Boolean).join(' · ')),
      detail: withoutIcons(section),
    };
    const startsGroup = replacements[index - 1]?.reason !== reason;
    return startsGroup ? [{ label: reason, kind: vscode.QuickPickItemKind.Separator }, item] : [item];
  });
}

/** Lets the analyst pick another figure for an operand, and works the answer again. */
export async function swapOperand(server: Server, desk: Desk, address: OperandAddress): Promise<void> {
  const { answer } = desk;
  if (!answer) return;
  const editor = vscode.window.visibleTextEditors.find(
    ({ document }) => isAskable(document) && filingOf(document).toString() === desk.about.filing,
  );
  const cursor = editor && {
    document: editor.document.uri.toString(),
    position: { line: editor.selection.active.line, character: editor.selection.active.character },
  };
  const replacements = await server.request(Replacements, { ...desk.about, answer, address, cursor });
  const picked = await vscode.window.showQuickPick(itemsOf(replacements), {
    title: `Swap a figure in step ${address.step + 1}`,
    placeHolder: 'Search by line item, period or amount, or first put the cursor on a figure in the filing',
    matchOnDescription: true,
    matchOnDetail: true,
  });
  if (picked?.replacement && desk.answer === answer) await desk.correct({ address, figure: picked.replacement.figure });
}

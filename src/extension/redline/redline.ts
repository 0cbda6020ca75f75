import * as vscode from 'vscode';
import { earlierFilings } from '../../redline/previous';
import { filingUri } from '../../server/filings/readerUri';
import { ListChanges } from '../../server/redline/protocol';
import { companyWith } from '../answers/scope';
import type { Context } from '../context';
import { nameOf } from '../reader/reader';
import { ChangeTree, SHOW_CHANGE, type ChangeNode } from './changeTree';
import { serveSides, showDiff } from './diffView';

const VIEW = 'tickmark.changes';

/** The company's filing of the same kind before this one, if the library has it. */
async function previousOf({ library }: Context, filing: vscode.Uri): Promise<vscode.Uri | undefined> {
  if (filing.scheme !== 'file') return undefined;
  const company = companyWith((await library.read(filing)).companies, filing);
  const own = company && [...company.filings, ...company.copies].find(({ path }) => path === filing.fsPath);
  const [previous] = own ? earlierFilings(company, own) : [];
  return previous && vscode.Uri.file(previous.path);
}

export function register(context: Context): void {
  const tree = new ChangeTree();
  const view = vscode.window.createTreeView(VIEW, { treeDataProvider: tree, showCollapseAll: true });
  const setVisible = (visible: boolean): unknown =>
    vscode.commands.executeCommand('setContext', 'tickmark.hasChanges', visible);
  context.extension.subscriptions.push(view);
  serveSides(context);

  /** A menu passes the file or its reader; a keybinding may pass something else. */
  async function chosen(file: unknown): Promise<vscode.Uri | undefined> {
    if (file instanceof vscode.Uri) return vscode.Uri.parse(filingUri(file.toString()));
    return context.activeFiling() ?? (await context.pickFilings({ title: 'Choose the Later Filing' }))[0];
  }

  async function compare(later: vscode.Uri, known?: vscode.Uri): Promise<void> {
    const [earlier] = known ? [known] : await context.pickFilings({ title: `Compare ${nameOf(later)} with` });
    if (!earlier) return;
    const asked = { earlier: earlier.toString(), later: later.toString() };
    const list = await context.server.requestWithProgress('Comparing the filings', ListChanges, asked);
    tree.show(list);
    view.description = list.company;
    view.message = `The ${list.names.later} against the ${list.names.earlier}. ${list.summary}`;
    await setVisible(true);
    await vscode.commands.executeCommand(`${VIEW}.focus`);
    const [largest] = list.chapters;
    if (largest) await showDiff(context, list, largest.title, largest.changes[0]!);
  }

  context.command('tickmark.compareWithPrevious', async (file?: unknown) => {
    const later = await chosen(file);
    if (later) await compare(later, await previousOf(context, later));
  });
  context.command('tickmark.compareWithFiling', async (file?: unknown, other?: unknown) => {
    const later = await chosen(file);
    if (later) await compare(later, other instanceof vscode.Uri ? other : undefined);
  });
  context.command(SHOW_CHANGE, async ({ chapter, change }: ChangeNode) => {
    if (tree.list && change) await showDiff(context, tree.list, chapter.title, change);
  });
  context.command('tickmark.showChangeInFiling', async ({ change }: ChangeNode) => {
    const file = tree.list?.compared[change?.change === 'removed' ? 'earlier' : 'later'];
    if (file && change) await context.reveal({ filing: vscode.Uri.parse(file), citation: change.excerpt });
  });
  context.command('tickmark.closeChanges', async () => {
    tree.show(undefined);
    await setVisible(false);
  });
}

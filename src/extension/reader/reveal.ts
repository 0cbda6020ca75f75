import * as vscode from 'vscode';
import type { Position } from 'vscode-languageclient/node';
import { readerUri } from '../../server/filings/readerUri';
import { Locate, type Citation } from '../../server/protocol';
import type { Server } from '../client/server';
import { columnForFiling } from './column';
import { editorOf, isAskable } from './files';

/** A figure that ends beyond this column may not fit on the screen with its row's label. */
const SURELY_IN_SIGHT = 72;
/** The editor says which lines it shows only after it has scrolled. */
const SCROLLING_MS = 150;

/** A figure, a fact or a span of some filing. */
export interface Target {
  filing: vscode.Uri;
  citation: Citation;
}

export interface RevealOptions {
  /** The analyst did not ask to go there, so the keyboard and the selection stay where they are. */
  quietly?: boolean;
  /** Passes over any other view that operands are set to open in. */
  inReader?: boolean;
  /** Asks for the filing's own page, whatever view operands are set to open in. */
  inOriginal?: boolean;
}

/** Shows a target in another view than the reader, and says whether it did. */
export type Route = (target: Target, options: RevealOptions) => Promise<boolean>;

export interface Located {
  range: vscode.Range;
  tableStart?: vscode.Position;
}

const positionOf = ({ line, character }: Position): vscode.Position => new vscode.Position(line, character);

export async function locate(server: Server, document: string, citations: Citation[]): Promise<(Located | null)[]> {
  return (await server.request(Locate, { document, citations })).map(
    (found) =>
      found && {
        range: new vscode.Range(positionOf(found.range.start), positionOf(found.range.end)),
        tableStart: found.tableStart && positionOf(found.tableStart),
      },
  );
}

function isInTab({ uri }: vscode.TextDocument): boolean {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .some(({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString());
}

/** The years over a figure and the label before it come into sight with it, wherever the editor has room for them. */
function scrollTo(editor: vscode.TextEditor, { range, tableStart }: Located): void {
  const middle = Math.ceil(((tableStart ?? range.start).line + range.start.line) / 2);
  editor.revealRange(new vscode.Range(middle, 0, middle, 0), vscode.TextEditorRevealType.InCenter);
  editor.revealRange(range);
}

/** Where there was no room, the figure's hover names its row and its year. */
async function nameIfCutOff(editor: vscode.TextEditor, { range, tableStart }: Located): Promise<void> {
  if (!tableStart) return;
  await new Promise((resolve) => setTimeout(resolve, SCROLLING_MS));
  const showsYears = editor.visibleRanges.some((visible) => visible.start.line <= tableStart.line);
  if (vscode.window.activeTextEditor !== editor || (showsYears && range.end.character <= SURELY_IN_SIGHT)) return;
  await vscode.commands.executeCommand('editor.action.showHover', { focus: 'noAutoFocus' });
}

/** The one way to a place in a filing. */
export class Revealer {
  route?: Route;
  /** The reveal that is under way. */
  private latest?: RevealOptions;

  constructor(private readonly server: Server) {}

  /** A later reveal takes over from an earlier one, but a quiet one never from one that the analyst asked for. */
  async reveal(target: Target, options: RevealOptions = {}): Promise<void> {
    if (options.quietly && this.latest && !this.latest.quietly) return;
    const own = (this.latest = { ...options });
    try {
      await this.goTo(target, own);
    } finally {
      if (this.latest === own) this.latest = undefined;
    }
  }

  /** Goes to the file itself where that is what the analyst has open, and otherwise to the reader. */
  private async goTo(target: Target, options: RevealOptions): Promise<void> {
    if (!options.inReader && (await this.route?.(target, options))) return;
    const { filing, citation } = target;
    const shown = editorOf(filing);
    const behind = vscode.workspace.textDocuments.find(
      (document) => document.uri.toString() === filing.toString() && isAskable(document) && isInTab(document),
    );
    const viewColumn = shown?.viewColumn ?? columnForFiling();
    const candidates = [(shown?.document ?? behind)?.uri.toString() ?? [], readerUri(filing.toString())].flat();
    for (const document of new Set(candidates)) {
      const [found] = await locate(this.server, document, [citation]);
      if (this.latest !== options) return;
      if (!found) continue;
      const placement = { viewColumn, preserveFocus: options.quietly, preview: false };
      const editor = await vscode.window.showTextDocument(vscode.Uri.parse(document), placement);
      if (!options.quietly) editor.selection = new vscode.Selection(found.range.start, found.range.end);
      scrollTo(editor, found);
      if (!options.quietly && 'factId' in citation) await nameIfCutOff(editor, found);
      return;
    }
    if (!options.quietly)
      throw new Error('The filing has changed, and this is no longer in it. Ask the question again.');
  }
}

import * as vscode from 'vscode';
import { filingUri } from '../../server/filings/readerUri';
import { CiteRange, MarkOriginal } from '../../server/original/protocol';
import type { Citation } from '../../server/protocol';
import type { Context } from '../context';
import { columnForFiling } from '../reader/column';
import { filingOf, isAskable } from '../reader/files';
import { nameOf } from '../reader/reader';
import type { RevealOptions, Target } from '../reader/reveal';
import { OriginalView } from './originalView';

const EDITOR = 'tickmark.original';

/** Registers *Show in Original*, which other features call with a `Target`, and offers the view for every reveal. */
export function register(context: Context): void {
  const { extension, server } = context;
  const views = new Map<string, OriginalView>();
  /** Where each tab that is being opened is to start. */
  const starts = new Map<string, Citation | undefined>();

  const provider: vscode.CustomReadonlyEditorProvider = {
    openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
    resolveCustomEditor({ uri }, panel) {
      const view = new OriginalView(context, uri, panel, starts.get(uri.toString()));
      starts.delete(uri.toString());
      views.set(uri.toString(), view);
      panel.onDidDispose(() => views.get(uri.toString()) === view && views.delete(uri.toString()));
    },
  };
  const options = { webviewOptions: { retainContextWhenHidden: true } };
  extension.subscriptions.push(vscode.window.registerCustomEditorProvider(EDITOR, provider, options));

  async function show(filing: vscode.Uri, citation?: Citation, { quietly }: RevealOptions = {}): Promise<void> {
    if (filing.scheme !== 'file') throw new Error(`${nameOf(filing)} is not a saved file, so it has no original.`);
    const known = views.get(filing.toString());
    if (!known) starts.set(filing.toString(), citation);
    const placement = {
      viewColumn: known?.panel.viewColumn ?? columnForFiling(),
      preserveFocus: quietly,
      preview: false,
    };
    await vscode.commands.executeCommand('vscode.openWith', filing, EDITOR, placement);
    await known?.update(citation);
  }

  context.routeReveals(async ({ filing, citation }, options) => {
    const isPreferred = vscode.workspace.getConfiguration('tickmark').get('openFiguresIn') === 'original';
    const isAsked = options.inOriginal === true || views.get(filing.toString())?.panel.visible === true;
    if (!isAsked) {
      if (!isPreferred || filing.scheme !== 'file') return false;
      const { published, marks } = await server.request(MarkOriginal, {
        filing: filing.toString(),
        citations: [citation],
      });
      if (!published || !marks[0]) return false;
    }
    await show(filing, citation, options);
    return true;
  });

  // A menu passes the file or its reader.
  context.command('tickmark.showInOriginal', async (given?: Target | vscode.Uri) => {
    if (given && 'citation' in given) return show(given.filing, given.citation);
    const editor = vscode.window.activeTextEditor;
    const file = given instanceof vscode.Uri ? given.toString() : undefined;
    if (editor && isAskable(editor.document) && (!file || file === editor.document.uri.toString())) {
      const { start, end } = editor.selection;
      const range = {
        start: { line: start.line, character: start.character },
        end: { line: end.line, character: end.character },
      };
      const citation = await server.request(CiteRange, { document: editor.document.uri.toString(), range });
      return show(filingOf(editor.document), citation ?? undefined);
    }
    const filing = file
      ? vscode.Uri.parse(filingUri(file))
      : (context.activeFiling() ?? (await context.pickFilings({ title: 'Show in Original' }))[0]);
    if (filing) await show(filing);
  });
}

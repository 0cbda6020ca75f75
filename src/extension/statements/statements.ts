import * as vscode from 'vscode';
import type { Company } from '../../library/company';
import { filingUri, isReaderUri } from '../../server/filings/readerUri';
import type { Choices } from '../../server/statements/protocol';
import type { About, Kept } from '../../webview/statements/messages';
import { companyWith } from '../answers/scope';
import type { Context } from '../context';
import { withoutIcons } from '../errors';
import { pathsOf } from '../library/library';
import { columnForStatements } from '../reader/column';
import { StatementsTab } from './statementsTab';

const VIEW_TYPE = 'tickmark.statements';
const FIRST_CHOICES: Choices = { sheet: 'income', rows: 'standardised', measure: 'amounts', period: 'latest' };

/** A company's id, or a row of a view that carries the company. */
function idOf(target: unknown): string | undefined {
  return typeof target === 'string' ? target : (target as { company?: Company } | undefined)?.company?.id;
}

function itemOf(company: Company, picked = false): vscode.QuickPickItem & { company: Company } {
  const count = company.filings.length;
  const description = [company.tickers[0], `${count} ${count === 1 ? 'filing' : 'filings'}`]
    .filter(Boolean)
    .join(' · ');
  return { label: withoutIcons(company.shortName), description, picked, company };
}

/** Show Statements and Compare Companies. */
export function register(context: Context): void {
  const tabs = new Set<StatementsTab>();

  function adopt(panel: vscode.WebviewPanel, kept: Kept): void {
    const tab = new StatementsTab(context, panel, kept);
    tabs.add(tab);
    panel.onDidDispose(() => tabs.delete(tab));
  }

  function show(about: About, title: string, folders: string[] = []): void {
    const open = [...tabs].find(({ kept }) => JSON.stringify(kept.about) === JSON.stringify(about));
    if (open) {
      open.panel.reveal();
      return void open.refresh();
    }
    const options = { enableFindWidget: true, retainContextWhenHidden: true };
    const panel = vscode.window.createWebviewPanel(VIEW_TYPE, title, columnForStatements(), options);
    adopt(panel, { about, folders, choices: FIRST_CHOICES });
  }

  function showCompanies(companies: Company[]): void {
    const folders = companies
      .flatMap(pathsOf)
      .map((path) => vscode.Uri.joinPath(vscode.Uri.file(path), '..').toString());
    const names = companies.map(({ shortName }) => shortName).join(', ');
    const title = companies.length > 1 ? `Comparables: ${names}` : `${names} statements`;
    show({ companies: companies.map(({ id }) => id) }, title, [...new Set(folders)]);
  }

  const showFiling = (filing: vscode.Uri): void => show({ filing: filing.toString() }, 'Statements');
  const scoped = (): Company[] => {
    const scope = context.scope();
    return scope && 'companies' in scope ? scope.companies : [];
  };

  async function showCompanyOf(filing: vscode.Uri): Promise<void> {
    const company = companyWith((await context.library.read(filing)).companies, filing);
    if (!company) throw new Error('This filing does not say which company and period it is for, or is not saved.');
    showCompanies([company]);
  }

  /** With no argument it follows the panel: the company that questions go to, or else the filing in front. */
  context.command('tickmark.showStatements', async (target?: unknown, options?: { company?: boolean }) => {
    if (target instanceof vscode.Uri)
      return options?.company ? showCompanyOf(filingUriOf(target)) : showFiling(filingUriOf(target));
    const [id, filing] = [idOf(target), context.activeFiling()];
    if (id === undefined && scoped().length === 1) return showCompanies(scoped());
    if (id === undefined && scoped().length === 0 && filing) return showFiling(filing);
    const { companies } = await context.library.read();
    if (id === undefined && companies.length === 0)
      return (await context.pickFilings({ title: 'Show Statements' })).forEach(showFiling);
    const pick = async () =>
      (
        await vscode.window.showQuickPick(
          companies.map((each) => itemOf(each)),
          { title: 'Show Statements' },
        )
      )?.company;
    const company =
      id !== undefined
        ? companies.find((each) => each.id === id)
        : companies.length === 1
          ? companies[0]
          : await pick();
    if (company) showCompanies([company]);
    else if (id !== undefined) throw new Error('That company is no longer in the library.');
  });

  /** Takes the companies' ids, or a view's row and its selection. With fewer than two it asks. */
  context.command('tickmark.compareCompanies', async (target?: unknown, selection?: unknown) => {
    const { companies } = await context.library.read(context.activeFiling());
    if (companies.length < 2)
      throw new Error(
        'Comparing takes the filings of two companies. Open a folder that has them, or use Open Company.',
      );
    const among = (targets: unknown): Company[] =>
      companies.filter(({ id }) => [targets].flat().map(idOf).includes(id));
    const given = among(Array.isArray(target) ? target : (selection ?? target));
    if (given.length > 1) return showCompanies(given);
    const ticked = [given, among(selection), among(scoped().map(({ id }) => id))].find((some) => some.length > 0) ?? [];
    const items = companies.map((company) => itemOf(company, ticked.includes(company)));
    const options = {
      title: 'Compare Companies',
      placeHolder: 'Choose two or more',
      canPickMany: true,
      matchOnDescription: true,
    } as const;
    const picked = await vscode.window.showQuickPick(items, options);
    if (picked && picked.length < 2) throw new Error('Choose at least two companies to compare.');
    if (picked) showCompanies(picked.map(({ company }) => company));
  });

  context.command('tickmark.exportStatements', (out?: unknown) => {
    const tab = [...tabs].find(({ panel }) => panel.active) ?? [...tabs].at(-1);
    if (!tab) throw new Error('Show the statements or comparables that you want to export first.');
    return tab.export(out);
  });

  const deserializeWebviewPanel = (panel: vscode.WebviewPanel, kept?: Kept): Promise<void> =>
    Promise.resolve(kept ? adopt(panel, kept) : void panel.dispose());
  context.extension.subscriptions.push(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel }),
  );
}

/** The editor's title bar passes the reader's address, and not the file's. */
function filingUriOf(uri: vscode.Uri): vscode.Uri {
  return isReaderUri(uri.toString()) ? vscode.Uri.parse(filingUri(uri.toString())) : uri;
}

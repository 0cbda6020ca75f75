import * as vscode from 'vscode';
import { WORKSHEET_LANGUAGE } from '../../server/filings/readerUri';

/** Statements, results and the panel's tab are webviews. The walkthrough is the one kind of tab that has no input. */
function showsPage({ activeTab }: vscode.TabGroup): boolean {
  return !!activeTab && (activeTab.input === undefined || activeTab.input instanceof vscode.TabInputWebview);
}

/** Where a filing opens without covering the page or worksheet that led to it. Undefined for the active group. */
export function columnForFiling(): vscode.ViewColumn | undefined {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  if (vscode.window.activeTextEditor?.document.languageId === WORKSHEET_LANGUAGE) return vscode.ViewColumn.Beside;
  if (!showsPage(activeTabGroup)) return undefined;
  return all.find((group) => !showsPage(group))?.viewColumn ?? vscode.ViewColumn.Beside;
}

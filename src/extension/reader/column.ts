import * as vscode from 'vscode';
import { WORKSHEET_LANGUAGE } from '../../server/filings/readerUri';

/** The walkthrough is the one kind of tab that has no input. */
function showsWalkthrough({ activeTab }: vscode.TabGroup): boolean {
  return !!activeTab && activeTab.input === undefined;
}

/** Statements, results and the panel's tab are webviews. */
function showsPage(group: vscode.TabGroup): boolean {
  return showsWalkthrough(group) || group.activeTab?.input instanceof vscode.TabInputWebview;
}

/** The walkthrough makes a group beside itself for its commands, but may take the focus back before they open anything. */
export function columnForStatements(): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const other = showsWalkthrough(activeTabGroup) ? all.find((group) => !showsWalkthrough(group)) : undefined;
  return other?.viewColumn ?? vscode.ViewColumn.Active;
}

/** Where a filing opens without covering the page or worksheet that led to it. Undefined for the active group. */
export function columnForFiling(): vscode.ViewColumn | undefined {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  if (vscode.window.activeTextEditor?.document.languageId === WORKSHEET_LANGUAGE) return vscode.ViewColumn.Beside;
  if (!showsPage(activeTabGroup)) return undefined;
  return all.find((group) => !showsPage(group))?.viewColumn ?? vscode.ViewColumn.Beside;
}

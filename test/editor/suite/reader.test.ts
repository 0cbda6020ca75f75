import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import * as vscode from 'vscode';
import { eventually, hoverText, openFiling, positionOf, run, sampleHtml, useFiles } from './window';

function titlesOf(symbols: vscode.DocumentSymbol[]): string[] {
  return symbols.flatMap(({ name, children }) => [name, ...titlesOf(children)]);
}

describe('The reader', () => {
  const write = useFiles();

  it('shows a filing as text, with an outline and folds', async () => {
    const { document } = await openFiling(await write('10-K (2024) [final].htm', await sampleHtml()));
    assert.match(document.getText(), /^ +Total net sales +\$?4,920 +\$?4,480 +\$?4,110$/m);
    assert.doesNotMatch(document.getText(), /<td/);
    await eventually(async () => {
      const titles = titlesOf(await run('vscode.executeDocumentSymbolProvider', document.uri)).join('\n');
      assert.match(titles, /^Item 7\./im);
      assert.match(titles, /balance sheets/i);
    });
    const folds = await run<vscode.FoldingRange[]>('vscode.executeFoldingRangeProvider', document.uri);
    const { line } = positionOf(document, '4,920', 'Total net sales  ');
    assert.ok(folds.some(({ start, end }) => start < line && line <= end));
  });

  it('explains a figure and a term on hover', async () => {
    const { document } = await openFiling(await write('hover.htm', await sampleHtml()));
    const figure = await hoverText(document, positionOf(document, '4,920', 'Total net sales  '));
    assert.match(figure, /4,920,000,000[^]*Total net sales · fiscal 2024/);
    assert.match(await hoverText(document, positionOf(document, 'Goodwill')), /Goodwill[^]*Source:/);
  });

  it('follows its file when that changes, and says so when it is gone', async () => {
    const html = await sampleHtml();
    const file = await write('changing.htm', html);
    const { document } = await openFiling(file);
    await eventually(async () => {
      await write('changing.htm', html.replaceAll('4,920', '4,921'));
      assert.match(document.getText(), /4,921/);
    });
    await rm(file.fsPath);
    await eventually(() => assert.match(document.getText(), /^This filing cannot be read now/));
  });

  it('opens no tab for a file that is refused', async () => {
    await run('tickmark.openFiling', await write('empty.htm', ''));
    assert.equal(vscode.window.activeTextEditor, undefined);
  });
});

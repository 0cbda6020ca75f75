import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import * as vscode from 'vscode';
import type { Answer } from '../../../src/engine/answer';
import type { Comparison } from '../../../src/worksheet/comparison';
import { eventually, hoverText, openFiling, positionOf, run, sampleHtml, useFiles } from './window';

const GROWTH = [
  'question: How fast did sales grow in 2024?',
  '  now = [Total net sales] FY2024 in "income statement" was $4,920 million',
  '  before = [Total net sales] FY2023 in "income statement" was $4,480 million',
  '  change = subtract(now, before)',
  '  growth = divide(change, before)',
].join('\n');

async function lens(document: vscode.TextDocument, title: string): Promise<vscode.Command> {
  return eventually(async () => {
    const lenses = await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', document.uri);
    const command = lenses.find((each) => each.command?.title.includes(title))?.command;
    assert.ok(command, `no CodeLens says "${title}"`);
    return command;
  });
}

function click<Result>({ command, arguments: given = [] }: vscode.Command, ...more: unknown[]): Thenable<Result> {
  return run(command, ...(given as unknown[]), ...more);
}

function problemsIn({ uri }: vscode.TextDocument): string[] {
  const inOrder = vscode.languages
    .getDiagnostics(uri)
    .sort((left, right) => left.range.start.compareTo(right.range.start));
  return inOrder.map(({ range, message }) => `${range.start.line + 1}: ${message}`);
}

describe('A worksheet', () => {
  const write = useFiles();

  async function openWorksheet(name: string, body: string): Promise<vscode.TextDocument> {
    await write(`${name}.htm`, await sampleHtml());
    const sheet = await write(`${name}.tick`, `tickmark worksheet 1\nfiling: ${name}.htm\n${body}`);
    return (await vscode.window.showTextDocument(sheet)).document;
  }

  it('shows each step with its result, and runs it into the panel', async () => {
    const document = await openWorksheet('steps', GROWTH);
    await lens(document, '= $440 million · Run');
    assert.equal((await click<Answer>(await lens(document, '= 9.82% · Run'))).display, '9.82%');
    assert.deepEqual(problemsIn(document), []);
  });

  it('explains an operand, and leads from it into the reader', async () => {
    const document = await openWorksheet('operands', GROWTH);
    const operand = positionOf(document, 'before', 'subtract(');
    await eventually(async () => assert.match(await hoverText(document, operand), /4,480,000,000[^]*fiscal 2023/));
    const [link] = await run<vscode.LocationLink[]>('vscode.executeDefinitionProvider', document.uri, operand);
    const reader = await vscode.workspace.openTextDocument(link?.targetUri ?? assert.fail());
    assert.equal(reader.languageId, 'tickmark-filing');
    assert.match(reader.getText(link?.targetRange), /^\$?4,480$/);
  });

  it('completes line items, operations and names', async () => {
    const document = await openWorksheet('completion', `${GROWTH}\n  a = [\n  b = \n  c = add(`);
    const offered = async (line: number): Promise<unknown[]> => {
      const { end } = document.lineAt(line).range;
      const { items } = await run<vscode.CompletionList>('vscode.executeCompletionItemProvider', document.uri, end);
      return items.map(({ insertText }) =>
        insertText instanceof vscode.SnippetString ? insertText.value : insertText,
      );
    };
    const netIncome = '[Net income] FY2024 in "income statement" was $612 million';
    await eventually(async () => assert.ok((await offered(7)).includes(netIncome)));
    assert.ok((await offered(8)).includes('divide(${1:a}, ${2:b})'));
    assert.deepEqual(await offered(9), ['before', 'change', 'growth', 'now']);
  });

  it('completes the path of a filing', async () => {
    const document = await openWorksheet('paths', 'filing: pa');
    await eventually(async () => {
      const { items } = await run<vscode.CompletionList>(
        'vscode.executeCompletionItemProvider',
        document.uri,
        document.lineAt(2).range.end,
      );
      const labels = items.map(({ label }) => label);
      assert.ok(labels.includes('paths.htm') && !labels.includes('paths.tick'));
    });
  });

  it('reports mistakes, clashing units and missing figures', async () => {
    const lines = ['question: Why?', 'a = [Net income]', 'b = add(a, 5%)', 'c = [Unicorns] FY2024'];
    const document = await openWorksheet('problems', [...lines, 'question: How?', 'a ='].join('\n'));
    await eventually(() =>
      assert.deepEqual(problemsIn(document), [
        '5: Cannot combine an amount of money with a percentage.',
        '6: "Unicorns" for FY2024 is not in the filing.',
        '8: Expected a line item in square brackets, a number, or a calculation such as a / b.',
      ]),
    );
  });

  it('flags a figure that has changed, until the change is accepted', async () => {
    const document = await openWorksheet('changed', GROWTH);
    await lens(document, 'Answer: 9.82%');
    await writeFile(document.uri.fsPath.replace(/tick$/, 'htm'), (await sampleHtml()).replaceAll('4,920', '4,928'));
    await vscode.window.activeTextEditor?.edit((edit) => edit.insert(document.positionAt(Infinity), '\n'));
    await lens(document, 'Answer: 10% (unsure)');
    await eventually(() => assert.match(problemsIn(document).join(), /was \$4,920 million and is now \$4,928 million/));
    await click(await lens(document, 'Accept'));
    assert.match(document.lineAt(3).text, /was \$4,928 million$/);
    await eventually(() => assert.deepEqual(problemsIn(document), []));
  });

  it('takes the shown answer at its end, and leaves unsaved edits unsaved', async () => {
    const document = await openWorksheet('saving', GROWTH);
    await click(await lens(document, 'Answer: 9.82%'));
    const fresh = vscode.Uri.joinPath(document.uri, '..', 'fresh.tick');
    await run('tickmark.saveToWorksheet', fresh);
    assert.match(
      await readFile(fresh.fsPath, 'utf8'),
      /^tickmark worksheet 1\n\nfiling: saving\.htm\n[^]*step2 = divide/,
    );

    await vscode.window.activeTextEditor?.edit((edit) => edit.insert(document.positionAt(Infinity), '\n# mine'));
    const before = document.getText();
    await run('tickmark.saveToWorksheet', document.uri);
    assert.ok(document.isDirty && document.getText().startsWith(`${before}\n\nquestion: How fast`));
  });

  it('rolls forward beside its own filing, and exports', async () => {
    const { uri } = await openWorksheet('rolling', GROWTH);
    const root = vscode.extensions.getExtension('tickmark.tickmark')?.extensionPath ?? '';
    const filings = [vscode.Uri.file(path.join(root, 'samples', 'alderwick-10k-2025.htm'))];
    const { columns } = await run<Comparison>('tickmark.compareWorksheet', uri, { filings });
    assert.deepEqual(
      columns.map(({ answers }) => answers[0]?.display),
      ['9.82%', '9.76%'],
    );
    await eventually(() =>
      assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab?.label, 'Results of rolling.tick'),
    );
    await run('workbench.action.closeActiveEditor');

    const out = vscode.Uri.joinPath(uri, '..', 'rolling.xlsx');
    await run('tickmark.exportWorksheet', uri, out);
    assert.equal((await readXlsxFile(out.fsPath))[0]?.data[1]?.[1], 440 / 4480);
  });
});

describe('A table in the reader', () => {
  const write = useFiles();

  it('is copied and exported from its CodeLens', async () => {
    const file = await write('table.csv', '(In millions),2024,2023\nSales,"$1,500","$1,200"\nCosts,(900),(700)\n');
    const { document } = await openFiling(file);
    await click(await lens(document, 'Copy Table'));
    assert.match(await vscode.env.clipboard.readText(), /^Costs\t-900\t-700\tUSD millions$/m);

    const out = vscode.Uri.joinPath(file, '..', 'table.xlsx');
    await click(await lens(document, 'Export to Excel'), out);
    assert.deepEqual((await readXlsxFile(out.fsPath))[0]?.data.at(-1), ['Costs', -900, -700, 'USD millions']);
  });
});

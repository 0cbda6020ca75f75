import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as vscode from 'vscode';
import type { Answer } from '../../../src/engine/answer';
import { eventually, hoverText, openFiling, positionOf, run, sampleHtml, stepLenses, useFiles } from './window';

const GROWTH = 'What was the percentage change in total net sales from 2023 to 2024?';
const MARKDOWN = `# Consolidated Statements of Operations

(In millions)

| | 2024 | 2023 |
|---|---|---|
| Net sales | $1,500 | $1,200 |
| Net income | 300 | 210 |
`;

function ask(question: string, command = 'tickmark.ask'): Thenable<Answer | undefined> {
  return run(command, question);
}

describe('Ask', () => {
  const write = useFiles();

  it('answers, puts each step above its operands, and runs a step from there', async () => {
    const { document } = await openFiling(await write('growth.htm', await sampleHtml()));
    assert.equal((await ask(GROWTH))?.display, '9.82%');
    const [first, second] = await stepLenses(document);
    assert.ok(first?.command && second?.command);
    assert.match(first.command.title, /Step 1: \$?4,920 − \$?4,480 = \$440 million/);
    assert.match(document.lineAt(first.range.start.line).text, /Total net sales/);
    assert.equal(await run(second.command.command, ...(second.command.arguments as unknown[])), '9.82%');
  });

  it('reads a follow-up against the answer before it', async () => {
    await openFiling(await write('follow-up.htm', await sampleHtml()));
    assert.equal((await ask('What was net income in 2024?'))?.value, 612e6);
    assert.equal((await ask('And in 2023?'))?.value, 464e6);
  });

  it('searches only the table under the cursor when asked about the selection', async () => {
    const editor = await openFiling(await write('selection.htm', await sampleHtml()));
    const cursor = positionOf(editor.document, 'Net income  ', 'STATEMENTS OF CASH FLOWS');
    editor.selection = new vscode.Selection(cursor, cursor);
    assert.equal((await ask('What was net income in 2024?', 'tickmark.askAboutSelection'))?.value, 612e6);
    assert.equal((await stepLenses(editor.document))[0]?.range.start.line, cursor.line);
  });

  it('copies the answer as Markdown, with its citations', async () => {
    await openFiling(await write('copy.htm', await sampleHtml()));
    await ask(GROWTH);
    await run('tickmark.copyAnswer');
    assert.match(await vscode.env.clipboard.readText(), /\*\*9\.82%\*\*[^]*copy\.htm[^]*Total net sales, fiscal 2024/);
  });

  it('works in a Markdown file in place, unsaved edits included', async () => {
    const editor = await vscode.window.showTextDocument(await write('statement.md', MARKDOWN));
    const { document } = editor;
    assert.equal((await ask('What was net income in 2024?'))?.value, 300e6);
    assert.equal(vscode.window.activeTextEditor?.document, document);

    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'Draft\n\n'));
    await eventually(async () => {
      const [lens] = await stepLenses(document);
      assert.equal(lens && document.getText(lens.range), '300');
    });

    const figure = document.getWordRangeAtPosition(positionOf(document, '300'));
    await editor.edit((edit) => edit.replace(figure ?? assert.fail(), '333'));
    await eventually(async () => assert.deepEqual(await stepLenses(document), []));
    assert.equal((await ask('What was net income in 2024?'))?.value, 333e6);
  });

  it('stays quiet in a file that is not a filing', async () => {
    const notes = await write('notes.md', 'Remember to check goodwill and the $1,200 in the 10-K.');
    const { document } = await vscode.window.showTextDocument(notes);
    assert.equal(await hoverText(document, positionOf(document, 'goodwill')), '');
    assert.equal(await hoverText(document, positionOf(document, '1,200')), '');
  });

  it('answers again after its server is killed', async function () {
    if (process.platform === 'win32') this.skip();
    const { document } = await openFiling(await write('crash.htm', await sampleHtml()));
    const ownServer = ['-P', String(process.pid), '-f', 'dist/server.js'];
    process.kill(Number(execFileSync('pgrep', ownServer, { encoding: 'utf8' })), 'SIGKILL');
    await eventually(async () => assert.equal((await ask(GROWTH))?.display, '9.82%'));
    assert.match(await hoverText(document, positionOf(document, 'Goodwill')), /Source:/);
  });
});

import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import { briefOf } from '../../engine/brief';
import { Refusal } from '../../refusal';
import { Ask } from '../../server/answers/protocol';
import type { Context } from '../context';

interface Input {
  question: string;
  filing?: string;
}

/** Lets the editor's chat ask a filing a question, and get traced arithmetic instead of doing its own. */
export function registerAskTool(context: Context): vscode.Disposable {
  return vscode.lm.registerTool<Input>('tickmark_ask', {
    prepareInvocation({ input }) {
      const name = vscode.workspace.asRelativePath(filingOf(input, context));
      return {
        invocationMessage: new vscode.MarkdownString().appendText(`Asking ${name}: ${input.question}`),
        confirmationMessages: {
          title: 'Answer from this filing?',
          message: new vscode.MarkdownString().appendText(
            `The answer, with the lines of ${name} that it rests on, goes to the chat's language model.`,
          ),
        },
      };
    },

    async invoke({ input }, token) {
      // The caller is a language model already, so the filing goes to no second one.
      const params = { filing: filingOf(input, context).toString(), question: input.question, local: true };
      const { result } = await context.server.request(Ask, params, { token });
      return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(JSON.stringify(briefOf(result)))]);
    },
  });
}

function filingOf({ filing }: Input, context: Context): vscode.Uri {
  if (!filing) {
    const active = context.activeFiling();
    if (active) return active;
    throw new Refusal('No filing is open. Give the path of one in "filing".');
  }
  if (isAbsolute(filing)) return vscode.Uri.file(filing);
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  if (folder) return vscode.Uri.joinPath(folder.uri, filing);
  throw new Refusal('No folder is open, so "filing" must be an absolute path.');
}

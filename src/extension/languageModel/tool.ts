import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import { briefOf } from '../../engine/brief';
import { Refusal } from '../../refusal';
import { Ask } from '../../server/answers/protocol';
import { paramsOf, type Scope } from '../answers/scope';
import type { Context } from '../context';

interface Input {
  question: string;
  filing?: string;
}

/** Lets the editor's chat ask a filing a question, and get traced arithmetic instead of doing its own. */
export function registerAskTool(context: Context): vscode.Disposable {
  return vscode.lm.registerTool<Input>('tickmark_ask', {
    prepareInvocation({ input }) {
      const name = nameOf(scopeOf(input, context));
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
      const params = { ...paramsOf(scopeOf(input, context)), question: input.question, local: true };
      const { result } = await context.server.request(Ask, params, { token });
      return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(JSON.stringify(briefOf(result)))]);
    },
  });
}

function nameOf(scope: Scope): string {
  if ('filing' in scope) return vscode.workspace.asRelativePath(scope.filing);
  return scope.companies.map(({ name }) => name).join(', ');
}

/** With no filing given, a question goes where the panel's would. */
function scopeOf({ filing }: Input, context: Context): Scope {
  if (!filing) {
    const scope = context.scope();
    if (scope) return scope;
    throw new Refusal('No filing is open. Give the path of one in "filing".');
  }
  if (isAbsolute(filing)) return { filing: vscode.Uri.file(filing) };
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  if (folder) return { filing: vscode.Uri.joinPath(folder.uri, filing) };
  throw new Refusal('No folder is open, so "filing" must be an absolute path.');
}

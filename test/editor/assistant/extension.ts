import * as vscode from 'vscode';
import { servicesShare } from '../../llm/replies';

const MODEL = {
  id: 'scripted',
  name: 'Scripted model',
  family: 'scripted',
  version: '1',
  maxInputTokens: 100_000,
  maxOutputTokens: 1000,
  capabilities: {},
};

function textOf(parts: readonly unknown[]): string {
  return parts.map((part) => (part instanceof vscode.LanguageModelTextPart ? part.value : '')).join('');
}

export function activate(): void {
  vscode.lm.registerLanguageModelChatProvider('test', {
    provideLanguageModelChatInformation: () => [MODEL],
    provideTokenCount: () => Promise.resolve(1),
    provideLanguageModelChatResponse(_model, messages, _options, progress) {
      const reply = servicesShare(messages.map(({ content }) => textOf(content)));
      for (const part of [reply.slice(0, 20), reply.slice(20)]) progress.report(new vscode.LanguageModelTextPart(part));
      return Promise.resolve();
    },
  });

  async function callTool(input: object): Promise<void> {
    const { content } = await vscode.lm.invokeTool('tickmark_ask', { input, toolInvocationToken: undefined });
    const { display, sources } = JSON.parse(textOf(content)) as { display: string; sources: unknown[] };
    void vscode.window.showInformationMessage(`The tool gave ${display} from ${sources.length} source.`);
  }

  vscode.commands.registerCommand('assistant.callTool', () =>
    callTool({ question: 'What was net income in 2025?', filing: 'alderwick-10k-2025.htm' }),
  );
  vscode.commands.registerCommand('assistant.askWhatIsOpen', () =>
    callTool({ question: 'What was the change in net income from 2022 to 2025?' }),
  );
}

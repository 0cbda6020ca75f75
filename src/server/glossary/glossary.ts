import { join } from 'node:path';
import { MessageType, ShowMessageNotification } from 'vscode-languageserver/node';
import { GlossaryStore } from '../../files/glossaryStore';
import { paced } from '../../generation/llm/paced';
import { searchGlossary } from '../../glossary/search';
import { Refusal } from '../../refusal';
import type { ServerContext } from '../context';
import { chooseLanguageModel } from '../languageModel/languageModel';
import { GlossaryImports } from './imports';
import { ImportGlossary, ListImports, RemoveImport, SearchTerms, SummariseImport } from './protocol';

const MOST_SEARCH_RESULTS = 100;
/** Low enough for a provider's free tier. */
const REQUESTS_PER_MINUTE = 10;

export function register(context: ServerContext): void {
  const { connection, models, settings } = context;
  const reported = new Set<string>();
  const reportOnce = (message: string): void => {
    if (!reported.has(message))
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
    reported.add(message);
  };
  const imports = new GlossaryImports(new GlossaryStore(join(settings.storage, 'glossaries')), models, reportOnce);

  context.handle(SearchTerms, async ({ query }) => searchGlossary(await models.glossary(), query, MOST_SEARCH_RESULTS));
  context.handle(ImportGlossary, ({ path, onClash }, task) => imports.add(path, task, onClash));
  context.handle(ListImports, () => imports.list());
  context.handle(RemoveImport, ({ name }) => imports.remove(name));
  context.handle(SummariseImport, async ({ name }, task) => {
    const model = await chooseLanguageModel(context);
    if (!model) throw new Refusal('The language model has been switched off.');
    return imports.summarise(name, paced(model, { requestsPerMinute: REQUESTS_PER_MINUTE }), task);
  });
}

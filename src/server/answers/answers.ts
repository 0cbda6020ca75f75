import { Refusal } from '../../refusal';
import type { ServerContext } from '../context';
import { ModelsChecked } from '../protocol';
import { ask } from './ask';
import { identified } from './identify';
import { passagesIn } from './parts';
import { Ask, Identify, Review, Select } from './protocol';
import { review } from './review';
import { selectionIn } from './selection';

export function register(context: ServerContext): void {
  const { connection, filings, models } = context;
  models.onDidCheck((state) => void connection.sendNotification(ModelsChecked, state));

  context.handle(Ask, async (params, task) => {
    const started = performance.now();
    const cited = await ask(context, params, task);
    const { result, files } = cited;
    connection.console.info(`Answered in ${Math.round(performance.now() - started)} ms: ${result.status}`);
    // A device can fail in the middle of a question, and give way to the CPU.
    void models.check();
    if (result.kind === 'passage') {
      const uri = files?.[passagesIn(result)[0]?.filing ?? ''] ?? params.filing;
      models.index(await filings.get(uri, task));
    }
    return { ...cited, review: await review(context, { filing: params.filing, ...cited }, task) };
  });

  context.handle(Review, (about, task) => review(context, about, task));

  context.handle(Select, async ({ document, range }, task) => {
    const view = await filings.view(document, task, { asked: true });
    if (!view) throw new Refusal('Select a table or some text in a filing first.');
    return selectionIn(view, range);
  });

  context.handle(Identify, async ({ filing: uri, answers }, task) => {
    const filing = await filings.get(uri, task);
    return answers.map((answer) => identified(answer, filing));
  });
}

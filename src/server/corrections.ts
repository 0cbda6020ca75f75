import { figuresOf } from '../program/operands';
import { work } from '../program/work';
import { Refusal } from '../refusal';
import { allFigures, currentFigure } from './citations';
import type { ServerContext } from './context';
import { correct, figureOperandAt } from './correct';
import { Correct, Replacements, RunStep } from './protocol';
import { replacementsFor } from './replacements';
import { lineItemOf } from './wording';

export function register(context: ServerContext): void {
  const { filings } = context;

  context.handle(Replacements, async ({ filing: uri, answer, address, cursor }, task) => {
    const filing = await filings.get(uri, task);
    const view = cursor && (await filings.view(cursor.document, task));
    const { figure } = figureOperandAt(answer, address);
    const underCursor = cursor && view?.at(allFigures(filing), cursor.position);
    return replacementsFor(filing, answer, currentFigure(filing, figure) ?? figure, underCursor);
  });

  context.handle(Correct, async ({ filing, answer, correction }, task) =>
    correct(answer, correction, await filings.get(filing, task)),
  );

  context.handle(RunStep, async ({ filing: uri, answer, step }, task) => {
    const filing = await filings.get(uri, task);
    const program = answer.steps.slice(0, step + 1);
    const changed = figuresOf(program).find((figure) => !currentFigure(filing, figure));
    if (changed) {
      throw new Refusal(`The filing no longer gives ${changed.printed} for ${lineItemOf(changed)}. Ask again.`);
    }
    return work(program, program.length === answer.steps.length ? answer.presentation : {}).display;
  });
}

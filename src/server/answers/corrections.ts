import { valuesIn, type Result } from '../../engine/result';
import { work } from '../../program/work';
import { Refusal } from '../../refusal';
import type { ServerContext } from '../context';
import { allFigures, currentResult, type FilingOf } from './citations';
import { correct } from './correct';
import { operandAt } from './parts';
import { Correct, Replacements, RunStep } from './protocol';
import { replacementsFor } from './replacements';
import { openCited, whyOutdated } from './review';

function stillValid(result: Result, filingOf: FilingOf): Result {
  const outdated = whyOutdated(result, filingOf);
  if (outdated) throw new Refusal(`${outdated} Ask the question again.`);
  return currentResult(filingOf, result);
}

export function register(context: ServerContext): void {
  const { filings } = context;

  context.handle(Replacements, async ({ address, cursor, ...about }, task) => {
    const result = stillValid(about.result, await openCited(context, about, task));
    const old = operandAt(result, address);
    const filing = await filings.get(about.files?.[old.filing] ?? about.filing, task);
    const view = cursor && (await filings.view(cursor.document, task));
    const underCursor = cursor && view?.at(allFigures(view.filing), cursor.position);
    return replacementsFor(filing, valuesIn(result)[address.cell]!, old, underCursor);
  });

  context.handle(Correct, async ({ correction, ...about }, task) => {
    const cited = await openCited(context, about, task);
    const asked = await filings.get(about.filing, task);
    const result = 'alternative' in correction ? about.result : stillValid(about.result, cited);
    return correct(result, correction, (id) => cited(id) ?? (id === asked.id ? asked : undefined));
  });

  context.handle(RunStep, async ({ step, ...about }, task) => {
    const { steps, presentation } = about.result;
    const soFar = { ...about.result, steps: steps.slice(0, step + 1) };
    stillValid(soFar, await openCited(context, about, task));
    return work(soFar.steps, step === steps.length - 1 ? presentation : {}).display;
  });
}

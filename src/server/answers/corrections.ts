import type { Filing } from '../../filing/filing';
import type { Program } from '../../program/program';
import { work } from '../../program/work';
import { Refusal } from '../../refusal';
import type { ServerContext } from '../context';
import { Correct, Replacements, RunStep } from '../protocol';
import { allFigures, currentProgram } from './citations';
import { correct, figureAt } from './correct';
import { replacementsFor } from './replacements';

function stillValid(filing: Filing, program: Program): Program {
  const current = currentProgram(filing, program);
  if (!current) throw new Refusal('A figure in these steps has changed in the filing. Ask the question again.');
  return current;
}

export function register(context: ServerContext): void {
  const { filings } = context;

  context.handle(Replacements, async ({ filing: uri, answer, address, cursor }, task) => {
    const filing = await filings.get(uri, task);
    const view = cursor && (await filings.view(cursor.document, task));
    const underCursor = cursor && view?.at(allFigures(filing), cursor.position);
    return replacementsFor(filing, answer, figureAt(stillValid(filing, answer.steps), address), underCursor);
  });

  context.handle(Correct, async ({ filing: uri, answer, correction }, task) => {
    const filing = await filings.get(uri, task);
    if ('alternative' in correction) return correct(answer, correction, filing);
    const { steps } = work(stillValid(filing, answer.steps), answer.presentation);
    return correct({ ...answer, steps }, correction, filing);
  });

  context.handle(RunStep, async ({ filing, answer, step }, task) => {
    const program = stillValid(await filings.get(filing, task), answer.steps.slice(0, step + 1));
    return work(program, program.length === answer.steps.length ? answer.presentation : {}).display;
  });
}

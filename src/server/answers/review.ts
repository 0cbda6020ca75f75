import type { Result } from '../../engine/result';
import type { Filing } from '../../filing/filing';
import { shortName } from '../../library/companyName';
import { periodName } from '../../period/name';
import { Refusal } from '../../refusal';
import type { Task } from '../../task';
import type { ServerContext } from '../context';
import { OUT_OF_DATE } from '../wording';
import { chartOf } from './chart';
import { currentPlace, currentProgram, type FilingOf } from './citations';
import { evidenceOf } from './parts';
import type { AboutResult, AnswerReview } from './protocol';

const UNREADABLE = 'A filing that this rests on has been moved or deleted, or cannot be read.';
const REWORDED = 'A passage quoted here has since changed in the filing.';

/** Opens the filings that a result rests on. */
export async function openCited({ filings }: ServerContext, about: AboutResult, task: Task): Promise<FilingOf> {
  const opened = new Map<string, Filing | undefined>();
  const unreadable = (error: unknown): undefined => {
    if (!(error instanceof Refusal)) throw error;
  };
  for (const id of new Set(evidenceOf(about.result).map(({ filing }) => filing))) {
    opened.set(id, await filings.get(about.files?.[id] ?? about.filing, task).catch(unreadable));
  }
  return (id) => opened.get(id);
}

/** Why a result can no longer be relied on, if it cannot. */
export function whyOutdated(result: Result, filingOf: FilingOf): string | undefined {
  for (const citation of evidenceOf(result)) {
    const filing = filingOf(citation.filing);
    if (!filing) return UNREADABLE;
    if (!currentPlace(filing, citation)) return 'factId' in citation ? OUT_OF_DATE : REWORDED;
  }
  return undefined;
}

function titleOf({ ticker, company, form, period }: Partial<Filing> = {}): string {
  return [ticker ?? (company && shortName(company)), form, period && periodName(period)].filter(Boolean).join(' ');
}

export async function review(context: ServerContext, about: AboutResult, task: Task): Promise<AnswerReview> {
  const { result, files = {} } = about;
  const filingOf = await openCited(context, about, task);
  const titles = Object.fromEntries(Object.keys(files).map((id) => [id, titleOf(filingOf(id))]));
  const outdated = whyOutdated(result, filingOf);
  const [filing, ...others] = new Set(evidenceOf(result).map((citation) => filingOf(citation.filing)));
  if (result.kind !== 'value' || !filing || others.length > 0) return { outdated, titles };
  const steps = currentProgram(filingOf, result.steps);
  return { outdated, titles, chart: steps && chartOf(steps, result, filing, await context.models.glossary()) };
}

import * as vscode from 'vscode';
import type { Company } from '../../library/company';
import { isEdited } from '../../server/wording';
import type { EarlierAnswer, PanelState, PanelSubject } from '../../webview/panel/messages';
import { chosenDestination } from '../languageModel/settings';
import type { Library } from '../library/library';
import { nameOf } from '../reader/reader';
import type { Desk } from './desk';
import { isRepeat, standaloneQuestion } from './entry';
import type { Shown } from './shown';

const PEER_QUESTIONS = ['Compare operating margin', 'Which had the fastest revenue growth?'];
const WHOLE_FILING = { kind: 'filing', label: 'Try the whole filing' } as const;
const OTHER_FILINGS = { kind: 'company', label: "Try the company's other filings" } as const;

/** Questions that take more than one annual report. Each report has at least the year before its own as well. */
function acrossYears([company]: Company[]): string[] {
  const years = (company?.filings ?? []).flatMap(({ kind, period }) =>
    kind === 'annual' && period ? period.fiscalYear : [],
  );
  const span = `from ${Math.min(...years) - 1} to ${Math.max(...years)}`;
  return years.length > 1 ? [`Revenue for each year ${span}`, `What was the revenue CAGR ${span}?`] : [];
}

/** `5 filings · fiscal 2020 to 2024`. */
function holdingsOf(companies: Company[]): string {
  const filings = companies.flatMap((company) => company.filings);
  const years = filings.flatMap(({ period }) => period?.fiscalYear ?? []);
  const span = [...new Set([Math.min(...years), Math.max(...years)])].join(' to ');
  const count = filings.length === 1 ? '1 filing' : `${filings.length} filings`;
  return years.length > 0 ? `${count} · fiscal ${span}` : count;
}

/** What a question goes to, in the words that the panel, the question box and copied text all use. */
export function subjectOf(desk: Desk): PanelSubject {
  const { scope, summary, selection, kind } = desk;
  if ('companies' in scope) {
    const { companies } = scope;
    const title = companies.map(({ name, shortName }) => (kind === 'peers' ? shortName : name)).join(', ');
    const suggestions =
      kind === 'peers' ? PEER_QUESTIONS : [...acrossYears(companies), ...(summary?.suggestions ?? [])];
    return { kind, title, detail: holdingsOf(companies), notices: [], suggestions };
  }
  const name = nameOf(scope.filing);
  const { company, report, notices = [], suggestions = [] } = summary ?? {};
  const detail = [report, company && name].filter(Boolean).join(' · ');
  const subject = { kind, title: company ?? name, detail, notices };
  if (selection) return { ...subject, selection: selection.description, wider: WHOLE_FILING, suggestions: [] };
  return { ...subject, suggestions, wider: company && scope.filing.scheme === 'file' ? OTHER_FILINGS : undefined };
}

/** The name of each filing that a result cites. One that does not say what it is goes by its file's name. */
export function titlesOf({ entry, review }: Shown): Record<string, string> {
  return Object.fromEntries(
    Object.entries(entry.files ?? {}).map(([id, uri]) => [id, review?.titles[id] || nameOf(vscode.Uri.parse(uri))]),
  );
}

function earlierOf({ earlier, shown, asking }: Desk): EarlierAnswer[] {
  return earlier.entries.map((entry) => ({
    question: standaloneQuestion(entry.result),
    display: entry.result.display,
    status: entry.result.status,
    edited: isEdited(entry.result),
    selection: entry.selection?.description,
    shown: !!shown && !asking.failure && isRepeat(entry, shown.entry),
  }));
}

export function stateOf(desk: Desk | undefined, library: Library, switchingTo?: PanelSubject['kind']): PanelState {
  if (!desk) return { earlier: [], storageNotices: [] };
  const { shown, asking } = desk;
  return {
    subject: subjectOf(desk),
    switchingTo,
    reading: library.progress,
    skipped: 'companies' in desk.scope ? library.catalogue?.skipped : undefined,
    destination: chosenDestination(),
    busy: asking.busy,
    failure: asking.failure ?? (shown ? undefined : desk.unreadable),
    shown: shown && {
      result: shown.result,
      review: shown.review,
      titles: titlesOf(shown),
      cell: shown.cell,
      step: shown.step,
      canUndo: shown.entry.original !== undefined && isEdited(shown.result),
    },
    earlier: earlierOf(desk),
    storageNotices: desk.earlier.notices,
  };
}

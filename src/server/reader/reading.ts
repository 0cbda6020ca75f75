import { suggestQuestions } from '../../engine/suggest';
import { currentPlace } from '../answers/citations';
import type { ServerContext } from '../context';
import { Locate, ReaderText, Summarise } from '../protocol';
import { reportOf } from '../wording';

export function register(context: ServerContext): void {
  const { filings, models } = context;

  context.handle(ReaderText, async ({ filing }, task) => (await filings.reader(filing, task)).document.getText());

  context.handle(Summarise, async ({ filing: uri }, task) => {
    const filing = await filings.get(uri, task);
    const suggestions = suggestQuestions(filing, await models.glossary());
    // The analyst has yet to type a question, which takes longer than these do.
    void models.check();
    models.prepare(filing);
    return { company: filing.company, report: reportOf(filing), notices: filing.notices, suggestions };
  });

  context.handle(Locate, async ({ document, citations }, task) => {
    const view = await filings.view(document, task);
    return citations.map((citation) => {
      const place = view && currentPlace(view.filing, citation);
      const range = place && view.rangeOf(place);
      const table = range && view.at(view.filing.tables, range.start);
      return range ? { range, tableStart: table && view.rangeOf(table)?.start } : null;
    });
  });
}

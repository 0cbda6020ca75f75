import type { Filing } from '../../filing/filing';
import { nameKey, shortName } from '../../library/companyName';
import { byIssue, describeListing, listingOf } from '../../library/listing';
import { changesIn, compareFilings, type Entry, type Redline } from '../../redline/redline';
import { sidesOf } from '../../redline/sides';
import { countsOf, summaryOf } from '../../redline/summary';
import type { ServerContext } from '../context';
import { ChapterSides, ListChanges, type ListedChange, type ListedChapter } from './protocol';

const LONGEST_GIST = 160;
/** An edit of no more words than this says more in a list than its paragraph's opening does. */
const SMALL_EDIT = 12;

function gistOf({ before, after, edits, size, folded }: Entry): string {
  const { text } = (after ?? before)!;
  if (!before || !after || size > SMALL_EDIT || folded) return text;
  const worded = edits.map((edit) => {
    const old = before.text.slice(edit.before.start, edit.before.end).trim();
    const current = after.text.slice(edit.after.start, edit.after.end).trim();
    return old && current ? `${old} → ${current}` : old ? `− ${old}` : `+ ${current}`;
  });
  return worded.join('; ');
}

function chaptersOf({ entries }: Redline, earlier: Filing, later: Filing): ListedChapter[] {
  const chapters = [...new Set(entries.map(({ chapter }) => chapter))].map((title) => {
    const own = entries.filter(({ chapter }) => chapter === title);
    const changes = changesIn(own).map((entry): ListedChange => {
      const { change, size, folded } = entry;
      const { span, section } = (entry.after ?? entry.before)!;
      const filing = entry.after ? later : earlier;
      const excerpt = { filing: filing.id, span, text: filing.text.slice(span.start, span.end) };
      const gist = gistOf(entry).replace(/\s+/g, ' ').slice(0, LONGEST_GIST);
      return { change, size, folded, index: own.indexOf(entry), gist, heading: section.at(-1) ?? '', excerpt };
    });
    return { title, counts: countsOf(own), changes };
  });
  const sizeOf = ({ changes }: ListedChapter): number =>
    changes.reduce((sum, each) => sum + (each.folded ? 0 : each.size), 0);
  return chapters.filter(({ changes }) => changes.length > 0).sort((a, b) => sizeOf(b) - sizeOf(a));
}

export function register(context: ServerContext): void {
  const { filings } = context;
  const redlines = new WeakMap<Filing, WeakMap<Filing, Redline>>();

  function redlineOf(earlier: Filing, later: Filing): Redline {
    const against = redlines.get(later) ?? new WeakMap<Filing, Redline>();
    const redline = against.get(earlier) ?? compareFilings(earlier, later);
    redlines.set(later, against.set(earlier, redline));
    return redline;
  }

  context.handle(ListChanges, async (asked, task) => {
    const read = async (uri: string) => {
      const filing = await filings.get(uri, task);
      return { uri, filing, listing: listingOf(filing, uri) };
    };
    let [earlier, later] = [await read(asked.earlier), await read(asked.later)];
    const areDated = earlier.filing.period && later.filing.period;
    if (areDated && byIssue(earlier.listing, later.listing) > 0) [earlier, later] = [later, earlier];
    const redline = redlineOf(earlier.filing, later.filing);
    const [other, company] = [earlier.filing.company, later.filing.company];
    const strangers =
      other && company && nameKey(other) !== nameKey(company) ? [`The earlier filing is from ${other}.`] : [];
    return {
      compared: { earlier: earlier.uri, later: later.uri },
      names: { earlier: describeListing(earlier.listing), later: describeListing(later.listing) },
      company: company && shortName(company),
      summary: [summaryOf(redline.entries), ...strangers, ...redline.notes].join(' '),
      chapters: chaptersOf(redline, earlier.filing, later.filing),
    };
  });

  context.handle(ChapterSides, async ({ earlier, later, chapter, folding }, task) => {
    const { entries } = redlineOf(await filings.get(earlier, task), await filings.get(later, task));
    return sidesOf(
      entries.filter((entry) => entry.chapter === chapter),
      folding,
    );
  });
}

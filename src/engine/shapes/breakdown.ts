import { financialsOf } from '../../financials/financials';
import type { BreakdownLine } from '../../financials/meaning';
import { filingOf } from '../../library/subject';
import type { Period } from '../../period/period';
import { figuresOf } from '../../program/operands';
import { atPeriod, narrowedTo } from '../../query/derive';
import type { Query } from '../../query/query';
import { levelOf } from '../../query/shapes/level';
import type { Split } from '../../query/shapes/shape';
import { contentWords, stemsOf } from '../../text/words';
import type { Answer } from '../answer';
import { SURE } from '../judge/judge';
import { cellOf, figureProgram } from './cells';
import { lineNamed, type Chosen } from './chooseGroup';
import { findGroup, isWorkedOut } from './findGroup';
import { figureIn } from './groups';
import type { Setting } from './setting';

const TERSE = 2;

/** A query's value for each part of the company, or of a total. */
export interface Parts {
  lines: BreakdownLine[];
  /** The filing prints each part's value, under the name that its line has. */
  isPrinted: boolean;
  /** They are the split asked for, of the figure that the query was bound to with this confidence. */
  isOfWhole: boolean;
  confidence: number;
  /** Why they may not be the parts that were asked for. */
  doubt?: string;
  valueOf(line: BreakdownLine, period: Period): Promise<Answer>;
  whole(period: Period): Promise<Answer>;
}

export { levelOf };

function doubtAbout({ group, fits }: Chosen, whole: Answer, { words }: Split): string | undefined {
  if (!fits) return `No split by ${words || 'those parts'} was found, so this is the nearest that the filing prints.`;
  if (!group.ofWhole) return 'These rows were found by their wording, and add up to no total of that name.';
  if (!group.foots && group.axis !== 'segment') return 'These parts do not add up to the total.';
  return whole.status === 'answered' ? undefined : 'It is not sure that this is the total that was asked about.';
}

function wordsLost(fuller: Query, { topic }: Query): string[] {
  const kept = stemsOf(topic);
  return contentWords(fuller.topic).flatMap(({ weight, stem, text }) => (weight === 1 && !kept.has(stem) ? text : []));
}

/** Finds the parts that a question means. A printed part is read off its row, and a metric is worked out for each. */
async function partsOf(asked: Query, split: Split, periods: Period[], setting: Setting): Promise<Parts | undefined> {
  const { subject } = setting;
  const period = periods.at(-1)!;
  const query = levelOf(asked);
  const whole = await setting.cell(atPeriod(query, period), subject);
  const figures = figuresOf(whole.steps);
  const filing = filingOf(subject, figures[0]?.filing ?? '');
  const isMetric = isWorkedOut(whole);
  const chosen = await findGroup(query, whole, split, periods, setting);
  if (!chosen) return undefined;

  const { borrowed } = chosen;
  const { lines, foots, axis = 'other' } = chosen.group;
  const total = lines.find(({ role }) => role === 'total');
  const totalFigure = total && figureIn(total, period, filing);
  // A table that prints costs in brackets prints their parts so too.
  const isReversed = totalFigure !== undefined && totalFigure.value === -Number(whole.value);
  const doubt = borrowed ? undefined : doubtAbout(chosen, whole, split);
  const named = split.names.flatMap((name) => lineNamed(name, lines) ?? []);
  return {
    lines:
      named.length > 1
        ? named.map((line) => ({ ...line, role: 'member' }))
        : [...lines, ...(total || !foots ? [] : [{ name: 'Total', role: 'total' as const, figures: [] }])],
    isPrinted: !isMetric,
    isOfWhole: chosen.fits && chosen.group.ofWhole && !borrowed,
    confidence: whole.confidence,
    doubt,
    whole: (when) => setting.cell(atPeriod(query, when), subject),
    async valueOf(line, when) {
      const part = atPeriod(line.role === 'total' ? query : narrowedTo(query, { axis, name: line.name }), when);
      const figure = figureIn(line, when, filing);
      if (isMetric || borrowed || !figure) return setting.cell(part, subject);
      const sign = totalFigure ? (isReversed ? -1 : 1) : financialsOf(filing, setting.glossary).meaningOf(figure).sign;
      return cellOf(
        part.text,
        figureProgram(figure, sign),
        doubt ? Math.min(whole.confidence, SURE / 2) : whole.confidence,
        subject,
      );
    },
  };
}

/** The parts for the first of a question's readings whose total is sure and is split as asked, or else for the likeliest. */
export async function likeliestParts(
  queries: Query[],
  split: Split,
  periods: Period[],
  setting: Setting,
): Promise<Parts | undefined> {
  // A question of a few words has no talk in it, so every one of them counts.
  const isTerse = contentWords(queries[0]!.topic).length <= TERSE;
  const found: Parts[] = [];
  for (const [at, query] of queries.entries()) {
    const parts = await partsOf(query, split, periods, setting);
    const lost = at === 0 ? [] : wordsLost(queries[isTerse ? 0 : 1]!, query);
    // Revenue is the last resort only of a question that names nothing else.
    if (!parts || (at > 0 && at === queries.length - 1 && lost.length > 0 && found.length > 0)) continue;
    found.push(
      lost.length > 0 ? { ...parts, doubt: `This is about ${query.topic}, and leaves out "${lost[0]}".` } : parts,
    );
    if (parts.isOfWhole && parts.confidence >= SURE / 2) return found.at(-1);
  }
  return found.find(({ isOfWhole }) => isOfWhole) ?? found[0];
}

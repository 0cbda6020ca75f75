import type { Fact, Figure, Statement } from '../../filing/filing';
import { remember } from '../remember';
import type { Field, Fields } from './fields';
import { isSameTime, namedAlike, ownName } from './respective';

/** The figures of one fact that measure the same thing, in different periods. */
export interface Line {
  fact: Fact;
  figures: Figure[];
  label: Field;
  /** Outermost first. */
  parents: Field[];
  header: Field;
  /** A table's caption, or the whole of a sentence. */
  caption: Field;
  /** Innermost first. */
  sections: Field[];
  /** The label of the row above, where this row's own is repeated down its table and so is about that row. */
  above?: Field;
  /** The sentences that this one refers back to. */
  antecedent?: Field;
  /** The XBRL concept, without its prefix, and the members that narrow it. */
  concept?: Field;
  members: Field[];
  statement?: Statement;
  /** The words by which its table or sentence tells figures apart. A figure that lacks one is not about it. */
  distinguishing: Set<string>;
}

const WHOLE_COMPANY_MEMBER = /:(?:OperatingSegments|ReportableSegment\w*|Parent|SegmentContinuingOperations)Member$/;
/** The sentence above a table is no caption when it reports amounts of its own. */
const ABOUT_OTHER_FIGURES = /\$ ?\d.*\.$/;
const SCALE_NOTE = /\([^)]*\)|\b(?:(?:dollars|amounts) )?(?:in )?(?:millions|thousands|billions)\b.*|\bUSD\b.*/gi;
/** A sentence that introduces a table from inside it is its caption, and heads no row. */
const LEAD_IN = /^the following\b|\bfollows?\b/i;
/** What a filing's first page is called, though it has no such heading. */
const COVER = 'Cover page';
const SECTIONS_READ = 3;
/** How many rows away a repeated label may come again. */
const TURNS = [2, -2, 3, -3];

/** Where "% of sales", or "U.S." and "Non-U.S.", follow each of a table's rows, the label of the row that this one is about. */
export function rowAbove(facts: Fact[], index: number): string | undefined {
  const { row } = facts[index]!;
  const labelAt = (offset: number): string | undefined => {
    const other = facts[index + offset];
    return row && other?.row?.table === row.table ? other.figures[0]?.label : undefined;
  };
  const own = labelAt(0);
  const step = TURNS.find((each) => own && labelAt(each) === own);
  if (step === undefined) return undefined;
  // A longer run of the same rows is a table's section for each segment, unless they all stand under one heading.
  if (Math.abs(step) > 2 && facts[index + step]!.row!.parents.join() !== row!.parents.join()) return undefined;
  for (let back = -1; back > -Math.abs(step); back--) if (labelAt(back) !== labelAt(back + step)) return labelAt(back);
  return undefined;
}

function describe(figure: Figure, fact: Fact, fields: Fields, distinguishing: Set<string>): Line {
  const header = fields.field(figure.header);
  const table = fact.row && fields.filing.tables[fact.row.table];
  const members = Object.values(figure.xbrl?.dimensions ?? {}).filter((member) => !WHOLE_COMPANY_MEMBER.test(member));
  // What stands over the row labels, such as "Revenue carloads", heads every row.
  const corner =
    table?.statement || LEAD_IN.test(table?.corner ?? '') ? '' : table?.corner.replace(SCALE_NOTE, '').trim();
  const own = ownName(figure, fact);
  const caption = fields.field(
    table ? `${ABOUT_OTHER_FIGURES.test(table.caption) ? '' : table.caption} ${table.corner}` : fact.text,
  );
  const line: Line = {
    fact,
    figures: [],
    label: fields.field(own?.label ?? figure.label),
    parents: [...(corner ? [corner] : []), ...figure.parents].map((parent) => fields.field(parent)),
    header,
    caption,
    sections: (fact.section.length > 0 || !fields.filing.form ? fact.section : [COVER])
      .slice(-SECTIONS_READ)
      .reverse()
      .map((title) => fields.field(title)),
    concept: figure.xbrl && fields.fieldOfName(figure.xbrl.concept),
    members: members.map((member) => fields.fieldOfName(member)),
    statement: table?.statement,
    distinguishing,
  };
  for (const field of [header, ...line.parents, ...(fact.row?.total ? [] : [line.label])]) {
    for (const { stem } of field.words) line.distinguishing.add(stem);
  }
  return line;
}

function isOtherColumn(a: Figure, b: Figure): boolean {
  const isAtOnce = a.period !== null && isSameTime(a, b) && a.period.quarter === b.period?.quarter;
  return isAtOnce && a.header !== b.header && !a.range;
}

/**
 * Groups a fact's figures into lines. Those whose columns differ only in their dates are one line.
 * @param distinguishing Shared by all the lines of a table, and added to.
 */
export function linesIn(fact: Fact, fields: Fields, distinguishing: Set<string>): Line[] {
  const lines = new Map<string, Line>();
  for (const figure of fact.figures) {
    const { label, header, unit, xbrl, change, forecast } = figure;
    const telling = fields.field(header).words.flatMap(({ stem, weight }) => (weight > 0 ? stem : []));
    // Two figures that a sentence gives one name and one date are two things, which their clauses tell apart.
    const name = ownName(figure, fact)?.label ?? `${label} ${namedAlike(figure, fact).indexOf(figure)}`;
    let key = [name, unit.kind, xbrl?.concept, change, forecast, ...telling].join(' ');
    // So are two columns for one date, such as "1-3 years" and "3-5 years".
    while (lines.get(key)?.figures.some((other) => isOtherColumn(other, figure))) key += '+';
    remember(lines, key, () => describe(figure, fact, fields, distinguishing)).figures.push(figure);
  }
  return [...lines.values()];
}

import { conceptUnder } from '../../src/financials/items';
import { OTHER } from '../../src/financials/model/concepts';
import { describeLabel } from '../../src/financials/model/wording';
import { expectedUnit, type Term } from '../../src/glossary/term';
import type { ClassCase, Syllabus } from './lessons';
import written from './writtenRows.json';

interface Place {
  statement?: string;
  zone?: string;
  parent?: string;
}

function caseOf(
  label: string,
  item: Term | undefined,
  place: Place,
  unit = item ? expectedUnit(item) : 'money',
): ClassCase {
  return {
    answer: item ? conceptUnder(label, item.lineItem!.concepts![0]!) : OTHER,
    weight: 0.5,
    describe(add) {
      add(`on ${place.statement}`);
      add('unit', 1, unit);
      describeLabel(add, label, place);
    },
  };
}

/**
 * Rows that no filing of the library prints: the glossary's labels, and the model-written ones of `writtenRows.json`.
 * They are all that is known of the lines of industries that the library lacks. The file has them by statement and
 * zone, then by line item, with `other` for those that only look like one. A heading stands before " > ".
 */
export function writtenCases({ lineItems }: Syllabus): ClassCase[] {
  const listed = lineItems.flatMap((item) =>
    item.lineItem!.labels.flatMap((label) =>
      [item.lineItem!.statement, undefined].map((statement) => caseOf(label, item, { statement })),
    ),
  );
  const rows = Object.entries<Record<string, string[]>>(written).flatMap(([where, byItem]) => {
    const [statement, zone] = where === 'notes' ? [] : where.split(': ');
    return Object.entries(byItem).flatMap(([name, labels]) => {
      const item = lineItems.find(({ term }) => term === name);
      const unit = /^other(?:: (.+))?$/.exec(name);
      if (!item && !unit) throw new Error(`The glossary has no line item "${name}" with concepts.`);
      return labels.map((text) => {
        const [label, parent] = text.split(' > ').reverse();
        return caseOf(label!, item, { statement, zone, parent }, unit?.[1] as ReturnType<typeof expectedUnit>);
      });
    });
  });
  return [...listed, ...rows];
}

import type { Answer } from '../../engine/answer';
import type { Fact, Figure, Filing } from '../../filing/filing';
import { figuresOf } from '../../program/operands';
import { shortSection } from '../wording';
import { canReplace } from './correct';
import type { Replacement } from './protocol';

/** Every figure that could take another's place, in groups from the likeliest to the rest of the filing. */
export function replacementsFor(filing: Filing, answer: Answer, old: Figure, underCursor?: Figure): Replacement[] {
  const own = filing.facts.find(({ id }) => id === old.factId);
  const inAlternatives = new Set(answer.alternatives.flatMap(({ steps }) => figuresOf(steps)).map(({ id }) => id));
  const supporting = new Set(answer.facts.map(({ id }) => id));
  const samePeriod = ({ period }: Figure): boolean => period?.fiscalYear === old.period?.fiscalYear;
  const sameTable = ({ row }: Fact): boolean => row !== undefined && row.table === own?.row?.table;
  const groups: [string, (figure: Figure, fact: Fact) => boolean][] = [
    ['Under the cursor', ({ id }) => id === underCursor?.id],
    [own?.row ? 'Same row' : 'Same sentence', (_figure, fact) => fact === own],
    ['In an alternative', ({ id }) => inAlternatives.has(id)],
    ['In a supporting fact', (figure, { id }) => supporting.has(id) && samePeriod(figure)],
    ['Same column', ({ column }, fact) => sameTable(fact) && column === old.column],
    ['Same line item', ({ label }) => label.toLowerCase() === old.label.toLowerCase()],
    ['Same table', (_figure, fact) => sameTable(fact)],
    ['Elsewhere in the filing', () => true],
  ];
  const others = filing.facts.flatMap((fact) =>
    fact.figures
      // What the analyst points at is offered in any unit, so that choosing it tells them why it does not fit.
      .filter((figure) => figure.id !== old.id && (canReplace(old, figure) || figure.id === underCursor?.id))
      .map((figure) => ({ figure, fact, group: groups.findIndex(([, holds]) => holds(figure, fact)) })),
  );
  return groups.flatMap(([reason], index) =>
    others
      .filter(({ group }) => group === index)
      .map(({ figure, fact }) => ({ figure, reason, section: shortSection(fact.section) })),
  );
}

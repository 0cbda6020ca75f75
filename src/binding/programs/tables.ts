import type { Table } from '../../filing/filing';
import { overlap, type Profile, type Profiles } from './profile';

const ASPECTS = ['labels', 'headers', 'caption', 'sections', 'amounts', 'neighbours'] as const;

type Aspect = (typeof ASPECTS)[number];
type Outline = Record<Aspect, ReadonlySet<string>>;

/** How much two tables have in common, each from 0 to 1. */
export interface TableLikeness extends Record<Aspect, number> {
  /** The mean of the others. */
  all: number;
  /** No table of its filing is more like the one sought. */
  isBest: boolean;
  /** How far it is ahead of the next best, or behind the best. */
  lead: number;
}

const outlinesByFiling = new WeakMap<Profiles, Map<Table, Outline>>();
const likenesses = new WeakMap<Profiles, WeakMap<Table, Map<Table, TableLikeness>>>();

function outlinesOf(profiles: Profiles): Map<Table, Outline> {
  const known = outlinesByFiling.get(profiles);
  if (known) return known;
  const { tables } = profiles.filing;
  const wordsOf = (texts: string[]): Set<string> => new Set(texts.flatMap((text) => [...profiles.wording(text).words]));
  const labels = tables.map(({ rows }) => rows.map(({ label }) => profiles.rowKey(label)));
  const outlines = tables.map((table, index): [Table, Outline] => [
    table,
    {
      labels: new Set(labels[index]),
      headers: new Set(table.headers.map((header) => profiles.rowKey(header))),
      caption: wordsOf([table.caption]),
      sections: wordsOf(table.section.slice(-2)),
      amounts: new Set(
        table.rows.flatMap(({ cells }) =>
          cells.flatMap(({ figure }) => (figure?.value ? `${Math.abs(figure.value)}` : [])),
        ),
      ),
      // A ladder of years looks like any other, but the tables around it do not.
      neighbours: new Set([...(labels[index - 1] ?? []), ...(labels[index + 1] ?? [])]),
    },
  ]);
  return outlinesByFiling.set(profiles, new Map(outlines)).get(profiles)!;
}

function compareAll(own: Outline, target: Profiles): Map<Table, TableLikeness> {
  const compared = [...outlinesOf(target)].map(([table, outline]) => {
    const aspects = ASPECTS.map((aspect) => [aspect, overlap(own[aspect], outline[aspect])] as const);
    const all = aspects.reduce((sum, [, share]) => sum + share, 0) / aspects.length;
    return { table, all, ...(Object.fromEntries(aspects) as Record<Aspect, number>) };
  });
  const [best = 0, next = 0] = compared.map(({ all }) => all).sort((a, b) => b - a);
  return new Map(
    compared.map(({ table, ...each }) => [
      table,
      { ...each, isBest: each.all === best, lead: each.all - (each.all === best ? next : best) },
    ]),
  );
}

/** How like a line's table each of the target's is. Empty for a sentence. */
export function tablesLike({ table }: Profile, source: Profiles, target: Profiles): ReadonlyMap<Table, TableLikeness> {
  if (!table) return new Map();
  const byTable = likenesses.get(target) ?? new WeakMap<Table, Map<Table, TableLikeness>>();
  likenesses.set(target, byTable);
  return byTable.set(table, byTable.get(table) ?? compareAll(outlinesOf(source).get(table)!, target)).get(table)!;
}

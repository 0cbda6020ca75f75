import { groupBy } from '../groupBy';
import { nameKey } from '../members/names';
import { keyOfMembers, type MemberSet, type Placed } from './sets';

function encloses(outer: Placed, inner: Placed): boolean {
  const names = new Set(inner.members.map(({ name }) => nameKey(name)));
  return outer.members.length < inner.members.length && outer.members.every(({ name }) => names.has(nameKey(name)));
}

/**
 * The company's products, where a table nests them under franchises and segments. Each product is a member, so that
 * they can be ranked against one another, and whatever encloses them is a subtotal.
 */
export function finestProducts(placed: Placed[]): MemberSet[] {
  const nested = placed.filter(
    ({ members }) => members.length > 0 && members.every(({ axis }) => axis === 'segment' || axis === 'product'),
  );
  return [...groupBy(nested, ({ series }) => series.table).values()].flatMap((rows): MemberSet | [] => {
    const distinct = [...groupBy(rows, ({ members }) => keyOfMembers(members)).values()].map(([first]) => first!);
    const enclosing = new Set(
      distinct
        .filter((outer) => distinct.some((inner) => encloses(outer, inner)))
        .map(({ members }) => keyOfMembers(members)),
    );
    const products = distinct.filter(({ members }) => members.length > 1 && members.at(-1)!.axis === 'product');
    const byName = groupBy(distinct, ({ members }) => nameKey(members.at(-1)!.name));
    const isShared = ({ members }: Placed): boolean => byName.get(nameKey(members.at(-1)!.name))!.length > 1;
    const owners = new Set(products.map(({ members }) => keyOfMembers(members.slice(0, -1))));
    // Where every segment has the same few rows, as "Products" and "Services", they are a grid and no list of products.
    if (enclosing.size === 0 || owners.size === 0 || products.filter(isShared).length * 3 > products.length) return [];
    const shares = rows.map((row) => ({
      name: row.members
        .slice(isShared(row) ? -2 : -1)
        .map(({ name }) => name)
        .join(' '),
      figure: row.figure,
      encloses: enclosing.has(keyOfMembers(row.members)),
    }));
    const [outermost] = rows[0]!.members;
    const isOneOwner = rows.every(({ members }) => nameKey(members[0]!.name) === nameKey(outermost!.name));
    return isOneOwner ? [] : { axis: 'product', within: [], shares };
  });
}

import type { Expression, Item } from './expression';

type Inner = (part: Expression) => Expression;

function withParts(expression: Expression, inner: Inner): Expression {
  switch (expression.kind) {
    case 'arithmetic':
      return { ...expression, left: inner(expression.left), right: inner(expression.right) };
    case 'share':
      return {
        ...expression,
        part: inner(expression.part),
        ...(expression.whole && { whole: inner(expression.whole) }),
      };
    case 'either':
      return {
        ...expression,
        options: expression.options.map((each) => ({ ...each, expression: inner(each.expression) })),
      };
    default:
      return 'of' in expression ? { ...expression, of: inner(expression.of) } : expression;
  }
}

/**
 * A copy of an expression with some of its parts replaced. `replace` sees each from the outside in, and returns
 * undefined to go on inside it. Readings share their parts, so each is visited once and stays shared.
 */
export function rewrite(
  root: Expression,
  replace: (part: Expression, inner: Inner) => Expression | undefined,
): Expression {
  const done = new Map<Expression, Expression>();
  const inner: Inner = (part) => {
    const rewritten = done.get(part) ?? replace(part, inner) ?? withParts(part, inner);
    done.set(part, rewritten);
    return rewritten;
  };
  return inner(root);
}

export function withItems(root: Expression, change: (item: Item) => Item): Expression {
  return rewrite(root, (part) => (part.kind === 'item' ? { kind: 'item', item: change(part.item) } : undefined));
}

/** An expression and everything inside it, from the outside in. */
export function partsIn(root: Expression): Expression[] {
  const parts: Expression[] = [];
  rewrite(root, (part) => void parts.push(part));
  return parts;
}

export function itemsIn(root: Expression): Item[] {
  return partsIn(root).flatMap((part) => (part.kind === 'item' ? part.item : []));
}

/** What an inline style means for reading. */
export interface Style {
  hidden: boolean;
  /** Undefined where the style leaves the weight as it was. */
  bold?: boolean;
  raised: boolean;
  /** Undefined where the style leaves the typeface as it was. */
  fixedWidth?: boolean;
  /** In points. */
  indent: number;
  breakBefore: boolean;
  breakAfter: boolean;
  /** Where it is set at fixed coordinates, in points from the corner of the element that holds it. */
  placed?: { left: number; top: number };
  /** Fixed coordinates inside it count from its corner, so it is a page. */
  frames: boolean;
  /** Of its type, in points. */
  size?: number;
}

const POINTS_PER: Partial<Record<string, number>> = {
  pt: 1,
  px: 0.75,
  in: 72,
  em: 10,
  cm: 28,
  mm: 2.8,
  pc: 12,
  '%': 5,
};
const LENGTH = /^(-?[\d.]+)([a-z%]*)/;

function points(length = ''): number {
  const [, size, unit = ''] = LENGTH.exec(length) ?? [];
  return Number(size) * (POINTS_PER[unit] ?? 1) || 0;
}

/** The left side of a `margin` or `padding` shorthand. */
function leftOf(shorthand = ''): string | undefined {
  const [all, sides, , left] = shorthand.split(/\s+/);
  return left ?? sides ?? all;
}

export function isFixedWidth(typeface?: string): boolean | undefined {
  return typeface === undefined ? undefined : /courier|monospace/i.test(typeface);
}

export function readStyle(css: string): Style {
  const rules = new Map<string, string>();
  for (const declaration of css.toLowerCase().split(';')) {
    const colon = declaration.indexOf(':');
    if (colon > 0) rules.set(declaration.slice(0, colon).trim(), declaration.slice(colon + 1).trim());
  }
  const weight = rules.get('font-weight') ?? (rules.get('font')?.includes('bold') ? 'bold' : undefined);
  const lifted = rules.get('position') === 'relative' && points(rules.get('top')) < -1;
  return {
    hidden: rules.get('display') === 'none' || rules.get('visibility') === 'hidden',
    bold: weight === undefined ? undefined : weight.startsWith('bold') || Number(weight) >= 600,
    fixedWidth: isFixedWidth(rules.get('font-family') ?? rules.get('font')),
    raised: lifted || rules.get('vertical-align') === 'super',
    indent:
      points(rules.get('padding-left') ?? leftOf(rules.get('padding'))) +
      points(rules.get('margin-left') ?? leftOf(rules.get('margin'))) +
      points(rules.get('text-indent')),
    placed:
      rules.get('position') === 'absolute'
        ? { left: points(rules.get('left')), top: points(rules.get('top')) }
        : undefined,
    frames: rules.get('position') === 'relative' && rules.has('height'),
    size: points(/[\d.]+p[tx]/.exec(rules.get('font-size') ?? rules.get('font') ?? '')?.[0]) || undefined,
    breakBefore: rules.get('page-break-before') === 'always' || rules.get('break-before') === 'page',
    breakAfter: rules.get('page-break-after') === 'always' || rules.get('break-after') === 'page',
  };
}

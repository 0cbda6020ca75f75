import { isFixedWidth, type Style } from './style';

const BLOCK_ELEMENTS = new Set(
  'p div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 hr table tr td th caption center blockquote pre section article body page'.split(
    ' ',
  ),
);
const UNSEEN_ELEMENTS = new Set('script style title noscript template svg ix:header ix:hidden'.split(' '));
const BOLD_ELEMENTS = new Set('b strong th h1 h2 h3 h4 h5 h6'.split(' '));

/** An open element, with the formatting that it hands down to its content. */
export interface Frame {
  hidden: boolean;
  bold: boolean;
  raised: boolean;
  indent: number;
  block: boolean;
  /** `pre` keeps its white space, and `fixed` is any other fixed-width type. */
  type?: 'pre' | 'fixed';
  /** Of its type, in points. */
  size: number;
  /** Where it or an element around it is set at fixed coordinates. */
  placed?: Style['placed'];
  onClose?: () => void;
}

export const ROOT: Frame = { hidden: false, bold: false, raised: false, indent: 0, block: true, size: 10 };

export function frameOf(name: string, style: Style, face: string | undefined, outer: Frame): Frame {
  const cell = name === 'td' || name === 'th';
  const hidden = outer.hidden || style.hidden || UNSEEN_ELEMENTS.has(name);
  const block = !hidden && (BLOCK_ELEMENTS.has(name) || style.placed !== undefined);
  const bold = style.bold ?? (outer.bold || BOLD_ELEMENTS.has(name));
  const raised = !block && (outer.raised || style.raised || name === 'sup');
  const fixed = style.fixedWidth ?? isFixedWidth(face) ?? outer.type === 'fixed';
  const type = name === 'pre' || outer.type === 'pre' ? 'pre' : fixed ? 'fixed' : undefined;
  const indent = (cell ? 0 : outer.indent) + style.indent;
  const { left = 0, top = 0 } = outer.placed ?? {};
  const placed = style.placed ? { left: left + style.placed.left, top: top + style.placed.top } : outer.placed;
  return { hidden, bold, raised, indent, block, type, size: style.size ?? outer.size, placed, onClose: undefined };
}

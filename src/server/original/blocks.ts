/** The elements at whose edges a word ends. */
export const BLOCKS = new Set(
  'p div br hr li dt dd td th tr table caption h1 h2 h3 h4 h5 h6 pre center blockquote'.split(' '),
);

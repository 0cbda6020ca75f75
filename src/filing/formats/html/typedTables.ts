/** A line of "<S>" and "<C>" marks the columns of a typed table, which has no rows or cells. */
const COLUMN_MARKS = /^[ \t]*<S>(?:[ \t]*<C>)+[ \t]*\r?\n/gim;
const TABLE = /<TABLE>[^<]*(?:<(?!\/?(?:TABLE|TR|TD)\b)[^<]*)*<\/TABLE>/gi;
const EDGAR_TAG = /<\/?(?:TABLE|CAPTION|FN)>/gi;
const MARKS_LINES = /<(?:p|br|td|pre)\b/i;

/** Sets as preformatted the typed tables of the 1990s, and the text around them where nothing else marks its lines. */
export function withTypedTables(html: string): string {
  if (html.search(COLUMN_MARKS) < 0) return html;
  const marked = html.replace(TABLE, (table) => `<pre>${table.replace(COLUMN_MARKS, '').replace(EDGAR_TAG, '')}</pre>`);
  return MARKS_LINES.test(html) ? marked : marked.replace(/<body[^>]*>|^(?![^]*<body)/i, '$&<pre>');
}

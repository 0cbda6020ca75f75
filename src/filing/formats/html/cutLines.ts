/** EDGAR once cut longer lines at this length, even in the middle of a word, a number or an entity. */
const CUT_LENGTH = 1023;
/** A line that starts with a dash was then given another. */
const CUT = new RegExp(String.raw`^(?:- (?=-))?(.{${CUT_LENGTH}})\r?\n`, 'gm');
const SAMPLE_LINES = 50;

/** Rejoins the lines of a file in which most were cut. */
export function withoutCuts(html: string): string {
  const lines = html.slice(0, SAMPLE_LINES * CUT_LENGTH).split(/\r?\n/);
  const cut = lines.filter((line) => line.length === CUT_LENGTH).length;
  return cut > 3 && cut * 2 > lines.length ? html.replace(CUT, '$1') : html;
}

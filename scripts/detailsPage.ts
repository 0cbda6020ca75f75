const LOCAL_PICTURE = /^!\[[^\]]*\]\((?!https:)[^)]+\)$/gm;
const LOCAL_LINK = /\[([^\]]+)\]\((?!https?:|#)[^)]+\)/g;
const POINTER = '> Run **Tickmark: Open Manual** to read this page with its pictures, and with links to the rest.';

/**
 * The README for the editor's page about the extension. That page shows only pictures and links that are on the web,
 * so it points to the manual, which is the same README in the Markdown preview.
 */
export function detailsPage(readme: string): string {
  const plain = readme.replace(LOCAL_PICTURE, '').replace(LOCAL_LINK, '$1');
  return plain.replace(/^# .*$/m, (title) => `${title}\n\n${POINTER}`);
}

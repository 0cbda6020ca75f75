import * as vscode from 'vscode';

export interface Page {
  title: string;
  /** A bundle in `dist/`, which draws the page. */
  script: string;
  /** Files in `media/`, applied after `base.css`. */
  styles?: string[];
  /** Further sources by directive, such as `{ 'img-src': 'data:' }`. Whatever is not named stays forbidden. */
  allow?: Record<string, string>;
  /** A folder of `dist/` that the script may fetch from. The body's `data-files` has its address. */
  files?: string;
}

/**
 * Gives a webview an empty page that can run its one script, use our styles, and load nothing else. What it shows
 * reaches it as messages, so text from a filing is never part of its markup.
 */
export function loadPage(webview: vscode.Webview, extension: vscode.ExtensionContext, page: Page): void {
  const file = (name: string): vscode.Uri => vscode.Uri.joinPath(extension.extensionUri, name);
  const address = (name: string): string => webview.asWebviewUri(file(name)).toString();
  const nonce = crypto.randomUUID();
  const own: Record<string, string> = { 'style-src': webview.cspSource, 'script-src': `'nonce-${nonce}'` };
  const files = page.files && address(`dist/${page.files}/`);
  if (files) own['connect-src'] = webview.cspSource;
  const directives = Object.keys({ ...own, ...page.allow }).map((name) =>
    [name, own[name], page.allow?.[name]].filter(Boolean).join(' '),
  );
  const policy = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", ...directives].join('; ');
  const styles = ['base.css', ...(page.styles ?? [])].map(
    (name) => `<link rel="stylesheet" href="${address(`media/${name}`)}">`,
  );
  webview.options = { enableScripts: true, localResourceRoots: [file('dist'), file('media')] };
  webview.html = `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        ${styles.join('')}
        <title>${page.title.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`)}</title>
      </head>
      <body data-files="${files ?? ''}"><script nonce="${nonce}" src="${address(`dist/${page.script}`)}"></script></body>
    </html>`;
}

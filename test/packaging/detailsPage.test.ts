import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import MarkdownIt from 'markdown-it';
import { ROOT } from '../../scripts/bundles';
import { detailsPage } from '../../scripts/detailsPage';

describe("The editor's page about the extension", () => {
  it('has no picture or link that would be dead there, and names the manual', () => {
    const html = new MarkdownIt().render(detailsPage(readFileSync(path.join(ROOT, 'README.md'), 'utf8')));
    assert.doesNotMatch(html, /(?:src|href)="(?!https?:|#)/);
    assert.match(html, /Tickmark: Open Manual/);
  });

  it('keeps the words of a link, and links to the web', () => {
    assert.equal(
      detailsPage('See [devices](docs/devices.md) and [EDGAR](https://www.sec.gov/edgar).'),
      'See devices and [EDGAR](https://www.sec.gov/edgar).',
    );
  });
});

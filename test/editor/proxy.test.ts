import assert from 'node:assert/strict';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { startProxy, type MockProxy } from '../edgar/proxy';
import { startStandIn, type StandIn } from '../edgar/standIn';
import { useSitting } from './sitting';

describe("Open Company, through the editor's proxy", () => {
  let site: StandIn;
  let proxy: MockProxy;
  const sitting = useSitting(async ({ editor }) => {
    // The editor never sends 127.0.0.1 through a proxy.
    site = await startStandIn('127.0.0.2');
    proxy = await startProxy(new URL(site.address));
    const file = path.join(editor.profile, 'User', 'settings.json');
    const settings = {
      ...(JSON.parse(await readFile(file, 'utf8')) as object),
      'http.proxy': proxy.address,
      'http.noProxy': ['localhost'],
      'tickmark.edgar.address': site.address,
      'tickmark.edgar.contact': 'Sam Lee sam@example.com',
      'tickmark.edgar.years': 1,
    };
    await writeFile(file, JSON.stringify(settings));
  });
  after(() => [site, proxy].forEach((server) => server?.close()));

  it('fetches by way of it, with the contact', async () => {
    const { screen, editor } = sitting;
    await screen.command('Tickmark: Open Company');
    await screen.pick('ALDW', 'Fetch ALDW');
    await editor.page.locator('.tab.active', { hasText: 'Alderwick' }).waitFor();
    assert.equal((await readdir(path.join(editor.workspace, 'ALDW'))).length, 3);
    assert.ok(proxy.passed() > 0, 'The requests went round the proxy.');
    assert.deepEqual([...new Set(site.requests.map(({ agent }) => agent))], ['Sam Lee sam@example.com']);
  });
});

// Installs the dependencies on a fresh clone. Plain JavaScript, because nothing that runs TypeScript is there yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

const root = new URL('..', import.meta.url);
const { devDependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const isInstalled = (name) => existsSync(new URL(`node_modules/${name}/package.json`, root));

if (!Object.keys(devDependencies).every(isInstalled)) {
  // No dependency needs its install script, and some of those scripts need more than the registry.
  execSync('npm install --ignore-scripts --include=dev --global=false --no-save --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

// Installs the dependencies on a fresh clone. Plain JavaScript, because nothing that runs TypeScript is there yet.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import { URL } from 'node:url';

const root = new URL('..', import.meta.url);
const { name, devDependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const isInstalled = (dependency) => existsSync(new URL(`node_modules/${dependency}/package.json`, root));

/**
 * To install from a git URL, npm runs a second npm in a temporary clone. With --global, that one links the clone into
 * the global folder, and the first then unpacks the package through the link and deletes the clone. This puts back the
 * empty folder that the first had made, just before it packs.
 */
function undoGlobalLink() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecond } = process.env;
  const clone = realpathSync(root);
  if (isGlobal !== 'true' || !prefix || isSecond || !path.basename(clone).startsWith('git-clone')) return;
  const installed = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || !lstatSync(installed).isSymbolicLink() || realpathSync(installed) !== clone) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

undoGlobalLink();
if (!Object.keys(devDependencies).every(isInstalled)) {
  // No dependency needs its install script, and some of those scripts need more than the registry.
  execSync('npm install --ignore-scripts --include=dev --global=false --no-save --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

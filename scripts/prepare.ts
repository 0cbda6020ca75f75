import path from 'node:path';
import { bundle, ROOT } from './bundles';
import { run } from './run';
import { copyRuntime, HOST, TARGETS } from './runtime';

// npm runs this before it packs, and when it installs from a git URL. A tarball may be installed on any platform.
const isForTarball = ['pack', 'publish'].includes(process.env.npm_command ?? '');

run(async () => {
  await bundle();
  await copyRuntime(path.join(ROOT, 'dist'), isForTarball ? TARGETS : TARGETS.filter((target) => target === HOST));
});

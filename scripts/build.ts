import { bundle } from './bundles';
import { run } from './run';
import { copyCharacterMaps } from './runtime';

const names = process.argv.slice(2);
run(async () => {
  await bundle(names.length > 0 ? names : undefined);
  await copyCharacterMaps();
});

import { parseArgs } from 'node:util';
import { run } from './run';
import { HOST } from './runtime';
import { buildVsix } from './vsix';

run(async () => {
  const { values } = parseArgs({ options: { target: { type: 'string' }, out: { type: 'string' } } });
  await buildVsix(values.target ?? HOST, values.out);
});

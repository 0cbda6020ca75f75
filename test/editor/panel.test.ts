import { documents } from './panel/documents';
import { earlierAnswers, storeOldAnswers } from './panel/earlierAnswers';
import { labels, storeDictionary } from './panel/labels';
import { scopes } from './panel/scopes';
import { shapes } from './panel/shapes';
import { troubles } from './panel/troubles';
import { useSitting } from './sitting';

/** Within a group, each test starts where the one before it ended. */
describe('The panel, in a browser', () => {
  const sitting = useSitting((fresh) => Promise.all([storeOldAnswers(fresh), storeDictionary(fresh)]));
  for (const group of [earlierAnswers, documents, labels, shapes, scopes, troubles]) group(sitting);
});

import { createEngine, type Engine } from '../engine/engine';
import { loadGlossary } from '../files/loadGlossary';
import { passageVectors } from '../files/passageVectors';
import { cacheFolder } from '../files/readingCache';
import { modelFile } from '../inference/modelFile';
import type { EngineOptions } from './options';
import { printNotice } from './output';

/** The engine's log names devices and indexes, which matters only when something is wrong. */
const log = process.env.TICKMARK_DEBUG ? printNotice : undefined;

export async function openEngine({ models, device, glossary }: EngineOptions): Promise<Engine> {
  // Most questions load no model, so a wrong folder would otherwise show only on some of them.
  modelFile(models, 'manifest.json');
  const deviceNotes = cacheFolder();
  return createEngine({
    models,
    device,
    deviceNotes,
    log,
    passageVectors,
    ...(await loadGlossary(glossary, printNotice)),
  });
}

import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import path from 'node:path';
import { ROOT } from './bundles';

/** The platforms for which ONNX Runtime has a binary. */
export const TARGETS = ['win32-x64', 'win32-arm64', 'darwin-arm64', 'linux-x64', 'linux-arm64'];
export const HOST = `${process.platform}-${process.arch}`;

const RUNTIME = [
  'onnxruntime-node/package.json',
  'onnxruntime-node/dist',
  'onnxruntime-common/package.json',
  'onnxruntime-common/dist/cjs',
];
/** The PDF reader is in the bundles, and loads these only for a font that needs one. */
const CHARACTER_MAPS = ['pdfjs-dist/package.json', 'pdfjs-dist/cmaps'];
const FAISS_BINARY = 'faiss-node/build/Release';
const FAISS = [FAISS_BINARY, 'faiss-node/package.json', 'faiss-node/lib', 'bindings', 'file-uri-to-path'];

const SOURCE_ONLY = /\.(?:map|d\.ts)$/;
/** A developer may have added these; they are far too large to ship. */
const CUDA = /providers_(?:cuda|tensorrt|shared)/;
/** macOS has its library twice, and the binding loads the one named by major version alone. */
const SECOND_COPY = /libonnxruntime\.\d+\.\d+\.\d+\.dylib$/;

async function copyModules(entries: string[], dist: string): Promise<void> {
  const filter = (file: string): boolean => ![SOURCE_ONLY, CUDA, SECOND_COPY].some((pattern) => pattern.test(file));
  for (const entry of entries) {
    await cp(path.join(ROOT, 'node_modules', entry), path.join(dist, 'node_modules', entry), {
      recursive: true,
      filter,
    });
  }
}

/**
 * Puts ONNX Runtime and the PDF character maps where the bundles in `dist` find them. The runtime ships with us and is not a dependency, because its install
 * script downloads CUDA, and so fails offline, and nothing in our package could turn that off for a user.
 */
export async function copyRuntime(dist: string, targets: string[]): Promise<void> {
  const binaries = targets.map((target) => `onnxruntime-node/bin/napi-v6/${target.replace('-', '/')}`);
  await rm(path.join(dist, 'node_modules'), { recursive: true, force: true });
  await copyModules([...RUNTIME, ...binaries, ...CHARACTER_MAPS], dist);
}

/** In a clone the bundles find the rest in its `node_modules`, but a webview may load only from `dist`. */
export function copyCharacterMaps(): Promise<void> {
  return copyModules(CHARACTER_MAPS, path.join(ROOT, 'dist'));
}

/** Adds faiss-node where its own prebuilt binary is installed, which can only be this computer's. */
export async function copyFaiss(dist: string, target: string): Promise<boolean> {
  const isThere = target === HOST && existsSync(path.join(ROOT, 'node_modules', FAISS_BINARY, 'faiss-node.node'));
  if (isThere) await copyModules(FAISS, dist);
  return isThere;
}

#!/bin/sh
# Compiles faiss-node's addon against the system's FAISS, on a machine that cannot download the prebuilt one.
# Needs g++, libfaiss-dev and libopenblas-dev. The result links to those libraries, so it is for tests only:
# it goes in build/Debug, where faiss-node finds it, while a VSIX takes only a prebuilt binary from build/Release.
set -eu
cd "$(dirname "$0")/.."

# npm drops an optional package whose install script failed.
[ -d node_modules/faiss-node ] || npm install --no-save --ignore-scripts --include=optional
cd node_modules/faiss-node

node_headers=$(node -p 'path.join(process.execPath, "../../include/node")')
addon_api=$(node -p 'path.dirname(require.resolve("node-addon-api/package.json"))')
mkdir -p build/Debug

# Before 1.7.4, FAISS declares idx_t inside Index.
if grep -q 'using idx_t' /usr/include/faiss/MetricType.h; then idx_t=faiss::idx_t; else idx_t=faiss::Index::idx_t; fi
sed "s/faiss::idx_t/$idx_t/" src/faiss.cc |
  g++ -x c++ - -std=c++17 -O1 -shared -fPIC -fopenmp -DNAPI_VERSION=6 -DNODE_GYP_MODULE_NAME=faiss \
    -I"$node_headers" -I"$addon_api" -lfaiss -lopenblas -o build/Debug/faiss-node.node

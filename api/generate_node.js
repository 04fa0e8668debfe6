// Generates the Node binding's glue, which is not committed: the JavaScript goes to
// bindings/node/generated/ and, when a folder is named on the command line, the C goes there.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Bridge } from './node_calls.js';
import { listsHeader, readerSource } from './node_reader.js';
import { tablesModule, writerModule } from './node_writer.js';
import { readDescription } from './parse.js';

/** @param {string} folder @param {Record<string, string>} files */
function save(folder, files) {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

const bridge = new Bridge([...readDescription('webgpu.api'), ...readDescription('extensions.api')]);
const scripts = fileURLToPath(new URL('../bindings/node/generated', import.meta.url));
save(scripts, { 'calls.js': writerModule(bridge), 'tables.js': tablesModule(bridge) });
if (process.argv[2]) {
    save(process.argv[2], { 'calls.c': readerSource(bridge), 'lists.h': listsHeader(bridge) });
}

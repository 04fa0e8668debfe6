// Runs jobs, one line of JSON each on stdin, and reports on descriptor 3. It writes each report
// before going on, so that the last one tells which case a crash or a hang belongs to.

import { fstatSync, writeSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { sample, Suite } from './suite.js';

const MAX_MESSAGE_LENGTH = 4000;
// With all their subcases in flight, these can take over 24 GB.
const HUNGRY_CASES = /image_copy:mip_levels:.*astc.*"3d"/;

/** @type {import('./pool.js').Settings} */
const settings = JSON.parse(process.argv[2]);
const suite = new Suite(settings.folder);
const config = suite.require('./common/framework/test_config.js').globalTestConfig;
const { maxSubcasesInFlight } = config;

/** @param {import('./pool.js').Report} report */
function send(report) {
    const bytes = Buffer.from(`${JSON.stringify(report)}\n`);
    for (let at = 0; at < bytes.length;) at += writeSync(3, bytes, at);
}

async function installProvider() {
    const provider = await import(pathToFileURL(settings.provider).href);
    Object.assign(globalThis, provider.globals);
    const resources = join(suite.root, 'resources');
    suite.require('./common/framework/resources.js').setBaseResourcePath(resources);
    suite.require('./common/framework/data_cache.js').dataCache.setStore({
        load: (/** @type {string} */ path) => readFile(join(resources, 'cache', path)),
    });
    const navigator = suite.require('./common/util/navigator_gpu.js');
    navigator.setGPUProvider(() => provider.create(settings.flags));
    if (!settings.compatibility) return;
    config.compatibility = true;
    navigator.setDefaultRequestAdapterOptions({ featureLevel: 'compatibility' });
}

/** @param {import('./pool.js').Job} job */
async function runJob({ file, queries, names, shard, shards, skip }) {
    const only = names && new Set(names);
    let position = 0;
    for (const cases of suite.testsOf(file, queries)) {
        const chosen = only
            ? cases.filter(({ name }) => only.has(name))
            : sample(cases, settings.percent);
        for (const { name, run } of chosen) {
            if (position++ % shards !== shard || position <= skip) continue;
            send({ started: name, position });
            config.maxSubcasesInFlight = HUNGRY_CASES.test(name) ? 1 : maxSubcasesInFlight;
            const start = performance.now();
            const { status, message } = await run();
            const shown = status === 'pass' ? '' : message.slice(0, MAX_MESSAGE_LENGTH);
            const milliseconds = Math.round(performance.now() - start);
            const printed = fstatSync(process.stdout.fd).size;
            send({ result: { name, status, message: shown, milliseconds }, printed });
        }
    }
}

// A page survives a rejection that nothing handles, and the suite leaves some.
process.on('unhandledRejection', () => {});
await installProvider();
for await (const line of createInterface({ input: process.stdin })) {
    await runJob(JSON.parse(line));
    send({ residentBytes: process.memoryUsage.rss() });
}
process.exit();

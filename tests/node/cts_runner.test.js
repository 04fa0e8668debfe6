// The conformance runner's process pool, on a stand-in for the suite whose cases misbehave.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { runJobs } from '../../tools/cts/pool.js';
import { sample } from '../../tools/cts/suite.js';
import { proveLayerLoads } from '../../tools/cts/validation.js';

const folder = mkdtempSync(join(tmpdir(), 'alba-cts-'));
after(() => rmSync(folder, { recursive: true }));

const standIn = {
    'provider.js': 'exports.create = () => ({ requestAdapter() {} });',
    'common/framework/resources.js': 'exports.setBaseResourcePath = () => {};',
    'common/framework/data_cache.js': 'exports.dataCache = { setStore() {} };',
    'common/framework/test_config.js': 'exports.globalTestConfig = {};',
    'common/util/navigator_gpu.js': 'exports.setGPUProvider = () => {};',
    'common/internal/logging/logger.js':
        'exports.Logger = class { record = () => Array(2).fill({}) };',
    'common/internal/query/parseQuery.js': 'exports.parseQuery = String;',
    'common/internal/query/compare.js': 'exports.compareQueries = () => 1; exports.Ordering = {};',
    'common/internal/query/query.js': `exports.TestQueryMultiCase = exports.TestQuerySingleCase =
        class { constructor(suite, file, test) { this.toString = () => test; } };`,
    'webgpu/mixed.spec.js': `const cases = Object.entries({
            first: (result) => (result.status = 'pass'),
            dies: () => process.kill(process.pid, 'SIGKILL'),
            fails: (result) => (result.status = 'fail'),
            hazard: (result) => {
                require('fs').writeSync(1, 'Validation Error: [ SYNC-HAZARD-READ-AFTER-WRITE ]');
                result.status = 'pass';
            },
            hangs: () => { for (;;); },
            last: (result) => (result.status = 'pass'),
        }).map(([test, run]) => ({ id: { test }, run }));
        exports.g = { iterate: () => [{ iterate: () => cases }] };`,
};
for (const [name, text] of Object.entries(standIn)) {
    const path = join(folder, 'out-node', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
}

test('a crash, a hang or a report from the layer costs one case', async () => {
    const provider = join(folder, 'out-node/provider.js');
    const settings = { folder, provider, flags: [], percent: 100, timeoutSeconds: 5 };
    const jobs = [0, 1].map((shard) => ({
        file: 'mixed',
        queries: ['*'],
        shard,
        shards: 2,
        skip: 0,
    }));
    /** @type {string[]} */
    const results = [];
    await runJobs(settings, jobs, 2, ({ name, status }) => results.push(`${name} ${status}`));
    assert.deepEqual(results.sort(), [
        'dies crash',
        'fails fail',
        'first pass',
        'hangs timeout',
        'hazard invalid',
        'last pass',
    ]);
});

test('validation that does not load stops the run', () => {
    const provider = join(folder, 'out-node', 'provider.js');
    const settings = { folder, provider, flags: [], percent: 100, timeoutSeconds: 5 };
    assert.throws(() => proveLayerLoads(settings), /did not load/);
});

test('a sample is its share, within every larger one, and never empty', () => {
    const run = () => Promise.reject();
    const cases = Array.from({ length: 2000 }, (_, at) => ({ name: `case ${at}`, run }));
    const tenth = sample(cases, 10);
    assert(Math.abs(tenth.length - 200) < 40);
    assert(sample(cases, 5).every((each) => tenth.includes(each)));
    assert.equal(sample(cases.slice(0, 3), 0.001).length, 1);
});

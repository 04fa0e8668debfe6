// Shader debugging, for a program that listens and for one that knows nothing of it.

/** @import { LogEvent } from '../../bindings/node/types.js' */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { beginKernel, openDevice, runProcess, storageBuffer } from './support.js';

test('a log listener hears of a stray access', async () => {
    const device = await openDevice({}, ['enable-dawn-features=debug_bounds']);
    const { pass, submit } = beginKernel(
        device,
        'words[words[0] + 9] = 1;',
        storageBuffer(device, 16),
    );
    pass.dispatchWorkgroups(1);
    const heard = once(device, 'log');
    submit();
    const [{ level, message }] = /** @type {LogEvent[]} */ (await heard);
    assert.equal(level, 'error');
    assert.equal(
        message,
        'shader:2:49: index 9 is out of bounds for words (length 4), invocation (0, 0, 0), 1 time',
    );
});

test('ALBA_DEBUG sends prints to stderr, under the label of the module', () => {
    process.env.ALBA_DEBUG = 'print';
    const { stdout, stderr } = runProcess(async ({ openDevice }) => {
        const device = await openDevice();
        const code =
            'requires chromium_print;\n@compute @workgroup_size(1) fn main() { print(1.5); }';
        const encoder = device.createCommandEncoder();
        const pass = encoder.beginComputePass();
        for (const label of ['100%s.wgsl', 'twin.wgsl']) {
            const module = device.createShaderModule({ label, code });
            pass.setPipeline(device.createComputePipeline({ layout: 'auto', compute: { module } }));
            pass.dispatchWorkgroups(1);
        }
        pass.end();
        device.queue.submit([encoder.finish()]);
        process.exit(0);
    });
    delete process.env.ALBA_DEBUG;
    assert.equal(stdout, '');
    assert.match(stderr, /^100%s.wgsl:2:41: invocation \(0, 0, 0\): 1.5\ntwin.wgsl:2:41: /m);
});

// Nothing is collected from under an object in use, and what is dropped is freed.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as support from './support.js';

const { beginKernel, collect, openDevice, readWords, storageBuffer } = support;

test('a device outlives its GPU and adapter, and a pass its bindings', async () => {
    const device = await openDevice();
    const buffer = storageBuffer(device, 4);
    const { pass, submit } = beginKernel(device, 'words[0] = 7;', buffer);
    await collect();
    pass.dispatchWorkgroups(1);
    submit();
    await collect();
    assert.deepEqual(await readWords(device, buffer), [7]);
});

test('a queue and a buffer outlive their device', async () => {
    const { queue, buffer } = await openDevice().then((device) => ({
        queue: device.queue,
        buffer: support.readbackBuffer(device, 4),
    }));
    await collect();
    queue.writeBuffer(buffer, 0, Uint32Array.of(9));
    await buffer.mapAsync(GPUMapMode.READ);
    assert.equal(new Uint32Array(buffer.getMappedRange())[0], 9);
});

test('a mapped range outlives its buffer and device', async () => {
    const words = await openDevice().then(async (device) => {
        const buffer = support.readbackBuffer(device, 1 << 22);
        device.queue.writeBuffer(buffer, 0, Uint32Array.of(5));
        await buffer.mapAsync(GPUMapMode.READ);
        return new Uint32Array(buffer.getMappedRange());
    });
    await collect();
    assert.equal(words[0], 5);
    assert.equal(words.fill(1).at(-1), 1);
});

test('promises settle though nothing else is kept', async () => {
    const promises = await openDevice().then((device) => {
        support.submitLongWork(device, 20);
        return [
            support.readbackBuffer(device, 4).mapAsync(GPUMapMode.READ),
            device.queue.onSubmittedWorkDone(),
            device.createComputePipelineAsync(support.kernelDescriptor(device, 'words[0] = 1;')),
        ];
    });
    await collect();
    assert.equal(`${(await Promise.all(promises))[2]}`, '[object GPUComputePipeline]');
});

test('a dropped device is collected, and is not reported lost', async () => {
    let isLost = false;
    const reference = await openDevice().then((device) => {
        void device.lost.then(() => (isLost = true));
        device.onuncapturederror = () => {};
        return new WeakRef(device);
    });
    await collect();
    assert.deepEqual([reference.deref(), isLost], [undefined, false]);
});

test('dropped buffers are freed, even by a loop that never yields', () => {
    const { stdout } = support.runProcess(async ({ openDevice }) => {
        const device = await openDevice();
        const usage = GPUBufferUsage.MAP_WRITE;
        const before = process.resourceUsage().maxRSS;
        for (let i = 0; i < 256; i++) {
            device.createBuffer({ size: 8 << 20, usage, mappedAtCreation: true }).unmap();
        }
        console.log((process.resourceUsage().maxRSS - before) >> 10);
    });
    assert(Number(stdout) < 1024, `2048 MiB of dropped buffers took ${stdout} MiB`);
});

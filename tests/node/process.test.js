// How the binding shares a process: its exit, its event loop, its output and its workers.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { openDevice, programOf, runProcess, submitLongWork } from './support.js';

const device = await openDevice();

test('a process with nothing pending exits', () => {
    runProcess(async ({ openDevice }) => {
        const device = await openDevice();
        Reflect.set(globalThis, 'kept', device);
        device.onuncapturederror = () => {};
        await device.lost;
    });
});

test('a process waits for what is pending', () => {
    const { stdout } = runProcess(async ({ openDevice, submitLongWork }) => {
        const device = await openDevice();
        submitLongWork(device, 50);
        await device.queue.onSubmittedWorkDone();
        device.destroy();
        console.log((await device.lost).reason);
    });
    assert.equal(stdout, 'destroyed\n');
});

test('a process may exit in the middle of work', () => {
    runProcess(async ({ openDevice, submitLongWork, kernelDescriptor }) => {
        const device = await openDevice();
        submitLongWork(device, 50);
        void device.queue.onSubmittedWorkDone();
        for (let i = 0; i < 20; i++) {
            void device.createComputePipelineAsync(kernelDescriptor(device, `words[0] = ${i};`));
        }
        process.exit(0);
    });
});

test('a wait stops turning the event loop', async () => {
    submitLongWork(device);
    const done = device.queue.onSubmittedWorkDone();
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve, 5));
    assert(!process.getActiveResourcesInfo().includes('Immediate'));
    await done;
});

test('waiting in a loop lets timers run', async () => {
    let hasFired = false;
    setTimeout(() => (hasFired = true), 1);
    while (!hasFired) await device.queue.onSubmittedWorkDone();
});

test('only errors that nothing handles are printed, to stderr', () => {
    const { stdout, stderr } = runProcess(async ({ openDevice, validationErrorOf }) => {
        const device = await openDevice();
        const fail = (label = '') => device.createBuffer({ label, size: 4, usage: 0 });
        await validationErrorOf(device, () => fail('scoped'));
        await new Promise((resolve) => {
            device.addEventListener('uncapturederror', resolve, { once: true });
            fail('heard');
        });
        fail('ignored');
    });
    assert.equal(stdout, '');
    assert.match(stderr, /GPUValidationError.*ignored/);
    assert.doesNotMatch(stderr, /scoped|heard/);
});

test('workers compute side by side', async () => {
    const program = programOf(async (support) => {
        const { parentPort, workerData } = await import('node:worker_threads');
        const device = await support.openDevice();
        const buffer = support.storageBuffer(device, 4);
        const { pass, submit } = support.beginKernel(device, `words[0] = ${workerData};`, buffer);
        pass.dispatchWorkgroups(1);
        submit();
        parentPort?.postMessage(await support.readWords(device, buffer));
    });
    const results = [1, 2, 3].map(async (workerData) => {
        const worker = new Worker(program, { eval: true, workerData });
        const [message] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
        return message;
    });
    assert.deepEqual((await Promise.all(results)).flat(2), [1, 2, 3]);
});

test('a worker may be ended with answers still to come', async () => {
    const program = programOf(async (support) => {
        const { parentPort } = await import('node:worker_threads');
        const device = await support.openDevice();
        for (let i = 0; ; i++) {
            support.submitLongWork(device, 5);
            void device.createComputePipelineAsync(
                support.kernelDescriptor(device, `words[0] = ${i};`),
            );
            void support.readWords(device, support.storageBuffer(device, 4));
            parentPort?.postMessage('busy');
            await device.queue.onSubmittedWorkDone();
        }
    });
    for (let round = 0; round < 3; round++) {
        const worker = new Worker(program, { eval: true });
        await once(worker, 'message');
        assert.equal(await worker.terminate(), 1);
    }
    await device.queue.onSubmittedWorkDone();
});

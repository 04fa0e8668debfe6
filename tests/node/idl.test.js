// The binding converts, throws and reports as a browser does.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { create, globals } from '../../bindings/node/index.js';
import * as support from './support.js';

const { openDevice, readWords, storageBuffer, validationErrorOf } = support;
/** @type {any} Many calls here break the types on purpose. */
const device = await openDevice({ label: 'mine', defaultQueue: { label: 'my queue' } });
const textureDescriptor = { size: [4], format: 'rgba8unorm', usage: 4 };

test('features are setlike and limits enumerable', () => {
    assert.equal(new Set(device.features).size, device.features.size);
    assert(device.features.has('core-features-and-limits') && !('add' in device.features));
    const names = [];
    for (const name in device.limits) names.push(name);
    assert(names.includes('maxBindGroups') && names.includes('maxStorageBuffersInVertexStage'));
    assert.deepEqual(Object.keys(device.limits), []);
    assert.match(inspect(device.limits), /maxBindGroups: 4/);
});

test('interfaces check their receiver and cannot be constructed', () => {
    assert.throws(() => new globals.GPUBuffer(), TypeError);
    assert.throws(() => globals.GPUBuffer.prototype.destroy.call(device), TypeError);
    assert.throws(
        () => device.queue.submit([Object.create(globals.GPUCommandBuffer.prototype)]),
        TypeError,
    );
    assert.equal(`${device.queue}`, '[object GPUQueue]');
});

test('prototypes can be patched', (t) => {
    const patched = t.mock.method(globals.GPUDevice.prototype, 'createSampler');
    assert(device.createSampler() instanceof globals.GPUSampler);
    assert.equal(patched.mock.callCount(), 1);
});

test('labels stay text and reach messages', async () => {
    assert.deepEqual([device.label, device.queue.label], ['mine', 'my queue']);
    const buffer = storageBuffer(device, 4);
    buffer.label = 'größe %s \ud800';
    assert.equal(buffer.label, 'größe %s \ufffd');
    const error = await validationErrorOf(device, () =>
        device.queue.writeBuffer(buffer, 4, Uint32Array.of(1)),
    );
    assert(error instanceof globals.GPUValidationError && error?.message.includes(buffer.label));
});

test('any iterable is a sequence', () => {
    const size = (function* () {
        yield* [3, 2];
    })();
    const texture = device.createTexture({ ...textureDescriptor, size, viewFormats: new Set() });
    assert.deepEqual([texture.width, texture.height, texture.depthOrArrayLayers], [3, 2, 1]);
});

test('shared memory and views are data, counted in their elements', async () => {
    const shared = new Uint32Array(new SharedArrayBuffer(16));
    shared.set([1, 2, 3, 4]);
    const buffer = storageBuffer(device, 16);
    device.queue.writeBuffer(buffer, 0, shared.subarray(1), 2);
    device.queue.writeBuffer(buffer, 4, shared.buffer, 4, 8);
    device.queue.writeBuffer(buffer, 12, new DataView(shared.buffer, 0, 4));
    assert.deepEqual(await readWords(device, buffer), [4, 2, 3, 1]);
});

test('exceptions have their types, and name what is wrong', () => {
    const buffer = storageBuffer(device, 16);
    const pass = device.createCommandEncoder().beginComputePass();
    /** @type {[string, RegExp, () => unknown][]} */
    const cases = [
        [
            'TypeError',
            /GPUBufferDescriptor.size is required/,
            () => device.createBuffer({ usage: 8 }),
        ],
        ['TypeError', /size is -1/, () => device.createBuffer({ size: -1, usage: 8 })],
        ['TypeError', /BigInt/, () => device.createBuffer({ size: 4n, usage: 8 })],
        ['TypeError', /"nearest", "linear"/, () => device.createSampler({ magFilter: 'cubic' })],
        ['TypeError', /not finite/, () => device.createSampler({ lodMaxClamp: 1e39 })],
        ['TypeError', /0 elements/, () => device.createTexture({ ...textureDescriptor, size: [] })],
        [
            'TypeError',
            /-bc"/,
            () => device.createTexture({ ...textureDescriptor, format: 'bc4-r-unorm' }),
        ],
        [
            'RangeError',
            /of 4/,
            () => device.createBuffer({ size: 2, usage: 8, mappedAtCreation: true }),
        ],
        ['RangeError', /array of 1/, () => pass.setBindGroup(0, null, new Uint32Array(1), 1, 1)],
        ['OperationError', /of 4/, () => device.queue.writeBuffer(buffer, 0, new Uint8Array(3))],
        ['OperationError', /not mapped/, () => buffer.getMappedRange()],
    ];
    for (const [name, message, action] of cases) assert.throws(action, { name, message });
});

test('the largest u32 is a number like any other', async () => {
    const texture = device.createTexture(textureDescriptor);
    assert(
        await validationErrorOf(device, () => texture.createView({ mipLevelCount: 0xffffffff })),
    );
});

test('rejections have a message and the stack of their call', async () => {
    const adapter = await create().requestAdapter();
    const broken = support.kernelDescriptor(device, '');
    broken.compute.entryPoint = 'absent';
    device.pushErrorScope('validation');
    /** @type {[string, () => Promise<unknown> | undefined][]} */
    const cases = [
        ['OperationError', () => storageBuffer(device, 4).mapAsync(GPUMapMode.READ)],
        ['GPUPipelineError', () => device.createComputePipelineAsync(broken)],
        ['TypeError', () => device.createComputePipelineAsync({})],
        [
            'OperationError',
            () => adapter?.requestDevice({ requiredLimits: { maxBindGroups: 1e6 } }),
        ],
        ['OperationError', () => device.popErrorScope().then(() => device.popErrorScope())],
    ];
    for (const [name, action] of cases) {
        await assert.rejects(async () => action(), {
            name,
            message: /\w+ \w+/,
            stack: /idl\.test\.js/,
        });
    }
});

test('a getter may use the device in the middle of a call', async () => {
    const buffer = storageBuffer(device, 4);
    const { pass, submit } = support.beginKernel(device, 'words[0] += 1;', buffer);
    const count = { valueOf: () => (pass.dispatchWorkgroups(1), device.createSampler(), 1) };
    pass.dispatchWorkgroups(1, /** @type {any} */ (count));
    submit();
    assert.deepEqual(await readWords(device, buffer), [2]);
});

test('commands keep their order across batches and error scopes', async () => {
    const buffer = storageBuffer(device, 4);
    const { pass, submit } = support.beginKernel(device, 'words[0] += 1;', buffer);
    pass.insertDebugMarker('long '.repeat(300_000));
    for (let i = 0; i < 3000; i++) pass.dispatchWorkgroups(1);
    assert.equal(await validationErrorOf(device, submit), null);
    assert.deepEqual(await readWords(device, buffer), [3000]);
    assert(await validationErrorOf(device, () => pass.dispatchWorkgroups(1)));

    pass.dispatchWorkgroups(1);
    const [event] = await once(device, 'uncapturederror');
    assert(event.error instanceof globals.GPUValidationError);
});

test('the device is an EventTarget with an event handler', async () => {
    /** @type {string[]} */
    const calls = [];
    device.onuncapturederror = () => calls.push('replaced');
    device.addEventListener(
        'uncapturederror',
        { handleEvent: () => calls.push('listener') },
        { once: true },
    );
    device.onuncapturederror = () => calls.push('handler');
    device.createBuffer({ size: 4, usage: 0 });
    assert.deepEqual([...calls], []);
    const [event] = await once(device, 'uncapturederror');
    assert.equal(device instanceof EventTarget, true);
    assert(event instanceof globals.GPUUncapturedErrorEvent);
    assert.deepEqual(calls, ['handler', 'listener']);
    device.onuncapturederror = null;
});

test('compilation messages count UTF-16 units', async () => {
    const code = '// 🌅\n/* é🌅 */ const a = größe;';
    device.pushErrorScope('validation');
    const { messages } = await device.createShaderModule({ code }).getCompilationInfo();
    await device.popErrorScope();
    const { type, lineNum, linePos, offset, length } = messages[0];
    assert.deepEqual([type, lineNum, linePos], ['error', 2, 21]);
    assert.equal(code.slice(offset, offset + length), 'größe');
});

// Measures one implementation, in a process of its own: `node measure.js MODULE_URL`. It prints the
// figures as JSON. Start-up is timed first, so that it includes all that a user pays.

import { performance } from 'node:perf_hooks';

const COMMANDS = 2000;
const BUFFERS = 64;

const started = performance.now();
const { create, globals } = await import(process.argv[2]);
Object.assign(globalThis, globals);
const backend = process.env.BENCH_BACKEND;
/** @type {GPU} */
const gpu = create(backend ? [`backend=${backend}`] : []);
Reflect.set(globalThis, 'gpu', gpu); // Dawn's device dies if this is collected.
const featureLevel = backend ? 'compatibility' : 'core';
const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance', featureLevel });
if (!adapter) throw new Error('There is no adapter');
const device = await adapter.requestDevice();
const startUp = performance.now() - started;

const { median } = await import('../common/report.js');
const { queue } = device;
const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
const compiling = performance.now();
const module = device.createShaderModule({
    code: `
        @group(0) @binding(0) var<storage, read_write> counts: array<u32>;
        @group(0) @binding(0) var<storage> shade: vec4f;
        @compute @workgroup_size(1) fn count() { counts[0] += 1; }
        @compute @workgroup_size(1) fn spin() {
            for (var i = 0; i < 50000; i++) { counts[i & 3] = counts[(i + 1) & 3] * 3 + 1; }
        }
        @vertex fn corner() -> @builtin(position) vec4f { return vec4f(0, 0, 0, 1); }
        @fragment fn paint() -> @location(0) vec4f { return shade; }`,
});
// Only the asynchronous call says when the driver has finished.
await device.createComputePipelineAsync({
    layout: 'auto',
    compute: { module, entryPoint: 'count' },
});
const firstPipeline = performance.now() - compiling;
const buffers = Array.from({ length: BUFFERS }, () =>
    device.createBuffer({ size: 256, usage: STORAGE | COPY_SRC | COPY_DST }),
);

/** @template {GPUComputePipeline | GPURenderPipeline} T @param {T} pipeline */
function withGroups(pipeline) {
    const layout = pipeline.getBindGroupLayout(0);
    /** @param {GPUBuffer} buffer */
    const bind = (buffer) =>
        device.createBindGroup({ layout, entries: [{ binding: 0, resource: { buffer } }] });
    return { pipeline, bind, groups: buffers.map(bind) };
}

/** @param {string} entryPoint */
const kernel = (entryPoint) =>
    withGroups(device.createComputePipeline({ layout: 'auto', compute: { module, entryPoint } }));
const [counting, spinning] = [kernel('count'), kernel('spin')];
const format = 'rgba8unorm';
const painting = withGroups(
    device.createRenderPipeline({
        layout: 'auto',
        vertex: { module },
        fragment: { module, targets: [{ format }] },
    }),
);
const view = device
    .createTexture({ size: [16, 16], format, usage: GPUTextureUsage.RENDER_ATTACHMENT })
    .createView();

/** @param {typeof counting} work @param {number} count */
function encodeDispatches({ pipeline, groups }, count) {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    for (let i = 0; i < count; i++) {
        pass.setBindGroup(0, groups[i % BUFFERS]);
        pass.dispatchWorkgroups(1);
    }
    pass.end();
    return encoder;
}

function encodeDraws() {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
        colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(painting.pipeline);
    for (let i = 0; i < COMMANDS; i++) {
        pass.setBindGroup(0, painting.groups[i % BUFFERS]);
        pass.draw(3);
    }
    pass.end();
    return encoder;
}

/**
 * The median microseconds of `action`, with the queue idle before each run.
 * @param {number} runs @param {() => unknown} action
 */
async function microseconds(runs, action) {
    const times = [];
    for (let run = 0; run < runs; run++) {
        await queue.onSubmittedWorkDone();
        const start = performance.now();
        await action();
        times.push((performance.now() - start) * 1000);
    }
    return median(times.slice(runs >> 2));
}

/** @param {() => unknown} action */
async function microsecondsEach(action) {
    const repeat = () => {
        for (let i = 0; i < COMMANDS; i++) action();
    };
    return (await microseconds(12, repeat)) / COMMANDS;
}

const readback = device.createBuffer({ size: 256, usage: COPY_DST | MAP_READ });
async function roundTrip() {
    const encoder = encodeDispatches(counting, 1);
    encoder.copyBufferToBuffer(buffers[0], 0, readback, 0, 256);
    queue.submit([encoder.finish()]);
    await readback.mapAsync(GPUMapMode.READ);
    readback.getMappedRange();
    readback.unmap();
}

/** The percentage of a long wait for which the event loop is not asleep. */
async function busyWhileWaiting() {
    for (let count = 16; ; count *= 2) {
        const commands = encodeDispatches(spinning, count).finish();
        // An implementation may do all its waiting inside `submit`.
        const before = performance.eventLoopUtilization();
        queue.submit([commands]);
        await queue.onSubmittedWorkDone();
        const { idle, active } = performance.eventLoopUtilization(before);
        if (idle + active > 200) return (100 * active) / (idle + active);
    }
}

/** @param {() => GPUCommandEncoder} encode */
const perCommand = async (encode) =>
    (await microseconds(40, () => queue.submit([encode().finish()]))) / COMMANDS;
const words = new Uint32Array(16);
const figures = {
    'start-up: import to device (ms)': startUp,
    'source to a first usable pipeline, no caches (ms)': firstPipeline,
    'setBindGroup and draw (µs)': await perCommand(encodeDraws),
    'setBindGroup and dispatch (µs)': await perCommand(() => encodeDispatches(counting, COMMANDS)),
    'createBindGroup (µs)': await microsecondsEach(() => counting.bind(buffers[0])),
    'writeBuffer of 64 bytes (µs)': await microsecondsEach(() =>
        queue.writeBuffer(buffers[0], 0, words),
    ),
    'dispatch, copy, submit and mapAsync (µs)': await microseconds(1000, roundTrip),
    'event loop busy in a long wait (%)': await busyWhileWaiting(),
};
console.log(JSON.stringify({ adapter: adapter.info.description, figures }));
device.destroy();

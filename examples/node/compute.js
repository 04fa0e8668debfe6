// Doubles four numbers on the GPU.

import { create, globals } from 'alba-webgpu';

Object.assign(globalThis, globals);
const adapter = await create([]).requestAdapter();
if (!adapter) throw new Error('There is no WebGPU adapter');
const device = await adapter.requestDevice();

const code = `
    @group(0) @binding(0) var<storage, read_write> numbers: array<f32>;
    @compute @workgroup_size(4) fn main(@builtin(global_invocation_id) id: vec3u) {
        numbers[id.x] *= 2;
    }`;
const module = device.createShaderModule({ code });
const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module } });

const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
const numbers = device.createBuffer({ size: 16, usage: STORAGE | COPY_SRC | COPY_DST });
const result = device.createBuffer({ size: 16, usage: COPY_DST | MAP_READ });
device.queue.writeBuffer(numbers, 0, Float32Array.of(1, 2, 3, 4));

const encoder = device.createCommandEncoder();
const pass = encoder.beginComputePass();
const entries = [{ binding: 0, resource: numbers }];
pass.setPipeline(pipeline);
pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
pass.dispatchWorkgroups(1);
pass.end();
encoder.copyBufferToBuffer(numbers, result);
device.queue.submit([encoder.finish()]);

await result.mapAsync(GPUMapMode.READ);
console.log(new Float32Array(result.getMappedRange()).join(' '));

// The offscreen canvas and copyExternalImageToTexture.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OffscreenCanvas } from '../../bindings/node/index.js';
import { openDevice, readbackBuffer, validationErrorOf } from './support.js';

const device = await openDevice();
const { COPY_DST, COPY_SRC, RENDER_ATTACHMENT } = GPUTextureUsage;

/** @param {GPUTexture} view @param {GPUColor} clearValue */
function clear(view, clearValue) {
    const encoder = device.createCommandEncoder();
    encoder
        .beginRenderPass({
            colorAttachments: [{ view, clearValue, loadOp: 'clear', storeOp: 'store' }],
        })
        .end();
    device.queue.submit([encoder.finish()]);
}

for (const format of ['rgba8unorm', 'bgra8unorm', 'rgba16float']) {
    test(`a ${format} canvas reads as RGBA`, async () => {
        const canvas = new OffscreenCanvas(65, 2);
        const context = canvas.getContext('webgpu');
        for (const [alphaMode, pixel] of [
            ['opaque', [51, 0, 102, 255]],
            ['premultiplied', [85, 0, 170, 153]],
        ]) {
            context.configure({ device, format, alphaMode });
            clear(context.getCurrentTexture(), [0.2, 0, 0.4, 0.6]);
            const { data } = await canvas.readPixels();
            assert.deepEqual([...data], Array(130).fill(pixel).flat());
        }
    });
}

test('the texture lasts until the canvas changes', () => {
    const canvas = new OffscreenCanvas(2, 2);
    const context = canvas.getContext('webgpu');
    assert.equal(canvas.getContext('2d'), null);
    assert.throws(() => context.getCurrentTexture(), { name: 'InvalidStateError' });
    assert.throws(() => context.configure({ device, format: 'r8unorm' }), TypeError);
    context.configure({ device, format: 'rgba8unorm' });
    assert.equal(context.getConfiguration().device, device);
    assert.equal(context.getCurrentTexture(), context.getCurrentTexture());
    assert.equal(context.getCurrentTexture().usage, RENDER_ATTACHMENT);
    canvas.width = 3;
    assert.equal(context.getCurrentTexture().width, 3);
    context.unconfigure();
    assert.equal(context.getConfiguration(), null);
});

/** @type {any} */
const image = {
    width: 2,
    height: 2,
    data: Uint8ClampedArray.of(1, 2, 3, 4, 255, 0, 0, 255, 5, 6, 7, 8, 255, 102, 0, 51),
};

/**
 * Copies the image's right column, and gives the first four bytes of each row.
 * @param {GPUTextureFormat} format @param {object} source @param {object} destination
 */
async function copyColumn(format, source, destination) {
    const usage = COPY_DST | COPY_SRC | RENDER_ATTACHMENT;
    const texture = device.createTexture({ size: [1, 2], format, usage });
    const from = { source: image, origin: [1, 0], ...source };
    device.queue.copyExternalImageToTexture(from, { texture, ...destination }, [1, 2]);
    const buffer = readbackBuffer(device, 512);
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 256 }, [1, 2]);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    return [0, 256].flatMap((offset) => [...new Uint8Array(buffer.getMappedRange(offset, 4))]);
}

/** @type {[GPUTextureFormat, object, object, number[]][]} */
const copies = [
    ['rgba8unorm', {}, {}, [255, 0, 0, 255, 255, 102, 0, 51]],
    ['rgba8unorm-srgb', { flipY: true }, {}, [255, 102, 0, 51, 255, 0, 0, 255]],
    ['bgra8unorm', { flipY: true }, { premultipliedAlpha: true }, [0, 20, 51, 51, 0, 0, 255, 255]],
    ['rgba8unorm', {}, { colorSpace: 'display-p3' }, [234, 51, 35, 255, 237, 112, 45, 51]],
    ['rg16float', {}, {}, [0, 0x3c, 0, 0, 0, 0x3c, 0x66, 0x36]],
    ['r32float', {}, { premultipliedAlpha: true }, [0, 0, 0x80, 0x3f, 0xcd, 0xcc, 0x4c, 0x3e]],
    ['rgb10a2unorm', {}, {}, [0xff, 0x03, 0, 0xc0, 0xff, 0x67, 0x06, 0x40]],
];
for (const [format, source, destination, bytes] of copies) {
    test(`copying to ${format} with ${JSON.stringify({ ...source, ...destination })}`, async () => {
        assert.deepEqual(await copyColumn(format, source, destination), bytes);
    });
}

test('a bad image copy is refused', async () => {
    /** @param {GPUTextureFormat} format */
    const copy = (format, usage = COPY_DST | RENDER_ATTACHMENT, source = image, size = [2, 2]) => {
        const texture = device.createTexture({ size: [4, 4], format, usage });
        device.queue.copyExternalImageToTexture({ source }, { texture }, size);
    };
    assert.equal(await validationErrorOf(device, () => copy('r8unorm')), null);
    assert(await validationErrorOf(device, () => copy('r8uint')));
    assert(await validationErrorOf(device, () => copy('r8unorm', COPY_DST)));
    assert(await validationErrorOf(device, () => copy('r8unorm', RENDER_ATTACHMENT)));
    assert.throws(() => copy('r8unorm', undefined, { ...image, width: 3 }), TypeError);
    assert.throws(() => copy('r8unorm', undefined, image, [3, 1]), { name: 'OperationError' });
});

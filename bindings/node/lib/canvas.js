// An offscreen canvas and its GPUCanvasContext. Nothing presents it, so there is no frame's end at
// which its texture would expire: the texture lasts until the canvas is resized or configured.

/** @import { DeviceHandle } from './device_handle.js' */
import { enums, flags } from '../generated/tables.js';
import { colorSpace, converter } from './descriptors.js';
import { dictionary, enumName, object, oneOf, sequence, string, u32 } from './idl.js';
import { defineInterface, unwrap, wrap } from './interfaces.js';
import { fromHalf } from './texels.js';
import { TextureHandle } from './texture.js';

const { COPY_SRC, RENDER_ATTACHMENT, TRANSIENT_ATTACHMENT } = flags.TextureUsage;
const ROW_ALIGNMENT = 256;

/** How to read a channel, as 0 to 255, from the texel at a byte of the view. */
const CANVAS_FORMATS = {
    /** @type {[number, (view: DataView, at: number, channel: number) => number]} */
    rgba8unorm: [4, (view, at, channel) => view.getUint8(at + channel)],
    /** @type {[number, (view: DataView, at: number, channel: number) => number]} */
    bgra8unorm: [4, (view, at, channel) => view.getUint8(at + (channel < 3 ? 2 - channel : 3))],
    /** @type {[number, (view: DataView, at: number, channel: number) => number]} */
    rgba16float: [8, (view, at, channel) => 255 * fromHalf(view.getUint16(at + 2 * channel, true))],
};

/** @param {string[]} names */
const nameAmong = (...names) => oneOf(Object.fromEntries(names.map((name) => [name, name])));

const configurationOf = dictionary(
    'GPUCanvasConfiguration',
    {
        device: object('GPUDevice'),
        format: nameAmong(...Object.keys(CANVAS_FORMATS)),
        usage: u32,
        viewFormats: sequence(converter('TextureFormat')),
        colorSpace,
        toneMapping: dictionary('GPUCanvasToneMapping', {
            mode: nameAmong('standard', 'extended'),
        }),
        alphaMode: nameAmong('opaque', 'premultiplied'),
    },
    ['device', 'format'],
);

/**
 * @typedef {object} Configuration
 * @property {DeviceHandle} device
 * @property {keyof CANVAS_FORMATS} format
 * @property {number} usage
 * @property {number[]} viewFormats
 * @property {string} colorSpace
 * @property {{mode?: string}} toneMapping
 * @property {string} alphaMode
 */

class ContextState {
    type = 'GPUCanvasContext';
    /** @type {Configuration | undefined} */
    configuration;
    /** @type {{handle: TextureHandle, texture: GPUTexture} | undefined} */
    current;

    /** @param {OffscreenCanvas} canvas */
    constructor(canvas) {
        this.canvas = canvas;
    }

    expire() {
        this.current?.handle.destroy();
        this.current = undefined;
    }

    /** @param {unknown} given */
    configure(given) {
        /** @type {Configuration} */
        const configuration = {
            ...{ usage: RENDER_ATTACHMENT, viewFormats: [], toneMapping: {} },
            ...{ colorSpace: 'srgb', alphaMode: 'opaque' },
            ...configurationOf(given, 'configuration'),
        };
        for (const format of configuration.viewFormats) configuration.device.requireFormat(format);
        if (configuration.usage & TRANSIENT_ATTACHMENT) {
            throw new TypeError('A canvas cannot have TRANSIENT_ATTACHMENT usage');
        }
        this.expire();
        this.configuration = configuration;
    }

    getCurrentTexture() {
        if (this.current && !this.current.handle.isDestroyed) return this.current.texture;
        if (!this.configuration) {
            throw new DOMException('The canvas context is not configured', 'InvalidStateError');
        }
        const { device, format, usage, viewFormats } = this.configuration;
        const handle = new TextureHandle(device, {
            label: 'canvas',
            size: { width: this.canvas.width, height: this.canvas.height },
            format: enums.TextureFormat[format],
            usage: usage && usage | COPY_SRC,
            viewFormats,
        });
        handle.usage = usage;
        this.current = { handle, texture: wrap(handle) };
        return this.current.texture;
    }
}

/** @param {unknown} context @returns {ContextState} */
const contextOf = (context) => unwrap(context, 'GPUCanvasContext');

defineInterface('GPUCanvasContext', {
    attributes: ['canvas'],
    members: [
        {
            /** @param {unknown} configuration */
            configure(configuration) {
                contextOf(this).configure(configuration);
            },
            unconfigure() {
                contextOf(this).expire();
                contextOf(this).configuration = undefined;
            },
            getConfiguration() {
                const { configuration } = contextOf(this);
                if (!configuration) return null;
                return {
                    ...configuration,
                    device: configuration.device.target,
                    viewFormats: configuration.viewFormats.map((f) => enumName('TextureFormat', f)),
                    toneMapping: { mode: configuration.toneMapping.mode ?? 'standard' },
                };
            },
            getCurrentTexture() {
                return contextOf(this).getCurrentTexture();
            },
        },
    ],
});

/**
 * Fills `pixels` with what a page would show of `texture`: RGBA bytes, alpha not multiplied in.
 * @param {Uint8ClampedArray} pixels @param {GPUTexture} texture
 * @param {Configuration} configuration
 */
async function readTexture(pixels, texture, { device: { target }, format, alphaMode }) {
    const device = /** @type {GPUDevice} */ (target);
    const { width, height } = texture;
    const [texelBytes, readChannel] = CANVAS_FORMATS[format];
    const bytesPerRow = Math.ceil((width * texelBytes) / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const usage = flags.BufferUsage.COPY_DST | flags.BufferUsage.MAP_READ;
    const buffer = device.createBuffer({
        label: 'canvas pixels',
        size: bytesPerRow * height,
        usage,
    });
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(flags.MapMode.READ);

    const view = new DataView(buffer.getMappedRange());
    for (let y = 0, to = 0; y < height; y++) {
        for (let x = 0, at = y * bytesPerRow; x < width; x++, at += texelBytes, to += 4) {
            const alpha = alphaMode === 'opaque' ? 255 : Math.min(readChannel(view, at, 3), 255);
            const scale = alpha > 0 ? 255 / alpha : 0;
            for (let i = 0; i < 3; i++) pixels[to + i] = readChannel(view, at, i) * scale;
            pixels[to + 3] = alpha;
        }
    }
    buffer.destroy();
}

export class OffscreenCanvas extends EventTarget {
    #width;
    #height;
    #state = new ContextState(this);
    #context = wrap(this.#state);
    /** Ignored; renderers written for a page set its width and height. */
    style = {};

    /** @param {unknown} width @param {unknown} height */
    constructor(width, height) {
        super();
        this.#width = u32(width, 'width');
        this.#height = u32(height, 'height');
    }

    get width() {
        return this.#width;
    }

    set width(width) {
        this.#width = u32(width, 'width');
        this.#state.expire();
    }

    get height() {
        return this.#height;
    }

    set height(height) {
        this.#height = u32(height, 'height');
        this.#state.expire();
    }

    /** @param {unknown} type */
    getContext(type) {
        return string(type) === 'webgpu' ? this.#context : null;
    }

    /** The picture after all work submitted so far, shaped like ImageData. */
    async readPixels() {
        const { width, height } = this;
        const { configuration } = this.#state;
        const data = new Uint8ClampedArray(width * height * 4);
        if (configuration && data.length > 0) {
            await readTexture(data, this.#state.getCurrentTexture(), configuration);
        }
        return { width, height, data, colorSpace: configuration?.colorSpace ?? 'srgb' };
    }
}

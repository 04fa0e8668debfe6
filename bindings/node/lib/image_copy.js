// copyExternalImageToTexture, for sources shaped like ImageData. The pixels are encoded here and
// written like any others, so the library checks the rules that the two calls share.

/** @import { ChildHandle } from './handle.js' */
/** @import { TexelFormat } from './texels.js' */
/** @import { TextureHandle } from './texture.js' */
import { types } from 'node:util';
import { queueWriteTexture } from '../generated/calls.js';
import { flags } from '../generated/tables.js';
import { colorSpace } from './descriptors.js';
import { operationError } from './errors.js';
import { bytesOf, dictionary, u32 } from './idl.js';
import { convertColorSpace, texelFormat } from './texels.js';

/**
 * @typedef {{width: number, height: number, data: Uint8Array, colorSpace?: string}} Image
 * @typedef {{x: number, y: number, width: number, height: number, flipY: boolean}} Region
 */

const imageData = dictionary(
    'ImageData',
    {
        width: u32,
        height: u32,
        colorSpace,
        data(value, what) {
            if (types.isUint8ClampedArray(value) || types.isUint8Array(value))
                return bytesOf(value);
            throw new TypeError(`${what} is not a Uint8ClampedArray or a Uint8Array`);
        },
    },
    ['width', 'height', 'data'],
);

/** @param {unknown} source @returns {Image} */
function readImage(source) {
    const image = imageData(source, 'source');
    const { width, height, data } = image;
    if (data.length === width * height * 4) return image;
    if (data.length === 0)
        throw new DOMException("The image's data is detached", 'InvalidStateError');
    throw new TypeError(`An image of ${width} x ${height} RGBA pixels has ${data.length} bytes`);
}

/** @param {ChildHandle} queue @param {TextureHandle} texture */
function destinationFault({ device }, texture) {
    if (!(texture.usage & flags.TextureUsage.RENDER_ATTACHMENT))
        return 'lacks RENDER_ATTACHMENT usage';
    if (texture.dimension !== '2d') return `is ${texture.dimension}, not 2d`;
    const isRenderable =
        texture.format !== 'rg11b10ufloat' || device.features.has('rg11b10ufloat-renderable');
    if (texelFormat(texture.format) && isRenderable) return undefined;
    return `has format ${texture.format}, which is not a renderable unorm or float one`;
}

/** Where each row of the result starts in the image. @param {Image} image @param {Region} region */
function rowStarts(image, { x, y, height, flipY }) {
    return Array.from(
        { length: height },
        (_, row) => ((y + (flipY ? height - 1 - row : row)) * image.width + x) * 4,
    );
}

/**
 * For a destination that takes the image's bytes as they are.
 * @param {Image} image @param {Region} region
 */
function copyRows(image, region) {
    if (!region.flipY && region.width === image.width) {
        return image.data.subarray(region.y * image.width * 4);
    }
    const rowBytes = region.width * 4;
    const texels = new Uint8Array(rowBytes * region.height);
    rowStarts(image, region).forEach((start, row) => {
        texels.set(image.data.subarray(start, start + rowBytes), row * rowBytes);
    });
    return texels;
}

/**
 * @param {Image} image @param {Region} region @param {TexelFormat} format
 * @param {string | undefined} newSpace @param {boolean} premultiply
 */
function encodeRows(image, region, format, newSpace, premultiply) {
    const texels = new Uint8Array(region.width * region.height * format.bytes);
    const view = new DataView(texels.buffer);
    const color = [0.5, 0.5, 0.5, 0.5];
    let to = 0;
    for (const start of rowStarts(image, region)) {
        for (let from = start; from < start + region.width * 4; from += 4, to += format.bytes) {
            for (let i = 0; i < 4; i++) color[i] = image.data[from + i] / 255;
            if (newSpace) convertColorSpace(color, newSpace);
            for (let i = 0; premultiply && i < 3; i++) color[i] *= color[3];
            format.write(view, to, color);
        }
    }
    return texels;
}

/**
 * @param {ChildHandle} queue @param {Record<string, any>} source
 * @param {Record<string, any>} destination @param {Record<string, number>} size
 */
export function copyImage(queue, source, destination, size) {
    const image = readImage(source.source);
    const { x = 0, y = 0 } = source.origin ?? {};
    const { width, height = 1, depthOrArrayLayers = 1 } = size;
    if (x + width > image.width || y + height > image.height || depthOrArrayLayers > 1) {
        throw operationError(
            `A copy of ${width} x ${height} x ${depthOrArrayLayers} from (${x}, ${y}) is not ` +
                `within an image of ${image.width} x ${image.height}`,
        );
    }
    const { texture, colorSpace: space = 'srgb', premultipliedAlpha } = destination;
    const fault = destinationFault(queue, texture);
    const format = texelFormat(texture.format);
    if (fault || !format) {
        const name = texture.label ? `texture "${texture.label}"` : 'the texture';
        queue.device.reportInvalid(`copyExternalImageToTexture: ${name} ${fault}`);
        return;
    }

    const region = { x, y, width, height, flipY: Boolean(source.flipY) };
    const newSpace = space === (image.colorSpace ?? 'srgb') ? undefined : space;
    const texels =
        texture.format.startsWith('rgba8') && !newSpace && !premultipliedAlpha
            ? copyRows(image, region)
            : encodeRows(image, region, format, newSpace, premultipliedAlpha);
    queueWriteTexture(queue, destination, texels, { bytesPerRow: width * format.bytes }, size);
}

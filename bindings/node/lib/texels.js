// Colours as bytes: the formats that images are copied to and canvases are read from, and the
// conversion between colour spaces.

/**
 * @typedef {object} TexelFormat
 * @property {number} bytes
 * @property {(view: DataView, at: number, color: number[]) => void} write
 */

/** @param {number} value @param {number} most */
const toUnorm = (value, most) => Math.round(Math.min(Math.max(value, 0), 1) * most);

/**
 * The bits of an unsigned float with five of exponent, as f16, f11 and f10 have. Colours are never
 * large enough to overflow one.
 * @param {number} value @param {number} fractionBits
 */
function toSmallFloat(value, fractionBits) {
    if (!(value > 0)) return 0;
    const exponent = Math.max(Math.floor(Math.log2(value)), -14);
    // The leading 1 of a normal number carries into the exponent field.
    return ((exponent + 14) << fractionBits) + Math.round(value * 2 ** (fractionBits - exponent));
}

/** @param {number} bits */
export function fromHalf(bits) {
    const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
    const size = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
    return bits & 0x8000 ? -size : size;
}

/** @type {Record<string, (view: DataView, at: number, value: number) => void>} */
const CHANNEL_WRITERS = {
    '8unorm': (view, at, value) => view.setUint8(at, toUnorm(value, 0xff)),
    '16unorm': (view, at, value) => view.setUint16(at, toUnorm(value, 0xffff), true),
    '16float': (view, at, value) =>
        view.setUint16(at, (value < 0 ? 0x8000 : 0) | toSmallFloat(Math.abs(value), 10), true),
    '32float': (view, at, value) => view.setFloat32(at, value, true),
};

/** @type {Record<string, (color: number[]) => number>} */
const PACKERS = {
    rgb10a2unorm: ([r, g, b, a]) =>
        toUnorm(r, 1023) |
        (toUnorm(g, 1023) << 10) |
        (toUnorm(b, 1023) << 20) |
        (toUnorm(a, 3) << 30),
    rg11b10ufloat: ([r, g, b]) =>
        toSmallFloat(r, 6) | (toSmallFloat(g, 6) << 11) | (toSmallFloat(b, 5) << 22),
};

/**
 * Undefined for a format that images cannot be copied to. An -srgb one gets the same bytes as its
 * plain twin.
 * @param {string} name @returns {TexelFormat | undefined}
 */
export function texelFormat(name) {
    const pack = PACKERS[name];
    if (pack) return { bytes: 4, write: (view, at, color) => view.setInt32(at, pack(color), true) };
    const [, letters, type] = /^([rgba]+)(\d+[a-z]+)(?:-srgb)?$/.exec(name) ?? [];
    const writeChannel = CHANNEL_WRITERS[type];
    if (!writeChannel) return undefined;
    const channels = [...letters].map((letter) => 'rgba'.indexOf(letter));
    const size = parseInt(type) / 8;
    return {
        bytes: size * channels.length,
        write(view, at, color) {
            for (let i = 0; i < channels.length; i++) {
                writeChannel(view, at + i * size, color[channels[i]]);
            }
        },
    };
}

/** Between linear colours, by the space converted to. @type {Record<string, number[][]>} */
const GAMUT_MATRICES = {
    srgb: [
        [1.2249402, -0.2249402, 0],
        [-0.042057, 1.042057, 0],
        [-0.0196376, -0.078636, 1.0982736],
    ],
    'display-p3': [
        [0.822462, 0.177538, 0],
        [0.0331942, 0.9668058, 0],
        [0.0170826, 0.0723974, 0.9105199],
    ],
};

/** @param {number} value */
const toLinear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

/** @param {number} value */
function fromLinear(value) {
    const size = Math.abs(value);
    return size <= 0.0031308
        ? value * 12.92
        : Math.sign(value) * (1.055 * size ** (1 / 2.4) - 0.055);
}

/**
 * Converts a colour in place to `space` from the other one.
 * @param {number[]} color @param {string} space
 */
export function convertColorSpace(color, space) {
    const [r, g, b] = color.map(toLinear);
    GAMUT_MATRICES[space].forEach((row, i) => {
        color[i] = fromLinear(row[0] * r + row[1] * g + row[2] * b);
    });
}

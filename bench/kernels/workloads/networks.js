// Layers of neural networks. The full sizes fill a data-centre GPU.
import {
    indicesOfRows,
    kernelSource,
    randomFloats,
    randomWords,
    sampleOf,
    softmaxOf,
    sumOf,
} from '../workload.js';

/** @typedef {(small: boolean) => import('../workload.js').Workload} MakeWorkload */

/** @param {Float32Array} matrix @param {number} row @param {number} width */
const rowOf = (matrix, row, width) => [...matrix.subarray(row * width, (row + 1) * width)];

/** @type {MakeWorkload} */
export function softmax(small) {
    const [rows, width] = small ? [8, 1000] : [4096, 4096];
    const scores = randomFloats(rows * width, 1);
    const sample = sampleOf(rows, 16);
    return {
        source: kernelSource('softmax'),
        inputs: [scores],
        outputs: [new Float32Array(rows * width)],
        steps: [{ groups: [rows], parameters: [width] }],
        checked: indicesOfRows(sample, width),
        expected: sample.flatMap((row) => softmaxOf(rowOf(scores, row, width))),
        tolerance: 1e-4 / width,
    };
}

/** @type {MakeWorkload} */
export function layerNorm(small) {
    const [rows, width] = small ? [8, 768] : [8192, 2048];
    const [values, gain, bias] = [rows * width, width, width].map(randomFloats);
    /** @param {number[]} row */
    const normalise = (row) => {
        const mean = sumOf(width, (i) => row[i]) / width;
        const variance = sumOf(width, (i) => (row[i] - mean) ** 2) / width;
        return row.map((x, i) => ((x - mean) / Math.sqrt(variance + 1e-5)) * gain[i] + bias[i]);
    };
    const sample = sampleOf(rows, 16);
    return {
        source: kernelSource('layer-norm'),
        inputs: [values, gain, bias],
        outputs: [new Float32Array(rows * width)],
        steps: [{ groups: [rows], parameters: [width] }],
        checked: indicesOfRows(sample, width),
        expected: sample.flatMap((row) => normalise(rowOf(values, row, width))),
        tolerance: 1e-4,
    };
}

/** @type {MakeWorkload} */
export function attention(small) {
    const [heads, length, width] = small ? [2, 128, 64] : [32, 2048, 64];
    const [queries, keys, values] = [1, 2, 3].map((seed) =>
        randomFloats(heads * length * width, seed),
    );
    /** @param {number} row */
    const attend = (row) => {
        const query = rowOf(queries, row, width);
        /** @param {number} position @param {number} i */
        const at = (position, i) => (row - (row % length) + position) * width + i;
        const weights = softmaxOf(
            Array.from(
                { length },
                (_, j) => sumOf(width, (i) => query[i] * keys[at(j, i)]) / Math.sqrt(width),
            ),
        );
        return query.map((_, i) => sumOf(length, (j) => weights[j] * values[at(j, i)]));
    };
    const sample = sampleOf(heads * length, 16);
    return {
        source: kernelSource('attention'),
        inputs: [queries, keys, values],
        outputs: [new Float32Array(heads * length * width)],
        steps: [{ groups: [length / 64, heads], parameters: [length] }],
        checked: indicesOfRows(sample, width),
        expected: sample.flatMap(attend),
        tolerance: 2e-5,
        flops: 4 * heads * length ** 2 * width,
    };
}

/** @type {MakeWorkload} */
export function convolution(small) {
    const [images, side, channels] = small ? [2, 16, 64] : [16, 112, 64];
    const count = images * side * side * channels;
    const [input, weights] = [count, 9 * channels * channels].map(randomFloats);
    /** @param {number} at */
    const convolve = (at) => {
        const [pixel, channel] = [Math.floor(at / channels), at % channels];
        const sum = sumOf(9, (tap) => {
            const [dx, dy] = [(tap % 3) - 1, Math.floor(tap / 3) - 1];
            const [x, y] = [(pixel % side) + dx, (Math.floor(pixel / side) % side) + dy];
            if (Math.min(x, y) < 0 || Math.max(x, y) >= side) return 0;
            const from = (pixel + dy * side + dx) * channels;
            return sumOf(
                channels,
                (i) => input[from + i] * weights[(tap * channels + i) * channels + channel],
            );
        });
        return Math.max(sum, 0);
    };
    const checked = sampleOf(count, 1024);
    return {
        source: kernelSource('convolution'),
        inputs: [input, weights],
        outputs: [new Float32Array(count)],
        steps: [
            {
                groups: [side / 16, side, images],
                parameters: [side, side, channels / 4, channels / 4],
            },
        ],
        checked,
        expected: checked.map(convolve),
        tolerance: 1e-3,
        flops: 18 * count * channels,
    };
}

/** @type {MakeWorkload} */
export function quantisedMatvec(small) {
    const [rows, columns] = small ? [16, 2048] : [28672, 8192];
    const weights = randomWords((rows * columns) / 8, 1);
    const [scales, vector] = [(rows * columns) / 32, columns].map(randomFloats);
    /** @param {number} at */
    const weight = (at) => (((weights[at >>> 3] >>> (4 * (at % 8))) & 15) - 8) * scales[at >>> 5];
    const checked = sampleOf(rows, 64);
    return {
        source: kernelSource('quantised-matvec'),
        inputs: [weights, scales, vector],
        outputs: [new Float32Array(rows)],
        steps: [{ groups: [rows / 4], parameters: [columns] }],
        checked,
        expected: checked.map((row) =>
            sumOf(columns, (i) => weight(row * columns + i) * vector[i]),
        ),
        tolerance: 0.01,
        flops: 2 * rows * columns,
    };
}

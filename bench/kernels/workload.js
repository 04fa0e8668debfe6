// What a workload is, and the data that workloads are made of.
import { readFileSync } from 'node:fs';

/**
 * @typedef {Float32Array | Uint32Array | Uint16Array} Data Uint16Array holds f16.
 *
 * @typedef {object} Step One dispatch.
 * @property {number[]} groups
 * @property {string} [entry] `main` by default
 * @property {number[]} [parameters] words of a uniform buffer, bound after the storage buffers
 *
 * @typedef {object} Workload Running its steps again must give the same result.
 * @property {string} source
 * @property {Data[]} inputs read-only storage buffers, from binding 0
 * @property {Data[]} outputs writable ones, which follow and start as zeros; the first is checked
 * @property {Step[]} steps
 * @property {ArrayLike<number>} expected the CPU's result, at `checked` or else everywhere
 * @property {number[]} [checked]
 * @property {number} [tolerance] absolute
 * @property {number} [flops]
 */

/** @param {string} name */
export function kernelSource(name) {
    return readFileSync(new URL(`workloads/${name}.wgsl`, import.meta.url), 'utf8');
}

/** The same words for the same seed, by Mulberry32. @param {number} count @param {number} seed */
export function randomWords(count, seed) {
    const words = new Uint32Array(count);
    for (let i = 0, state = Math.imul(seed, 0x9e3779b9); i < count; i++) {
        state = (state + 0x6d2b79f5) | 0;
        let bits = Math.imul(state ^ (state >>> 15), state | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        words[i] = bits ^ (bits >>> 14);
    }
    return words;
}

/** Uniform in [-1, 1). @param {number} count @param {number} seed */
export function randomFloats(count, seed) {
    const words = new Int32Array(randomWords(count, seed).buffer);
    const floats = new Float32Array(words.buffer);
    for (let i = 0; i < count; i++) floats[i] = (words[i] >> 8) / 2 ** 23;
    return floats;
}

/** Bits of f16 with either sign, from 1/16 up to 1. @param {number} count @param {number} seed */
export function randomHalves(count, seed) {
    const halves = new Uint16Array(randomWords(count / 2, seed).buffer);
    for (let i = 0; i < count; i++) halves[i] = (halves[i] & 0x8fff) + 0x2c00;
    return halves;
}

const halfValues = Float32Array.from({ length: 0x10000 }, (_, bits) => {
    const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
    const size = exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14;
    return exponent === 31 ? NaN : bits >> 15 ? -size : size;
});

/** @param {Data} data @param {number} index */
export function valueAt(data, index) {
    return data instanceof Uint16Array ? halfValues[data[index]] : data[index];
}

/** Up to `count` scattered indices, with the first and last. @param {number} length @param {number} count */
export function sampleOf(length, count) {
    const scattered = Array.from(randomWords(count - 2, length), (word) => word % length);
    return [...new Set([0, length - 1, ...scattered])];
}

/** The indices of whole rows. @param {number[]} rows @param {number} width */
export function indicesOfRows(rows, width) {
    return rows.flatMap((row) => Array.from({ length: width }, (_, i) => row * width + i));
}

/** @param {number} count @param {(index: number) => number} term */
export function sumOf(count, term) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += term(i);
    return sum;
}

/** @param {number[]} scores */
export function softmaxOf(scores) {
    const largest = Math.max(...scores);
    const weights = scores.map((score) => Math.exp(score - largest));
    const total = sumOf(weights.length, (i) => weights[i]);
    return weights.map((weight) => weight / total);
}

// Classic parallel algorithms. The full sizes fill a data-centre GPU.
import {
    indicesOfRows,
    kernelSource,
    randomFloats,
    randomWords,
    sampleOf,
    sumOf,
} from '../workload.js';

/** @typedef {(small: boolean) => import('../workload.js').Workload} MakeWorkload */

/** @type {MakeWorkload} */
export function reduction(small) {
    const [count, groups] = small ? [40000, 8] : [2 ** 25, 2048];
    const values = randomFloats(count, 1);
    return {
        source: kernelSource('reduction'),
        inputs: [values],
        outputs: [new Float32Array(1), new Float32Array(groups)],
        steps: [
            { entry: 'sum_values', groups: [groups] },
            { entry: 'sum_partials', groups: [1] },
        ],
        expected: [sumOf(count, (i) => values[i])],
        tolerance: 0.01,
    };
}

/** @type {MakeWorkload} */
export function scan(small) {
    const count = small ? 10000 : 2 ** 24;
    const blocks = Math.ceil(count / 2048);
    const values = randomWords(count, 1);
    const expected = new Uint32Array(count);
    for (let i = 1; i < count; i++) expected[i] = expected[i - 1] + values[i - 1];
    return {
        source: kernelSource('scan'),
        inputs: [values],
        outputs: [new Uint32Array(count), new Uint32Array(blocks)],
        steps: [
            { entry: 'scan_blocks', groups: [blocks] },
            { entry: 'scan_totals', groups: [1] },
            { entry: 'add_totals', groups: [blocks] },
        ],
        expected,
    };
}

/** @type {MakeWorkload} */
export function sort(small) {
    const [count, block] = [small ? 4096 : 2 ** 21, 512];
    const keys = randomWords(count, 1);
    const groups = [count / block];
    const steps = [{ entry: 'sort_blocks', groups, parameters: [0] }];
    for (let run = 2 * block; run <= count; run *= 2) {
        for (let distance = run / 2; distance >= block; distance /= 2)
            steps.push({ entry: 'merge_across_blocks', groups, parameters: [run, distance] });
        steps.push({ entry: 'merge_within_blocks', groups, parameters: [run] });
    }
    return {
        source: kernelSource('sort'),
        inputs: [keys],
        outputs: [new Uint32Array(count)],
        steps,
        expected: keys.slice().sort(),
    };
}

/** @type {MakeWorkload} */
export function histogram(small) {
    const pixels = randomWords(small ? 10000 : 2 ** 24, 1);
    const expected = new Uint32Array(256);
    const bytes = new Uint8Array(pixels.buffer);
    for (let i = 0; i < bytes.length; i++) expected[bytes[i]]++;
    return {
        source: kernelSource('histogram'),
        inputs: [pixels],
        outputs: [new Uint32Array(256)],
        steps: [
            { entry: 'clear', groups: [1] },
            { entry: 'count', groups: [small ? 4 : 2048] },
        ],
        expected,
    };
}

/** @type {MakeWorkload} */
export function nBody(small) {
    const count = small ? 512 : 65536;
    const bodies = randomFloats(4 * count, 1).map((x, i) => (i % 4 === 3 ? (x + 1) / count : x));
    /** @param {number} at the index of a body's coordinate */
    const acceleration = (at) =>
        sumOf(count, (other) => {
            /** @param {number} axis */
            const offset = (axis) => bodies[4 * other + axis] - bodies[(at & ~3) + axis];
            const squared = offset(0) ** 2 + offset(1) ** 2 + offset(2) ** 2 + 0.01;
            return (offset(at % 4) * bodies[4 * other + 3]) / (squared * Math.sqrt(squared));
        });
    const checked = indicesOfRows(sampleOf(count, 16), 4).filter((at) => at % 4 < 3);
    return {
        source: kernelSource('n-body'),
        inputs: [bodies],
        outputs: [new Float32Array(4 * count)],
        steps: [{ groups: [count / 256], parameters: [count] }],
        checked,
        expected: checked.map(acceleration),
        tolerance: 1e-4,
        flops: 20 * count ** 2,
    };
}

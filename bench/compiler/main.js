// Times the compiler: against Dawn and wgpu-native, by phase, by writer, and as inputs grow.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { loadAlba, loadDawn, openDevice } from '../common/implementations.js';
import { geometricMean, printTable } from '../common/report.js';
import { families } from './families.js';

const usage = `Usage: node bench/compiler/main.js [FLAG]... [FOLDER]

FOLDER holds .wgsl and .spv files; the default is the kernel benchmark's.

  --build FOLDER    a Release build with ALBA_TESTS, and perhaps ALBA_WGPU_NATIVE (default build)
  --dawn FOLDER     the npm package webgpu, if Node cannot find it
  --only LIST       of rivals, phases, scaling (default: all)
  --filter REGEX    only inputs whose name matches`;

/**
 * @typedef {{ name: string, wgsl: string, spirv?: Buffer }} Input
 * @typedef {Record<string, Record<string, number>>} Figures by target, then by phase
 */

const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
        build: { type: 'string', default: 'build' },
        dawn: { type: 'string' },
        only: { type: 'string', default: 'rivals,phases,scaling' },
        filter: { type: 'string', default: '' },
        help: { type: 'boolean' },
    },
});

/** @param {string} program in the build @param {string[]} args @param {string | Buffer} input */
function run(program, args, input) {
    const env = { ...process.env, NODEVICE_SELECT: '1' };
    return execFileSync(join(flags.build, program), args, {
        input,
        env,
        encoding: 'utf8',
        maxBuffer: Infinity,
    });
}

/** @param {string | Buffer} source @param {string[]} targets @returns {Figures} */
const measurePhases = (source, targets) =>
    JSON.parse(run('bench/compiler/phases', targets, source));

/** SPIR-V is turned into WGSL first, and then timed with the rest. @param {string} folder @returns {Input[]} */
function loadInputs(folder) {
    const names = readdirSync(folder).filter(
        (name) => /\.(wgsl|spv)$/.test(name) && name.match(flags.filter),
    );
    return names.map((name) => {
        const bytes = readFileSync(join(folder, name));
        if (name.endsWith('.wgsl')) return { name, wgsl: bytes.toString() };
        const wgsl = run(
            'alba',
            ['compile', '-', '--to=wgsl', '--allow-non-uniform-derivatives'],
            bytes,
        );
        return { name, wgsl, spirv: bytes };
    });
}

/** As create_module.c does it. @param {GPUDevice} device @param {string} wgsl */
async function timeInNode(device, wgsl) {
    device.pushErrorScope('validation');
    let best = Infinity;
    for (
        let runs = 0, started = performance.now();
        runs < 3 || performance.now() - started < 50;
        runs++
    ) {
        // Going through bytes makes a flat string, which the engine then need not flatten.
        const code = Buffer.from(`${wgsl}\n// ${performance.now()}\n`).toString();
        const start = performance.now();
        device.createShaderModule({ code });
        best = Math.min(best, 1000 * (performance.now() - start));
    }
    return (await device.popErrorScope()) ? NaN : best;
}

/** Dawn's package has no C API, so it meets Alba in Node, and wgpu-native meets it in C. @param {Input[]} inputs */
async function compareWithRivals(inputs) {
    const dawn = await loadDawn(flags.dawn);
    const devices = [await openDevice(await loadAlba()), dawn && (await openDevice(dawn))];
    /** @param {string} program @returns {(wgsl: string) => number} */
    const inC = (program) => (wgsl) =>
        existsSync(join(flags.build, program)) ? Number(run(program, [], wgsl)) : NaN;
    const timers = [
        ...devices.map(
            (opened) => (/** @type {string} */ wgsl) =>
                opened ? timeInNode(opened.device, wgsl) : NaN,
        ),
        inC('bench/compiler/create_module'),
        inC('bench/compiler/create_module_wgpu'),
    ];
    const rows = [];
    for (const { wgsl } of inputs) {
        const best = timers.map(() => Infinity);
        for (let round = 0; round < 3; round++)
            for (const [i, time] of timers.entries()) best[i] = Math.min(best[i], await time(wgsl));
        rows.push([best[0], best[1], best[1] / best[0], best[2], best[3], best[3] / best[2]]);
    }
    printColumns(
        'Creating a shader module, in µs; a dash is a shader that was rejected or a rival that is absent',
        ['Alba in Node', 'Dawn in Node', 'ratio', 'Alba in C', 'wgpu in C', 'ratio'],
        inputs,
        rows,
    );
    for (const opened of devices) opened?.device.destroy();
}

/** @param {string} title @param {string[]} headings @param {Input[]} inputs @param {number[][]} rows */
function printColumns(title, headings, inputs, rows) {
    const means = headings.map((_, i) => geometricMean(rows.map((row) => row[i])));
    printTable(
        title,
        ['input', ...headings],
        [...rows.map((row, i) => [inputs[i].name, ...row]), ['geometric mean', ...means]],
    );
}

/** @param {Input[]} inputs */
function reportPhases(inputs) {
    const targets = ['spirv', 'wgsl', 'msl', 'hlsl', 'glsl'];
    const results = inputs.map(({ wgsl }) => measurePhases(wgsl, targets));
    const phases = [
        'parse',
        'check',
        'analyse',
        'lower',
        'reflect',
        'specialise',
        'optimise',
        'bounds',
        'write',
        'total',
    ];
    printColumns(
        'WGSL to SPIR-V, every entry point, in µs',
        phases,
        inputs,
        results.map(({ spirv }) => phases.map((phase) => spirv[phase] || NaN)),
    );
    printColumns(
        'Each writer, in µs',
        [...targets, 'slowest / spirv'],
        inputs,
        results.map((result) => {
            const times = targets.map((target) => result[target].write || NaN);
            return [...times, Math.max(...times.filter(Boolean)) / times[0]];
        }),
    );
    printColumns(
        'Peak memory, as a multiple of the source',
        ['source KB', 'reading', 'to SPIR-V'],
        inputs,
        results.map(({ spirv }, i) => {
            const size = Buffer.byteLength(inputs[i].wgsl);
            return [size / 1000, spirv.read_bytes / size, spirv.total_bytes / size];
        }),
    );

    const modules = inputs.filter(({ spirv }) => spirv);
    if (modules.length)
        printColumns(
            'Reading SPIR-V, in µs',
            ['to IR', 'with every check'],
            modules,
            modules.map(({ spirv = '' }) => {
                const { none } = measurePhases(spirv, ['none']);
                return [none.read_spirv, none.read];
            }),
        );
}

function reportScaling() {
    const rows = Object.entries(families).map(([name, make]) => {
        const [small, large] = [make(1), make(10)];
        const [before, after] = [small, large].map(
            (source) => measurePhases(source, ['spirv']).spirv,
        );
        const figures = ['read', 'read_bytes', 'total', 'total_bytes'].map(
            (key) => after[key] / before[key],
        );
        return [name, large.length / 1000, large.length / small.length, ...figures];
    });
    const headings = [
        'growing by',
        'larger KB',
        'source',
        'reading time',
        'reading memory',
        'time to SPIR-V',
        'memory to SPIR-V',
    ];
    printTable('The larger shader of a pair, as a multiple of the smaller', headings, rows);
}

if (flags.help) {
    console.log(usage);
} else {
    const inputs = loadInputs(positionals[0] ?? 'bench/kernels/workloads');
    if (flags.only.includes('rivals')) await compareWithRivals(inputs);
    if (flags.only.includes('phases')) reportPhases(inputs);
    if (flags.only.includes('scaling')) reportScaling();
}

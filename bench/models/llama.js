// Times builds of llama.cpp against each other, on models with random weights.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { withCachesIn } from '../common/caches.js';
import { median, printTable, speedUp } from '../common/report.js';

const usage = `Usage: node bench/models/llama.js [FLAG]... NAME=BUILD...

BUILD is a folder with llama-bench in it, or else shell words that run the program named after them,
such as 'env ALBA_TOGGLES=disable_optimiser PATH=build/bin'. The chart looks for the names alba, dawn
and vulkan.

  --formats LIST    of q4_0, q4_K and f16 (default q4_0,f16)
  --size SIZE       tiny, 1b or 8b (default 1b)
  --prompt N        tokens (default 512; the first token follows at most 64)
  --generate N      tokens (default 128)
  --rounds N        turns that each contender gets, of which its best counts (default 3)
  --json FILE       also write the figures there`;

const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
        formats: { type: 'string', default: 'q4_0,f16' },
        size: { type: 'string', default: '1b' },
        prompt: { type: 'string', default: '512' },
        generate: { type: 'string', default: '128' },
        rounds: { type: 'string', default: '3' },
        json: { type: 'string' },
        help: { type: 'boolean' },
    },
});

/**
 * @typedef {{ name: string, command: string[], backends?: string }} Contender
 * @typedef {{ avg_ns: number, samples_ns: number[], samples_ts: number[], backends: string, gpu_info: string }} Test
 * @typedef {{ name: string, unit: string, figures: Record<string, number> }} Result
 */

const FIRST_PROMPT = 64;
// Enough for the clocks to rise, and for what a contender compiles in the background to arrive.
const PROMPTS = 40;
const GENERATIONS = 5;
const EARLY_PROMPTS = 5;

/** What a turn measures. */
const UNITS = {
    prompt: 'tokens/s',
    generation: 'tokens/s',
    'each of the first five prompts': 'ms',
    'first token, cold': 'ms',
    'first token, warm': 'ms',
    'first token after loading, cold': 'ms',
    'first token after loading, warm': 'ms',
};

/** @param {string} argument @returns {Contender} */
function parseContender(argument) {
    const [, name, build] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
    if (!name) throw new Error(`'${argument}' is not of the form NAME=BUILD`);
    const program = resolve(
        build,
        process.platform === 'win32' ? 'llama-bench.exe' : 'llama-bench',
    );
    const command = existsSync(program)
        ? [program]
        : ['sh', '-c', `${build} llama-bench "$@"`, 'sh'];
    return { name, command };
}

/**
 * Runs llama-bench. `untilFirst` is the milliseconds from its launch to its first result.
 * @param {Contender} contender @param {string[]} args @param {NodeJS.ProcessEnv} env
 * @returns {Promise<{ tests: Test[], untilFirst: number }>}
 */
function runBench({ name, command: [program, ...words] }, args, env) {
    const start = performance.now();
    const child = spawn(program, [...words, '-fa', '1', '-o', 'jsonl', ...args], { env });
    let [output, log, untilFirst] = ['', '', NaN];
    child.stderr.on('data', (text) => (log += text));
    child.stdout.on('data', (text) => {
        output += text;
        if (Number.isNaN(untilFirst) && output.includes('avg_ns'))
            untilFirst = performance.now() - start;
    });
    return new Promise((fulfil, reject) => {
        child.on('error', reject).on('close', (status, signal) => {
            const tests = output.match(/^\{.*\}(?=\r?$)/gm)?.map((line) => JSON.parse(line));
            if (status === 0 && tests) fulfil({ tests, untilFirst });
            else reject(new Error(`${name} ended with ${signal ?? status}:\n${log.slice(-2000)}`));
        });
    });
}

let adapter = '';

/**
 * One contender's turn, which starts with every cache empty.
 * @param {Contender} contender @param {string} model @param {string} scratch
 * @returns {Promise<Record<string, number>>} by the names in UNITS
 */
async function takeTurn(contender, model, scratch) {
    const env = withCachesIn(mkdtempSync(join(scratch, 'caches-')));
    /** @param {string} args */
    const run = (args) => runBench(contender, ['-m', model, ...args.split(' ')], env);
    /** @type {Record<string, number>} */
    const figures = {};
    for (const state of ['cold', 'warm']) {
        const tokens = Math.min(FIRST_PROMPT, Number(flags.prompt));
        const { tests, untilFirst } = await run(`-p ${tokens} -n 0 -r 1 --no-warmup`);
        figures[`first token, ${state}`] = untilFirst;
        figures[`first token after loading, ${state}`] = tests[0].avg_ns / 1e6;
    }
    const [prompts] = (await run(`-p ${flags.prompt} -n 0 -r ${PROMPTS}`)).tests;
    const [generations] = (await run(`-p 0 -n ${flags.generate} -r ${GENERATIONS}`)).tests;
    const early = prompts.samples_ns.slice(0, EARLY_PROMPTS).reduce((sum, time) => sum + time);
    figures['each of the first five prompts'] = early / EARLY_PROMPTS / 1e6;
    figures.prompt = median(prompts.samples_ts);
    figures.generation = median(generations.samples_ts);
    contender.backends = prompts.backends;
    adapter ||= prompts.gpu_info;
    return figures;
}

/** @param {Contender[]} contenders @param {string} format @param {string} scratch */
async function measure(contenders, format, scratch) {
    const model = join(scratch, 'model.gguf');
    const writer = fileURLToPath(new URL('random_gguf.py', import.meta.url));
    execFileSync('python3', [writer, model, format, flags.size], { stdio: 'inherit' });
    /** @type {Map<Contender, Record<string, number>[]>} */
    const turns = new Map(contenders.map((contender) => [contender, []]));
    for (let round = 0; round < Number(flags.rounds); round++) {
        for (const contender of round % 2 ? contenders.toReversed() : contenders) {
            console.error(`${format}, round ${round + 1}: ${contender.name}`);
            turns.get(contender)?.push(await takeTurn(contender, model, scratch));
        }
    }
    return Object.entries(UNITS).map(([what, unit]) => {
        const best = unit === 'ms' ? Math.min : Math.max;
        const figures = [...turns].map(([{ name }, all]) => [
            name,
            best(...all.map((turn) => turn[what])),
        ]);
        return { name: `llama.cpp ${format}, ${what}`, unit, figures: Object.fromEntries(figures) };
    });
}

/** @param {Result[]} results @param {Contender[]} contenders */
function report(results, contenders) {
    const [first, ...others] = contenders.map(({ name }) => name);
    printTable(
        `Best of ${flags.rounds} rounds, and how many times as fast ${first} is`,
        ['', 'unit', first, ...others, ...others.map((name) => `× ${name}`)],
        results.map((result) => [
            result.name,
            result.unit,
            ...[first, ...others].map((name) => result.figures[name]),
            ...others.map((name) => speedUp(result, first, name)),
        ]),
    );
    // A build that finds no GPU runs on the CPU without a word.
    console.log(
        `\nBack ends: ${contenders.map(({ name, backends }) => `${name} ${backends}`).join('; ')}`,
    );
}

async function main() {
    for (const flag of /** @type {const} */ (['prompt', 'generate', 'rounds']))
        if (!/^[1-9]\d*$/.test(flags[flag]))
            throw new Error(`--${flag} must be a number from 1 up`);
    const contenders = positionals.map(parseContender);
    const scratch = mkdtempSync(join(tmpdir(), 'alba-llama-'));
    process.on('exit', () => rmSync(scratch, { recursive: true }));
    process.on('SIGINT', () => process.exit(130));
    /** @type {Result[]} */
    const all = [];
    for (const format of flags.formats.split(','))
        all.push(...(await measure(contenders, format, scratch)));
    report(all, contenders);
    const results = all.filter(({ unit }) => unit !== 'ms');
    const startUp = all.filter(({ unit }) => unit === 'ms');
    if (flags.json)
        writeFileSync(flags.json, JSON.stringify({ adapter, results, startUp }, null, 2));
}

if (flags.help || !positionals.length) console.log(usage);
else await main();

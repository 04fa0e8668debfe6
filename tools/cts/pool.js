// Feeds jobs to worker processes. A case that ends or stalls its process is recorded as a crash or
// a timeout, and a new process takes up the job after it.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Settings
 * @property {string} folder
 * @property {string} provider
 * @property {string[]} flags
 * @property {number} percent
 * @property {number} timeoutSeconds
 *
 * @typedef {object} Job  Every `shards`th case of a file, from `shard`, after the first `skip`.
 * @property {string} file
 * @property {string[]} queries
 * @property {string[]} [names]  When given, exactly these cases.
 * @property {number} shard
 * @property {number} shards
 * @property {number} skip
 *
 * @typedef {{name: string, status: string, message: string, milliseconds: number}} Result
 * @typedef {{started?: string, position?: number, result?: Result, residentBytes?: number}} Report
 */

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));
// The suite keeps what it has loaded, so a process that has grown is replaced between jobs.
const MAX_RESIDENT_BYTES = 1 << 30;
const KEPT_OUTPUT = 3000;

/**
 * Runs jobs in one process until they, or it, end.
 * @param {Settings} settings @param {Job[]} jobs @param {(result: Result) => void} record
 */
async function runProcess(settings, jobs, record) {
    const child = spawn(process.execPath, ['--expose-gc', WORKER, JSON.stringify(settings)], {
        stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    const ended = new Promise((resolve) =>
        child.on('close', (code, signal) => resolve(signal ?? code)),
    );
    const watchdog = setTimeout(() => child.kill('SIGKILL'), settings.timeoutSeconds * 1000);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (data) => (output = (output + data).slice(-KEPT_OUTPUT)));
    }
    child.stdin.on('error', () => {}); // A process that has died is dealt with below.

    /** @param {Job | undefined} next */
    const assign = (next) => {
        if (next) child.stdin.write(`${JSON.stringify(next)}\n`);
        else child.stdin.end();
        return next;
    };
    let job = assign(jobs.shift());
    /** @type {Report | undefined} */
    let running;
    const reports = /** @type {NodeJS.ReadableStream} */ (child.stdio[3]);
    for await (const line of createInterface({ input: reports })) {
        /** @type {Report} */
        const report = JSON.parse(line);
        watchdog.refresh();
        if (report.started) [running, output] = [report, ''];
        if (report.result) record(report.result);
        if (!report.residentBytes) continue;
        job = assign(report.residentBytes < MAX_RESIDENT_BYTES ? jobs.shift() : undefined);
        running = undefined;
    }
    const ending = await ended;
    clearTimeout(watchdog);
    if (!job && ending === 0) return;
    record({
        name: running?.started ?? `webgpu:${job?.file ?? 'exit'}:*`,
        status: child.killed ? 'timeout' : 'crash',
        message: `The process ended with ${ending}\n${output}`,
        milliseconds: 0,
    });
    if (job && running?.position) jobs.unshift({ ...job, skip: running.position });
}

/**
 * @param {Settings} settings @param {Job[]} jobs @param {number} processes
 * @param {(result: Result) => void} record
 */
export async function runJobs(settings, jobs, processes, record) {
    const lane = async () => {
        while (jobs.length > 0) await runProcess(settings, jobs, record);
    };
    await Promise.all(Array.from({ length: processes }, lane));
}

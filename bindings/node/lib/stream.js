// Writes calls into an array that the addon reads (addon/reader.h has the format). Encoder commands
// return nothing and show no error until later, so they gather here and cross to C together. Any
// other call takes the gathered ones along, which keeps the order.
//
// No user code may run between begin() and the end of a call: convert all arguments first.

import { Buffer } from 'node:buffer';
import { addon, hooks } from './addon.js';

const USUAL_WORDS = 8192;
const BATCH_WORDS = 4096;
const WORD_BYTES = Float64Array.BYTES_PER_ELEMENT;

/** As a size: up to the end. */
export const WHOLE = -1;

let words = new Float64Array(USUAL_WORDS);
let text = Buffer.from(words.buffer);
let at = 1;
// A call that was cut short, by a stack overflow for one, is overwritten by the next.
let finished = 1;
let isFlushDue = false;

/** @param {number} length */
function resize(length) {
    const resized = new Float64Array(length);
    resized.set(words.subarray(0, at));
    [words, text] = [resized, Buffer.from(resized.buffer)];
}

/** @param {number} code */
export function begin(code) {
    at = finished;
    put(code);
}

/** @param {number} number */
export function put(number) {
    if (at === words.length) resize(at * 2);
    words[at++] = number;
}

/** @param {{id: number} | null} handle */
export function putHandle(handle) {
    put(handle === null ? 0 : handle.id);
}

/** @param {unknown} value @returns {boolean} */
export function putPresence(value) {
    put(value === undefined ? 0 : 1);
    return value !== undefined;
}

/** @template T @param {ArrayLike<T>} array @param {(element: T) => void} putElement */
export function putArray(array, putElement) {
    put(array.length);
    for (let i = 0; i < array.length; i++) putElement(array[i]);
}

/** @param {string} string */
export function putString(string) {
    put(0);
    if (string === '') return;
    // A UTF-16 unit takes three bytes at most.
    const needed = at + Math.ceil((string.length * 3) / WORD_BYTES);
    if (needed > words.length) resize(needed * 2);
    const length = text.write(string, at * WORD_BYTES, string.length * 3);
    words[at - 1] = length;
    at += Math.ceil(length / WORD_BYTES);
}

/** Ends a call, and makes it. @param {Uint8Array} [bytes] */
export function runNow(bytes) {
    const stream = words;
    stream[0] = at;
    at = finished = 1;
    if (stream.length > 16 * USUAL_WORDS) resize(USUAL_WORDS);
    const result = addon.run(stream, bytes);
    if (stream[0] === 1) hooks.posted();
    return result;
}

/** Makes the calls that have gathered. */
export function flush() {
    at = finished;
    if (at > 1) runNow();
}

function flushAtEndOfTask() {
    isFlushDue = false;
    flush();
}

/** Ends a call that can wait. */
export function runLater() {
    finished = at;
    if (at > BATCH_WORDS) {
        runNow();
    } else if (!isFlushDue) {
        isFlushDue = true;
        void Promise.resolve().then(flushAtEndOfTask);
    }
}

// Delivers the outcome of asynchronous calls, each in a task of the event loop, as a browser does.
//
// A thread of the library waits for the GPU and wakes the loop, which sleeps meanwhile. Waking two
// threads in turn takes longer than a small dispatch, so for the first millisecond of a wait we
// look for ourselves between tasks instead.

import { setImmediate } from 'node:timers';
import { albaQueueWatch, instanceProcessEvents } from '../generated/calls.js';
import { addon, hooks } from './addon.js';

const POLL_SECONDS = 0.001;

/**
 * @typedef {{message: string, id: number, numbers: number[]}} Outcome
 * @typedef {(outcome: Outcome) => void} Handler
 */

/** @type {Map<number, (outcome: Outcome) => (() => void) | undefined>} By ticket. */
const listeners = new Map();
/** @type {(() => void)[]} */
let arrived = [];
let lastTicket = 0;
let messageCount = 0;
let holds = 0;
let isTurnDue = false;
/** @type {Map<{id: number}, {instance: {id: number}, deadline: number}>} By queue. */
const polled = new Map();

/**
 * Makes a ticket that stays good until it is forgotten. `listener` runs as soon as an event is
 * noticed, maybe in the middle of a call, and returns what is to be done in a later task.
 * @param {(outcome: Outcome) => (() => void) | undefined} listener
 */
export function listen(listener) {
    do lastTicket = (lastTicket % 0x3fffffff) + 1;
    while (listeners.has(lastTicket));
    listeners.set(lastTicket, listener);
    return lastTicket;
}

/** @param {number} ticket */
export function forget(ticket) {
    listeners.delete(ticket);
}

/** Keeps the process alive until the function that it returns is called. */
export function holdProcess() {
    holds++;
    scheduleTurn();
    return () => void holds--;
}

/**
 * Makes a call that has one outcome, and keeps the process alive for it.
 * @param {(ticket: number) => void} call @param {Handler} handler
 */
export function request(call, handler) {
    const ticket = listen((outcome) => () => {
        forget(ticket);
        release();
        handler(outcome);
    });
    try {
        call(ticket);
    } catch (error) {
        forget(ticket);
        throw error;
    }
    const release = holdProcess();
}

/**
 * Follows each call that waits for a queue.
 * @param {{id: number}} queue @param {{id: number}} instance
 */
export function watchQueue(queue, instance) {
    polled.set(queue, { instance, deadline: process.uptime() + POLL_SECONDS });
}

function poll() {
    for (const [queue, { instance, deadline }] of polled) {
        instanceProcessEvents(instance);
        if (process.uptime() < deadline) continue;
        polled.delete(queue);
        albaQueueWatch(queue);
    }
}

/** @type {import('./addon.js').Receiver} */
function receive(ticket, message, id, ...numbers) {
    if (message) messageCount++;
    const task = listeners.get(ticket)?.({ message, id, numbers });
    if (task) arrived.push(task);
}

function scheduleTurn() {
    if (isTurnDue) return;
    isTurnDue = true;
    setImmediate(takeTurn);
}

function takeTurn() {
    poll();
    isTurnDue = false;
    deliver();
}

function deliver() {
    addon.collect(receive);
    const tasks = arrived;
    arrived = [];
    for (const task of tasks) task();
    if (holds === 0) polled.clear();
    if (polled.size > 0) scheduleTurn();
    else addon.holdLoop(holds > 0 ? 1 : 0);
}

hooks.woken = deliver;
hooks.posted = () => {
    addon.collect(receive);
    scheduleTurn();
};

/**
 * Starts an operation that returns a promise. What `start` throws rejects it, and an error passed
 * to `reject` gets the stack of the call that made the promise, which is where its cause is.
 * @template T
 * @param {(resolve: (value: T) => void, reject: (error: Error) => void) => void} start
 * @param {boolean} [mayFailLater]  Saving a stack takes microseconds, so by default that is done
 *     only when the library has objected before `start` returns.
 * @returns {Promise<T>}
 */
export function promised(start, mayFailLater = false) {
    const origin = { stack: '' };
    const messagesBefore = messageCount;
    /** @type {Promise<T>} */
    const promise = new Promise((resolve, reject) =>
        start(resolve, (error) => {
            const frames = String(origin.stack).replace(/^.*/, '');
            if (frames) error.stack = `${error.name}: ${error.message}${frames}`;
            reject(error);
        }),
    );
    if (mayFailLater || messageCount !== messagesBefore) Error.captureStackTrace(origin, promised);
    return promise;
}

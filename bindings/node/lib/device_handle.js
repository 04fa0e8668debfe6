// What the binding keeps for a device: its events, its waits for the queue and its mapped ranges.

/** @import { Handler, Outcome } from './events.js' */
/** @import { AdapterHandle } from './gpu.js' */
import { getEventListeners } from 'node:events';
import * as api from '../generated/calls.js';
import { enums } from '../generated/tables.js';
import { addon } from './addon.js';
import { missingFormats, wrapCapabilities, wrapInfo } from './capabilities.js';
import { GPUUncapturedErrorEvent, makeError } from './errors.js';
import { forget, holdProcess, listen, request, watchQueue } from './events.js';
import { ChildHandle, Handle } from './handle.js';
import { enumName } from './idl.js';
import { globals, wrap } from './interfaces.js';
import { Ranges } from './ranges.js';

// About what a driver and the library's first blocks of memory take for a device.
const DEVICE_BYTES = 16 << 20;

/** The library's listeners for one device. They must not keep it from being collected. */
export class DeviceEvents {
    /** @type {WeakRef<DeviceHandle> | undefined} */
    device;
    /** @type {(info: unknown) => void} */
    #resolveLost = () => {};
    /** @type {(() => void) | undefined} */
    #releaseProcess;
    #isLost = false;

    lost = new Promise((resolve) => (this.#resolveLost = resolve));

    errorTicket = listen(({ message, numbers: [type] }) => {
        const device = this.device?.deref();
        return device && (() => device.dispatchError(type, message));
    });

    // A line that nothing listens for is written at once, in case the process is about to end.
    logTicket = listen(({ message, numbers: [type] }) => {
        const target = this.device?.deref()?.target;
        if (!target || !getEventListeners(target, 'log').length)
            return void console.error('%s', message);
        const level = enumName('LoggingType', type);
        return () => target.dispatchEvent(Object.assign(new Event('log'), { level, message }));
    });

    lostTicket = listen(({ message, numbers: [reason] }) => () => {
        forget(this.errorTicket);
        forget(this.logTicket);
        forget(this.lostTicket);
        this.#isLost = true;
        this.#releaseProcess?.();
        // The library also ends a device that was collected, which no program should notice.
        if (!this.#releaseProcess && !this.device?.deref()) return;
        const name = reason === enums.DeviceLostReason.destroyed ? 'destroyed' : 'unknown';
        this.#resolveLost(wrap({ type: 'GPUDeviceLostInfo', reason: name, message }));
    });

    /** Keeps the process alive until `lost` has resolved. */
    expectLoss() {
        if (!this.#isLost) this.#releaseProcess ??= holdProcess();
    }
}

/** @typedef {{abort?: () => void, deliver?: () => void}} Wait */

export class DeviceHandle extends Handle {
    /** @type {Set<Wait>} Maps and calls of onSubmittedWorkDone, oldest first. */
    #waits = new Set();
    ranges = new Ranges();
    /** Counts calls of destroy(), each of which ends every mapping. */
    mappingEpoch = 0;
    /** @type {object | null} */
    onuncapturederror = null;

    /**
     * @param {number} id @param {AdapterHandle} adapter
     * @param {Record<string, any>} descriptor @param {DeviceEvents} events
     */
    constructor(id, adapter, descriptor, events) {
        super('GPUDevice', id);
        const { features, limits } = wrapCapabilities(addon.describe(id));
        this.features = features;
        this.limits = limits;
        this.adapter = adapter;
        this.adapterInfo = wrapInfo(adapter.description.info);
        this.label = descriptor.label ?? '';
        this.missingFormats = missingFormats(features);
        this.queueHandle = new ChildHandle(
            'GPUQueue',
            api.deviceGetQueue(this),
            this,
            descriptor.defaultQueue?.label,
        );
        this.queue = wrap(this.queueHandle);
        /** @type {EventTarget} */
        this.target = wrap(this, Reflect.construct(EventTarget, [], globals.GPUDevice));
        this.events = events;
        this.lost = events.lost;
        events.device = new WeakRef(this);
        api.deviceSetLoggingCallback(this, events.logTicket);
        this.weigh(DEVICE_BYTES);
    }

    /**
     * Makes the object for an id that this device gave.
     * @param {string} type @param {number} id @param {{label?: string}} [descriptor]
     */
    child(type, id, descriptor) {
        return wrap(new ChildHandle(type, id, this, descriptor?.label));
    }

    /** @param {string} message */
    reportInvalid(message) {
        api.deviceInjectError(this, enums.ErrorType.validation, message);
    }

    /** WebGPU, "Validate texture format required features". @param {number | undefined} format */
    requireFormat(format) {
        const feature = format && this.missingFormats.get(format);
        if (!feature) return;
        const name = enumName('TextureFormat', format);
        throw new TypeError(`The format "${name}" needs the feature "${feature}"`);
    }

    /**
     * An error that nothing listens for goes to stderr.
     * @param {number} type @param {string} message
     */
    dispatchError(type, message) {
        const error = makeError(type, message);
        if (!error) return;
        const isHeard = getEventListeners(this.target, 'uncapturederror').length > 0;
        const event = new GPUUncapturedErrorEvent('uncapturederror', { error, cancelable: true });
        this.target.dispatchEvent(event);
        if (!isHeard) console.error('Uncaptured %s: %s', error.constructor.name, message);
    }

    /**
     * Waits for the queue. The library may report from two threads at once, so the order that
     * WebGPU promises is kept here: work is done only after every earlier wait has been answered.
     * @param {(ticket: number) => void} call @param {Handler} handler
     * @param {() => void} [abort]  Marks a map, which may overtake, and ends it on destroy().
     */
    wait(call, handler, abort) {
        /** @type {Wait} */
        const wait = { abort };
        request(call, (/** @type {Outcome} */ outcome) => {
            if (abort) {
                this.#waits.delete(wait);
                handler(outcome);
            } else {
                wait.deliver = () => handler(outcome);
            }
            for (const oldest of this.#waits) {
                if (!oldest.deliver) break;
                this.#waits.delete(oldest);
                oldest.deliver();
            }
        });
        this.#waits.add(wait);
        watchQueue(this.queueHandle, this.adapter.instance);
    }

    destroy() {
        this.mappingEpoch++;
        for (const wait of this.#waits) wait.abort?.();
        this.ranges.detachAll();
        this.events.expectLoss();
        api.deviceDestroy(this);
    }
}

// The state of an object that has a counterpart in the library. The counterpart lives for as long
// as its handle is reachable, and a handle reaches its device's, which reaches its instance's: so
// nothing is collected from under an object that is still in use.

/** @import { DeviceHandle } from './device_handle.js' */
import { addon } from './addon.js';
import { string } from './idl.js';
import { defineInterface, unwrap } from './interfaces.js';
import { flush } from './stream.js';

export class Handle {
    /** @param {string} type @param {number} id  Fresh from the addon. */
    constructor(type, id) {
        if (id === 0) throw new RangeError(`There is not enough memory for a ${type}`);
        this.type = type;
        this.id = id;
        flush();
        addon.own(id, this);
    }

    /**
     * Lets memory that the collector cannot see count towards its next run.
     * @param {number} bytes
     */
    weigh(bytes) {
        flush();
        addon.weigh(this.id, bytes);
    }
}

export class ChildHandle extends Handle {
    /** @param {string} type @param {number} id @param {DeviceHandle} device */
    constructor(type, id, device, label = '') {
        super(type, id);
        this.device = device;
        this.label = label;
    }
}

/**
 * Defines an interface that includes GPUObjectBase.
 * @param {string} type
 * @param {(handle: Handle, label: string) => void} setLabel
 * @param {Parameters<typeof defineInterface>[1]} [definition]
 */
export function defineObject(type, setLabel, definition = {}) {
    const labelled = {
        get label() {
            return unwrap(this, type).label;
        },
        set label(value) {
            const handle = unwrap(this, type);
            handle.label = string(value).toWellFormed();
            setLabel(handle, handle.label);
        },
    };
    const members = [labelled, ...(definition.members ?? [])];
    return defineInterface(type, { ...definition, members });
}

// The addon sweeps as objects are made. For a program that has stopped making them, a doomed object
// tells us of each full collection.
const collections = new FinalizationRegistry(() => {
    flush();
    addon.sweep();
    collections.register({}, null);
});
collections.register({}, null);

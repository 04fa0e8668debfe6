// The ArrayBuffers of a device's mapped ranges, which must all be detached when it is destroyed.
//
// A browser lets only unmap() detach them. Node 20 comes close: one that is marked untransferable
// is copied instead, and Node-API can still detach it. In later versions that mark is a detach key
// that we do not hold, on which Node-API aborts; there we leave it off and detach with transfer().

import { createRequire } from 'node:module';
import { addon } from './addon.js';

const { transfer } = ArrayBuffer.prototype;

/** @type {typeof import('node:worker_threads')} Slow to load, so not loaded on import. */
let threads;

export class Ranges {
    /** @type {Set<WeakRef<ArrayBuffer>>} */
    #references = new Set();
    #pruneAt = 64;

    /** @param {ArrayBuffer} range */
    add(range) {
        if (!transfer) {
            threads ??= createRequire(import.meta.url)('node:worker_threads');
            threads.markAsUntransferable(range);
        }
        if (this.#references.size >= this.#pruneAt) {
            for (const each of this.#references) if (!each.deref()) this.#references.delete(each);
            this.#pruneAt = 64 + 2 * this.#references.size;
        }
        const reference = new WeakRef(range);
        this.#references.add(reference);
        return reference;
    }

    /** @param {WeakRef<ArrayBuffer>} reference */
    detach(reference) {
        const range = reference.deref();
        this.#references.delete(reference);
        if (!range) return;
        try {
            if (transfer) transfer.call(range, 0);
            else addon.detach(range);
        } catch {
            // The program has detached or locked it. Either way, nothing of ours reads it again.
        }
    }

    detachAll() {
        for (const reference of this.#references) this.detach(reference);
    }
}

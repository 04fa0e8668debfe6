// The package's exports. Importing the other modules defines their interfaces.

import { flags } from '../generated/tables.js';
import { OffscreenCanvas } from './canvas.js';
import './device.js';
import './encoders.js';
import { InstanceHandle } from './gpu.js';
import { globals, wrap } from './interfaces.js';
import './queue.js';

export { globals, OffscreenCanvas };
export const isMac = process.platform === 'darwin';

/** @param {Iterable<string>} [options]  Flags of the form key=value. @returns {GPU} */
export function create(options = []) {
    return wrap(new InstanceHandle(options));
}

for (const [type, constants] of Object.entries(flags)) {
    const name = `GPU${type.replace(/Mask$/, '')}`;
    globals[name] = Object.defineProperty({}, Symbol.toStringTag, {
        value: name,
        configurable: true,
    });
    for (const [constant, value] of Object.entries(constants)) {
        if (value !== 0)
            Object.defineProperty(globals[name], constant, { value, enumerable: true });
    }
}

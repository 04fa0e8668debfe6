// alba-webgpu: WebGPU for Node. docs/node.md is its manual.

import { flags } from './generated/tables.js';
import './lib/device.js';
import './lib/encoders.js';
import { InstanceHandle } from './lib/gpu.js';
import { globals, wrap } from './lib/interfaces.js';
import './lib/queue.js';

export { OffscreenCanvas } from './lib/canvas.js';
export { globals };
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

// The globals that libraries written for a page look for. Import this before them.

import { create, globals } from 'alba-webgpu';

Object.assign(globalThis, globals, {
    self: globalThis,
    // A pending frame does not keep the process alive.
    requestAnimationFrame: (/** @type {(time: number) => void} */ draw) =>
        setTimeout(() => draw(performance.now()), 16).unref(),
    cancelAnimationFrame: clearTimeout,
});
Object.defineProperty(globalThis, 'navigator', { value: { gpu: create([]), userAgent: 'Node' } });

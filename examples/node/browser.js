// The globals that libraries written for a page look for. Import this before them.

import { create, globals } from 'alba-webgpu';

Object.assign(globalThis, globals, {
    self: globalThis,
    requestAnimationFrame: (/** @type {(time: number) => void} */ draw) =>
        setTimeout(() => draw(performance.now()), 16),
    cancelAnimationFrame: clearTimeout,
});
Object.defineProperty(globalThis, 'navigator', { value: { gpu: create([]), userAgent: 'Node' } });

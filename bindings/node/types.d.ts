/// <reference types="@webgpu/types" />

/**
 * Makes what a browser has as `navigator.gpu`.
 * @param flags Strings of the form key=value: `backend`, `adapter`, `enable-dawn-features` and
 *     `disable-dawn-features`.
 */
export declare function create(flags?: Iterable<string>): GPU;

/** Every `GPU*` interface and namespace, for `Object.assign(globalThis, globals)`. */
export declare const globals: Record<string, any>;

export declare const isMac: boolean;

/** A canvas that is drawn to with WebGPU and never shown. */
export declare class OffscreenCanvas extends EventTarget {
    constructor(width: number, height: number);
    width: number;
    height: number;
    getContext(type: 'webgpu'): GPUCanvasContext;
    getContext(type: string): GPUCanvasContext | null;
    /** The picture after all work submitted so far: RGBA bytes, alpha not multiplied in. */
    readPixels(): Promise<{
        width: number;
        height: number;
        data: Uint8ClampedArray;
        colorSpace: 'srgb' | 'display-p3';
    }>;
}

/** What a device's `log` listeners get: a line from shader debugging. */
export interface LogEvent extends Event {
    /** `info` for a print, and `error` for an access out of bounds. */
    level: 'info' | 'warning' | 'error';
    message: string;
}

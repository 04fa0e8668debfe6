// The interfaces that describe what went wrong. Unlike the others, programs may construct these.

import { enums } from '../generated/tables.js';
import { dictionary, oneOf, requireArguments, string } from './idl.js';
import { defineInterface, expose, showAttributes, stateOf, unwrap, wrap } from './interfaces.js';

class GPUError {
    /** @param {unknown[]} given  The message; not named, so that the class's length is 0. */
    constructor(...given) {
        if (new.target === GPUError) throw new TypeError('Illegal constructor');
        requireArguments(given.length, 1, new.target.name);
        wrap({ type: 'GPUError', message: string(given[0]) }, this);
    }

    get message() {
        return unwrap(this, 'GPUError').message;
    }
}
class GPUValidationError extends GPUError {}
class GPUOutOfMemoryError extends GPUError {}
class GPUInternalError extends GPUError {}

const pipelineErrorInit = dictionary(
    'GPUPipelineErrorInit',
    { reason: oneOf({ validation: 'validation', internal: 'internal' }) },
    ['reason'],
);

export class GPUPipelineError extends DOMException {
    #reason;

    /** @param {unknown} message @param {unknown} [options] */
    constructor(message = '', options = undefined) {
        super(string(message), 'GPUPipelineError');
        this.#reason = pipelineErrorInit(options, 'options').reason;
    }

    get reason() {
        return this.#reason;
    }
}

export class GPUUncapturedErrorEvent extends Event {
    #error;

    /** @param {string} type @param {{error: unknown, cancelable?: boolean}} options */
    constructor(type, options) {
        super(type, options);
        this.#error = options?.error;
        if (stateOf(this.#error)?.type !== 'GPUError')
            throw new TypeError('error is not a GPUError');
    }

    get error() {
        return this.#error;
    }
}

[GPUError, GPUValidationError, GPUOutOfMemoryError, GPUInternalError].forEach(expose);
[GPUPipelineError, GPUUncapturedErrorEvent].forEach(expose);
showAttributes(GPUError.prototype, ['message']);
defineInterface('GPUDeviceLostInfo', { attributes: ['reason', 'message'] });

/** @param {number} type  A WGPUErrorType. @param {string} message */
export function makeError(type, message) {
    if (type === enums.ErrorType['no-error']) return null;
    if (type === enums.ErrorType.validation) return new GPUValidationError(message);
    if (type === enums.ErrorType['out-of-memory']) return new GPUOutOfMemoryError(message);
    return new GPUInternalError(message);
}

/** @param {string} message */
export const operationError = (message) => new DOMException(message, 'OperationError');

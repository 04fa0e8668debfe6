// GPUShaderModule and its compilation messages.

/** @import { DeviceHandle } from './device_handle.js' */
/** @import { Outcome } from './events.js' */
import { Buffer } from 'node:buffer';
import * as api from '../generated/calls.js';
import { forget, holdProcess, listen, promised } from './events.js';
import { ChildHandle, defineObject } from './handle.js';
import { enumName } from './idl.js';
import { defineInterface, unwrap, wrap } from './interfaces.js';

// About what a module's IR takes for each character of its source.
const BYTES_PER_CHARACTER = 16;

export class ShaderModuleHandle extends ChildHandle {
    /** @type {Buffer | undefined} The source, when its bytes and its UTF-16 units differ. */
    #utf8;

    /** @param {DeviceHandle} device @param {Record<string, any>} descriptor */
    constructor(device, descriptor) {
        const id = api.deviceCreateShaderModule(device, descriptor);
        super('GPUShaderModule', id, device, descriptor.label);
        const { code } = descriptor.shaderSourceWGSL;
        if (Buffer.byteLength(code) !== code.length) this.#utf8 = Buffer.from(code);
        this.weigh(code.length * BYTES_PER_CHARACTER);
    }

    /**
     * How many UTF-16 units some bytes of the source are.
     * @param {number} start @param {number} length
     */
    #units(start, length) {
        return this.#utf8 ? this.#utf8.toString('utf8', start, start + length).length : length;
    }

    /** @param {Outcome} outcome */
    wrapMessage({ message, numbers: [type, lineNum, column, offset, length] }) {
        return wrap({
            type: 'GPUCompilationMessage',
            message,
            severity: enumName('CompilationMessageType', type),
            lineNum,
            linePos: column && this.#units(offset - (column - 1), column - 1) + 1,
            offset: this.#units(0, offset),
            length: this.#units(offset, length),
        });
    }
}

defineObject('GPUShaderModule', api.shaderModuleSetLabel, {
    members: [
        {
            getCompilationInfo() {
                return promised((resolve) => {
                    /** @type {ShaderModuleHandle} */
                    const module = unwrap(this, 'GPUShaderModule');
                    /** @type {unknown[]} */
                    const messages = [];
                    const ticket = listen((outcome) => () => {
                        if (outcome.numbers.length > 0) {
                            messages.push(module.wrapMessage(outcome));
                            return;
                        }
                        forget(ticket);
                        release();
                        resolve(
                            wrap({ type: 'GPUCompilationInfo', messages: Object.freeze(messages) }),
                        );
                    });
                    api.shaderModuleGetCompilationInfo(module, ticket);
                    const release = holdProcess();
                });
            },
        },
    ],
});

defineInterface('GPUCompilationInfo', { attributes: ['messages'] });
defineInterface('GPUCompilationMessage', {
    attributes: ['message', 'lineNum', 'linePos', 'offset', 'length'],
    members: [
        {
            get type() {
                return unwrap(this, 'GPUCompilationMessage').severity;
            },
        },
    ],
});

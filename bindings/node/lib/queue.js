// GPUQueue.

/** @import { ChildHandle } from './handle.js' */
import * as api from '../generated/calls.js';
import * as convert from './descriptors.js';
import { defineObject } from './handle.js';
import { bufferSource, bytesOf, object, sequence, u64, wordAlignedBytes } from './idl.js';
import { copyImage } from './image_copy.js';
import { unwrap } from './interfaces.js';

/** @param {unknown} value @returns {ChildHandle} */
const queueOf = (value) => unwrap(value, 'GPUQueue');
const commandBufferSequence = sequence(object('GPUCommandBuffer'));

const queue = {
    /** @param {unknown} commandBuffers */
    submit(commandBuffers) {
        api.queueSubmit(queueOf(this), commandBufferSequence(commandBuffers, 'commandBuffers'));
    },

    onSubmittedWorkDone() {
        return new Promise((resolve) => {
            const handle = queueOf(this);
            handle.device.wait(
                (ticket) => api.queueOnSubmittedWorkDone(handle, ticket),
                () => resolve(undefined),
            );
        });
    },

    /**
     * @param {unknown} buffer @param {unknown} bufferOffset @param {unknown} data
     * @param {unknown} [dataOffset] @param {unknown} [size]
     */
    writeBuffer(buffer, bufferOffset, data, dataOffset = 0, size = undefined) {
        api.queueWriteBuffer(
            queueOf(this),
            unwrap(buffer, 'GPUBuffer', 'buffer'),
            u64(bufferOffset, 'bufferOffset'),
            wordAlignedBytes(data, dataOffset, size),
        );
    },

    /**
     * @param {unknown} destination @param {unknown} data @param {unknown} dataLayout
     * @param {unknown} size
     */
    writeTexture(destination, data, dataLayout, size) {
        api.queueWriteTexture(
            queueOf(this),
            convert.copyTexture(destination, 'destination'),
            bytesOf(bufferSource(data, 'data')),
            convert.copyLayout(dataLayout, 'dataLayout'),
            convert.extent(size, 'size'),
        );
    },

    /** @param {unknown} source @param {unknown} destination @param {unknown} copySize */
    copyExternalImageToTexture(source, destination, copySize) {
        copyImage(
            queueOf(this),
            convert.imageSource(source, 'source'),
            convert.imageDestination(destination, 'destination'),
            convert.extent(copySize, 'copySize'),
        );
    },
};

defineObject('GPUQueue', api.queueSetLabel, { members: [queue] });

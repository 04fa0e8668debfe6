// Trains a small convolutional network with TensorFlow.js to tell upright bars from flat ones.

import './browser.js';
import '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';
import { initializers, layers, sequential } from '@tensorflow/tfjs-layers';

const SIDE = 8;

/** Noisy pictures of one bar each, and their classes. @param {number} count @param {number} seed */
function pictures(count, seed) {
    const bars = Float32Array.from({ length: count * SIDE * SIDE }, (_, at) => {
        const [picture, y, x] = [
            Math.floor(at / SIDE ** 2),
            Math.floor(at / SIDE) % SIDE,
            at % SIDE,
        ];
        return Number((picture % 2 ? x : y) === (picture >> 1) % SIDE);
    });
    const shape = [count, SIDE, SIDE, 1];
    const classes = Array.from({ length: count }, (_, picture) => picture % 2);
    return {
        images: tf.add(tf.tensor(bars, shape), tf.randomNormal(shape, 0, 0.1, 'float32', seed)),
        labels: tf.tensor(classes.map((kind) => [1 - kind, kind])),
        classes,
    };
}

if (!(await tf.setBackend('webgpu'))) throw new Error('TensorFlow.js found no WebGPU');

// With seeded weights and no shuffling, every run learns the same.
const kernelInitializer = initializers.glorotNormal({ seed: 3 });
const model = sequential({
    layers: [
        layers.conv2d({
            inputShape: [SIDE, SIDE, 1],
            filters: 8,
            kernelSize: 3,
            activation: 'relu',
            kernelInitializer,
        }),
        layers.maxPooling2d({ poolSize: 2 }),
        layers.flatten(),
        layers.dense({ units: 2, activation: 'softmax', kernelInitializer }),
    ],
});
model.compile({ optimizer: tf.train.adam(0.02), loss: 'categoricalCrossentropy' });

const training = pictures(64, 1);
const { history } = await model.fit(training.images, training.labels, {
    epochs: 25,
    shuffle: false,
    verbose: 0,
});

const unseen = pictures(64, 2);
const guesses = await tf.argMax(/** @type {tf.Tensor} */ (model.predict(unseen.images)), 1).data();
const right = unseen.classes.filter((kind, at) => kind === guesses[at]).length;
const [first, last] = [history.loss[0], history.loss.at(-1)].map((loss) => Number(loss).toFixed(3));
console.log(`Loss ${first} to ${last} on ${tf.getBackend()}; ${right} of 64 new pictures right`);
if (right < 60) process.exitCode = 1;

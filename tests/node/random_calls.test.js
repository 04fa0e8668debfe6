// No JavaScript can crash the process: seeded random calls of every method, with arguments that are
// often right and often not, and random words given straight to the addon.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addon } from '../../bindings/node/lib/addon.js';
import { enums, structs } from '../../bindings/node/generated/tables.js';
import { create } from '../../bindings/node/lib/main.js';
import * as support from './support.js';

let seed = Number(process.env.SEED ?? 1);

/** @template T @param {T[]} choices */
function pick(choices) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((seed / 2 ** 32) * choices.length)];
}

const NUMBERS = [0, 0, 1, 1, 1, 2, 4, 4, 8, 9, 16, 256, 0xffffffff];
const ODD = [undefined, null, NaN, -1, 2 ** 53 - 1, 1n, '', 'auto', [], {}, Symbol(), () => {}];
const MEMBER_TYPES = Object.values(structs).flatMap(Object.entries);
const CODE = `@compute @workgroup_size(1) fn c() {}
    @vertex fn v() -> @builtin(position) vec4f { return vec4f(); }
    @fragment fn f() -> @location(0) vec4f { return vec4f(); }`;

class Caller {
    /** @type {Map<string, any[]>} */
    objects = new Map();

    /** @param {any} value */
    keep(value) {
        if (value instanceof Promise)
            value.then(
                (result) => this.keep(result),
                () => {},
            );
        const type = value?.[Symbol.toStringTag];
        if (!type?.startsWith('GPU')) return;
        this.objects.set(type, [...(this.objects.get(type) ?? []).slice(-3), value]);
    }

    /** A value that suits a type of the API description. @param {string} type @returns {any} */
    value(type) {
        if (pick([...Array(40).keys()]) === 0) return pick(ODD);
        if (type.startsWith('[')) {
            return Array.from({ length: pick([0, 1, 1, 2]) }, () => this.value(type.slice(1, -1)));
        }
        if (type === 'TextureFormat') return pick(['rgba8unorm', 'rgba8unorm', 'depth24plus']);
        if (type in enums) return pick(Object.keys(enums[type]));
        if (type in structs) return this.dictionary(type);
        return pick(this.objects.get(`GPU${type}`) ?? NUMBERS);
    }

    /** Answers for whatever member is asked of it. @param {string} [struct] */
    dictionary(struct) {
        /** @param {unknown} _ @param {string | symbol} key */
        const get = (_, key) => {
            if (typeof key === 'symbol' || ['swizzle', 'entryPoint', 'constants'].includes(key))
                return;
            if (key === 'code') return CODE;
            if (key === 'resource') return this.value(pick(['Buffer', 'Texture', 'Sampler']));
            if (key === 'layout' && pick([0, 1])) return 'auto';
            const type = structs[struct ?? '']?.[key];
            return this.value(
                type ?? pick(MEMBER_TYPES.filter(([name]) => name === key))?.[1] ?? '',
            );
        };
        return new Proxy({}, { get });
    }

    argument() {
        return pick([
            () => pick(NUMBERS),
            () => pick(NUMBERS),
            () => this.dictionary(),
            () => this.dictionary(),
            () => this.anyObject(),
            () => [this.anyObject()],
            () => new Uint32Array(pick([0, 1, 64])),
            () => pick([...ODD, 'validation', 'uint16']),
        ])();
    }

    anyObject() {
        return pick(pick([...this.objects.values()]));
    }

    /** @param {any} receiver @returns {boolean} Whether the call went through. */
    call(receiver) {
        const methods = Object.keys(Object.getPrototypeOf(receiver)).filter(
            (name) => typeof receiver[name] === 'function',
        );
        const name = pick(methods);
        if (!name || (name === 'destroy' && receiver instanceof EventTarget)) return false;
        const length = receiver[name].length + pick([0, 0, 1, 3]);
        try {
            this.keep(receiver[name](...Array.from({ length }, () => this.argument())));
            return true;
        } catch (error) {
            assert.match(/** @type {Error} */ (error).name, /^(Type|Range|Operation)Error$/);
            return false;
        }
    }
}

test('random calls', async () => {
    let accepted = 0;
    for (let round = 0; round < 4; round++) {
        const device = await support.openDevice({}, ['backend=null']);
        device.onuncapturederror = () => {};
        const caller = new Caller();
        caller.keep(device.queue);
        for (let step = 0; step < 8000; step++) {
            accepted += Number(caller.call(pick([device, caller.anyObject(), caller.anyObject()])));
            if (step % 2000 === 0) await support.collect();
            if (step === 7000) device.destroy();
        }
    }
    assert(accepted > 3000, `only ${accepted} calls got past WebIDL`);
});

test('random words are refused or obeyed', async () => {
    // The modules of lib/ have an addon of their own, apart from the one in the linked package.
    const adapter = await create(['backend=null']).requestAdapter();
    const device = await adapter?.requestDevice();
    assert(device);
    device.onuncapturederror = () => {};
    const kept = support.beginKernel(device, 'words[0] = 1;', support.storageBuffer(device, 64));
    const small = [...Array(128).keys()];
    const words = [...small, ...Array(200).fill(0), ...Array(60).fill(1), -1, NaN, 2 ** 32, 1e300];
    let refused = 0;
    for (let step = 0; step < 50_000; step++) {
        const stream = Float64Array.from({ length: pick([3, 4, 5, 8, 30]) }, () => pick(words));
        stream.set([stream.length, pick(small), pick(small)]);
        try {
            addon.run(stream, pick([undefined, new Uint8Array(16)]));
        } catch {
            refused++;
        }
    }
    assert(kept && refused > 0 && refused < 50_000);
});

// WebIDL's conversions from JavaScript values. A converter takes the value and a name for it, and
// gives what the stream carries (a number for an enum, a handle for an object) or throws.

import { types } from 'node:util';
import { enums } from '../generated/tables.js';
import { unwrap } from './interfaces.js';

/** @typedef {(value: any, what: string) => any} Converter */

/** @param {unknown} value @returns {value is Record<string | symbol, any>} */
export function isObject(value) {
    return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** @param {number} given @param {number} needed @param {string} method */
export function requireArguments(given, needed, method) {
    if (given < needed) throw new TypeError(`${method} takes ${needed} or more arguments`);
}

/** @param {any} value @param {string} what @param {number} least @param {number} most */
function enforceRange(value, what, least, most) {
    const number = +value;
    const integer = Math.trunc(number) + 0;
    if (integer >= least && integer <= most) return integer;
    throw new TypeError(`${what} is ${number}, which is not between ${least} and ${most}`);
}

/** @param {any} value @param {string} what @returns {number} */
export function u32(value, what) {
    if (typeof value === 'number' && value >>> 0 === value) return value;
    return enforceRange(value, what, 0, 0xffffffff);
}

/** @param {any} value @param {string} what */
export const i32 = (value, what) => enforceRange(value, what, -0x80000000, 0x7fffffff);

/** @param {any} value @param {string} what */
export const u64 = (value, what) => enforceRange(value, what, 0, Number.MAX_SAFE_INTEGER);

/**
 * C takes the largest u32 for "absent". Its neighbour is just as far out of every range.
 * @type {Converter}
 */
export const index = (value, what) => Math.min(u32(value, what), 0xfffffffe);

/** @param {any} value */
export function clampedU16(value) {
    const number = Math.min(Math.max(+value || 0, 0), 0xffff);
    const nearest = Math.round(number);
    return nearest - number === 0.5 ? nearest & ~1 : nearest;
}

/** @param {any} value @param {string} what */
export function f64(value, what) {
    const number = +value;
    if (!Number.isFinite(number)) throw new TypeError(`${what} is ${number}, which is not finite`);
    return number;
}

/** @param {any} value @param {string} what */
export const f32 = (value, what) => f64(Math.fround(value), what);

/** @param {unknown} value */
export const bool = (value) => (value ? 1 : 0);

/** @param {unknown} value */
export const string = (value) => `${value}`;

/** @param {string} type @returns {Converter} */
export const object = (type) => (value, what) => unwrap(value, type, what);

/** @param {Converter} convert @param {unknown} empty  What stands for null. @returns {Converter} */
export function nullable(convert, empty = null) {
    return (value, what) => (value === null || value === undefined ? empty : convert(value, what));
}

/** @param {Record<string, unknown>} choices  The result for each string. @returns {Converter} */
export function oneOf(choices) {
    return (value, what) => {
        const name = `${value}`;
        if (Object.hasOwn(choices, name)) return choices[name];
        const names = Object.keys(choices);
        const hint = names.length > 20 ? 'a known value' : `one of "${names.join('", "')}"`;
        throw new TypeError(`${what} is "${name}", which is not ${hint}`);
    };
}

/** @type {Record<string, Map<number, string>>} */
const namesByValue = {};

/** The WebIDL name of an enum's value. @param {string} type @param {number} value */
export function enumName(type, value) {
    namesByValue[type] ??= new Map(Object.entries(enums[type]).map(([name, at]) => [at, name]));
    return namesByValue[type].get(value) ?? 'unknown';
}

/** @param {Converter} convert @returns {(value: any, what: string) => any[]} */
export function sequence(convert) {
    return (value, what) => {
        if (!isObject(value) || typeof value[Symbol.iterator] !== 'function') {
            throw new TypeError(`${what} is not a sequence`);
        }
        const elements = [];
        const element = `An element of ${what}`;
        for (const each of /** @type {Iterable<unknown>} */ (value)) {
            elements.push(convert(each, element));
        }
        return elements;
    };
}

/**
 * @param {Converter} convert
 * @returns {(value: any, what: string) => {key: string, value: any}[]}
 */
export function record(convert) {
    return (source, what) => {
        if (!isObject(source)) throw new TypeError(`${what} is not an object`);
        return Object.keys(source).map((key) => ({
            key,
            value: convert(source[key], `${what}["${key}"]`),
        }));
    };
}

/**
 * A converter that reads each member once, in WebIDL's order, into a record with no others.
 * @param {string} type @param {Record<string, Converter>} converters @param {string[]} required
 * @returns {Converter}
 */
export function dictionary(type, converters, required = []) {
    const members = Object.keys(converters)
        .sort((a, b) => Number(b === 'label') - Number(a === 'label') || (a < b ? -1 : 1))
        .map((name) => ({
            name,
            convert: converters[name],
            what: `${type}.${name}`,
            isRequired: required.includes(name),
        }));
    // Its own prototype keeps what a program adds to Object.prototype out of the result.
    function Result() {}
    Result.prototype = Object.create(null);
    return (value, what) => {
        const isGiven = value !== undefined && value !== null;
        if (isGiven && !isObject(value)) throw new TypeError(`${what} is not a ${type}`);
        const result = new /** @type {any} */ (Result)();
        for (const member of members) {
            const given = isGiven ? value[member.name] : undefined;
            if (given !== undefined) result[member.name] = member.convert(given, member.what);
            else if (member.isRequired) throw new TypeError(`${member.what} is required`);
        }
        return result;
    };
}

/** @typedef {ArrayBufferLike | ArrayBufferView} BufferSource */

/** @param {unknown} value @param {string} what @returns {BufferSource} */
export function bufferSource(value, what) {
    if (ArrayBuffer.isView(value) || types.isAnyArrayBuffer(value)) return value;
    throw new TypeError(`${what} is not an ArrayBuffer, a SharedArrayBuffer or a view of one`);
}

/**
 * The bytes of `count` elements of `source`, from element `first`; by default all that remain.
 * @param {BufferSource} source @param {number} [first] @param {number} [count]
 */
export function bytesOf(source, first = 0, count = undefined) {
    const isView = ArrayBuffer.isView(source);
    const elementSize = (isView && /** @type {Uint8Array} */ (source).BYTES_PER_ELEMENT) || 1;
    const length = source.byteLength / elementSize;
    const taken = count ?? length - first;
    if (taken < 0 || first + taken > length) {
        const range = `${count ?? 'The'} elements from element ${first}`;
        throw new DOMException(`${range} are not within data of ${length}`, 'OperationError');
    }
    if (taken === 0) return new Uint8Array(0);
    const start = (isView ? source.byteOffset : 0) + first * elementSize;
    return new Uint8Array(isView ? source.buffer : source, start, taken * elementSize);
}

/**
 * The (data, dataOffset, size) of writeBuffer and setImmediates.
 * @param {unknown} data @param {unknown} offset @param {unknown} size
 */
export function wordAlignedBytes(data, offset, size) {
    const source = bufferSource(data, 'data');
    const first = u64(offset, 'dataOffset');
    const bytes = bytesOf(source, first, size === undefined ? undefined : u64(size, 'size'));
    if (bytes.length % 4 === 0) return bytes;
    throw new DOMException(`${bytes.length} bytes are not a multiple of 4`, 'OperationError');
}

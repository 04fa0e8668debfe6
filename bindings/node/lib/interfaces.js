// WebIDL interfaces. An instance is an empty object with one private field, its state. Everything
// that a program sees is on the prototype, where it can be enumerated and patched.

/** @typedef {{type: string, [key: string]: any}} State  `type` names the interface. */

/** Every interface and namespace, by name. @type {Record<string, any>} */
export const globals = {};

/** @type {Map<string, object>} */
const prototypes = new Map();

// A constructor that returns another object lends its subclass's private fields to that object.
class Lender {
    /** @param {object} object */
    constructor(object) {
        return object;
    }
}

class Stateful extends Lender {
    #state;

    /** @param {object} object @param {State} state */
    constructor(object, state) {
        super(object);
        this.#state = state;
    }

    /** @param {unknown} value */
    static stateOf(value) {
        return typeof value === 'object' && value !== null && #state in value
            ? value.#state
            : undefined;
    }
}

/** The state of any of our objects, and undefined for other values. */
export const stateOf = Stateful.stateOf;

/**
 * Gives `object`, by default a new instance of the state's interface, that state.
 * @param {State} state @param {object} [object] @returns {any}
 */
export function wrap(state, object = Object.create(prototypes.get(state.type) ?? null)) {
    return new Stateful(object, state);
}

/**
 * The state of `value`, which must be a `type`.
 * @param {unknown} value @param {string} type @param {string} [what] @returns {any}
 */
export function unwrap(value, type, what = '"this"') {
    const state = stateOf(value);
    if (state === undefined || state.type !== type) throw new TypeError(`${what} is not a ${type}`);
    return state;
}

/** Makes a class look as WebIDL has it, and adds it to the globals. @param {Function} Interface */
export function expose(Interface) {
    const { name, prototype } = Interface;
    for (const key of Object.getOwnPropertyNames(prototype)) {
        if (key !== 'constructor') Object.defineProperty(prototype, key, { enumerable: true });
    }
    Object.defineProperty(prototype, Symbol.toStringTag, { value: name, configurable: true });
    prototypes.set(name, prototype);
    globals[name] = Interface;
}

/**
 * Lets console.log show attributes, which it would not find on a prototype.
 * @param {object} prototype @param {string[]} names
 */
export function showAttributes(prototype, names) {
    Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), {
        configurable: true,
        /** @this {any} */
        value() {
            if (!stateOf(this)) return this;
            const shown = Object.fromEntries(names.map((name) => [name, this[name]]));
            return Object.defineProperty(shown, Symbol.toStringTag, {
                value: this[Symbol.toStringTag],
            });
        },
    });
}

/**
 * Defines an interface that programs cannot construct.
 * @param {string} type
 * @param {object} definition
 * @param {string[]} [definition.attributes]  Read-only; each is the state's property of that name.
 * @param {object[]} [definition.members]  Objects whose methods and accessors it takes.
 * @param {Function} [definition.base]
 */
export function defineInterface(type, { attributes = [], members = [], base }) {
    const Interface = Object.defineProperty(
        class {
            constructor() {
                throw new TypeError('Illegal constructor');
            }
        },
        'name',
        { value: type },
    );
    const { prototype } = Interface;
    if (base) {
        Object.setPrototypeOf(Interface, base);
        Object.setPrototypeOf(prototype, base.prototype);
    }
    for (const name of attributes) {
        Object.defineProperty(prototype, name, {
            configurable: true,
            get() {
                return unwrap(this, type)[name];
            },
        });
    }
    for (const group of members) {
        Object.defineProperties(prototype, Object.getOwnPropertyDescriptors(group));
    }
    showAttributes(prototype, 'label' in prototype ? ['label', ...attributes] : attributes);
    expose(Interface);
    return Interface;
}

/** Defines a read-only setlike of strings, whose state is {values: Set}. @param {string} type */
export function defineSetlike(type) {
    /** @param {unknown} object @returns {Set<string>} */
    const setOf = (object) => unwrap(object, type).values;
    const members = {
        get size() {
            return setOf(this).size;
        },
        /** @param {unknown} value */
        has(value) {
            return setOf(this).has(`${value}`);
        },
        entries() {
            return setOf(this).entries();
        },
        keys() {
            return setOf(this).keys();
        },
        values() {
            return setOf(this).values();
        },
        /** @param {Function} callback @param {unknown} [thisArgument] */
        forEach(callback, thisArgument = undefined) {
            const values = setOf(this);
            if (typeof callback !== 'function') throw new TypeError('forEach needs a function');
            for (const value of values) callback.call(thisArgument, value, value, this);
        },
    };
    const { prototype } = defineInterface(type, { members: [members] });
    const hidden = { configurable: true, writable: true };
    Object.defineProperties(prototype, {
        [Symbol.iterator]: { ...hidden, value: members.values },
        [Symbol.for('nodejs.util.inspect.custom')]: {
            ...hidden,
            /** @this {object} */
            value() {
                return new Set(stateOf(this)?.values);
            },
        },
    });
}

// Joins lib/main.js and the modules it imports into generated/linked.js, and saves V8's compiled
// form beside it. Loading the modules one by one would take as long as opening a device.
//
// It knows only the forms of import and export that lib/ uses, and needs them free of cycles.

import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Script } from 'node:vm';

const IMPORT = /^import (?:(\{[^}]*\}|\* as \w+) from )?'(.+)';$/gm;
const EXPORTED_DECLARATION = /^export (const|function|class) (\w+)/gm;
const EXPORT_LIST = /^export \{([^}]*)\};$/gm;

/** @type {Map<string, string>} Each module's code, after that of its imports. */
const modules = new Map();

/** @param {URL} url @returns {string} An expression for the module's exports. */
function link(url) {
    if (url.protocol === 'node:') return `require('${url}')`;
    const name = `${basename(url.pathname, '.js')}_module`;
    if (modules.has(name)) return name;
    /** @type {string[]} */
    const exported = [];
    const body = readFileSync(url, 'utf8')
        .replace(/^\s*(\/\/.*|\/\*\*([^*]|\*(?!\/))*\*\/)$/gm, '')
        .replace(IMPORT, (_, names, path) => {
            const exports = link(new URL(path, url));
            return names ? `const ${names.replace('* as ', '')} = ${exports};` : '';
        })
        .replace(EXPORTED_DECLARATION, (_, kind, id) => (exported.push(id), `${kind} ${id}`))
        .replace(EXPORT_LIST, (_, list) => (exported.push(list), ''))
        .replaceAll('import.meta.url', 'moduleUrl');
    modules.set(name, `const ${name} = (function () {${body}return { ${exported} };\n})();\n`);
    return name;
}

const main = link(new URL('lib/main.js', import.meta.url));
const code = [...modules.values()].join('');
const source = `(function (require, moduleUrl) {\n'use strict';\n${code}return ${main};\n})`;
writeFileSync(new URL('generated/linked.js', import.meta.url), source);
writeFileSync(
    new URL('generated/linked.cache', import.meta.url),
    new Script(source).createCachedData(),
);

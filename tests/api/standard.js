// Holds our webgpu.h against the standard's webgpu.json: `node standard.js COMPILER FOLDER`.
//
// It writes a C program from the JSON alone, sharing no code with the generator. The program
// declares each struct and function again, and checks names, values, layouts, types and defaults.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SKIPPED = 77;
const [compiler, folder = ''] = process.argv.slice(2);
const path = join(folder, 'corpus', 'webgpu.json');
if (!existsSync(path)) {
    console.log('Skipped: set ALBA_SHARED to a folder that has corpus/webgpu.json');
    process.exit(SKIPPED);
}
/** @typedef {Record<string, any>} Json */
/** @type {Record<string, Json[]>} */
const standard = JSON.parse(readFileSync(path, 'utf8'));

/** @param {string} name */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
/** @param {string} name */
const pascal = (name) => camel(`_${name}`);
/** @param {string} condition */
const holds = (condition) => `_Static_assert(${condition}, "");`;
/** @param {string} value @param {string} type */
const hasType = (value, type) => holds(`_Generic(${value}, ${type}: 1, default: 0)`);

/** @param {string} type */
function baseType(type) {
    const [kind, name] = type.split('.');
    if (name) return `WGPU${pascal(name)}${kind === 'callback' ? 'CallbackInfo' : ''}`;
    if (type.includes('string')) return 'WGPUStringView';
    if (type.includes('float')) return type.includes('32') ? 'float' : 'double';
    if (type.startsWith('c_void')) return 'void';
    return { bool: 'WGPUBool', usize: 'size_t' }[type] ?? `${type}_t`;
}

/** The C type and name of a member or parameter; an array has two. @param {Json} field */
function slots({ name = '', type, pointer }) {
    const element = /^array<(.*)>$/.exec(type)?.[1];
    const star = pointer ? { immutable: ' const *', mutable: ' *' }[String(pointer)] : '';
    const own = { type: baseType(element ?? type) + star, name: camel(name) };
    const count = `${own.name.replace(/ies$/, 'y').replace(/s$/, '')}Count`;
    return element ? [{ type: 'size_t', name: count }, own] : [own];
}

/** @param {Json} item */
function checkEnum({ name, entries }) {
    const type = `WGPU${pascal(name)}`;
    return [
        holds(`sizeof(${type}) == 4`),
        ...entries.map((/** @type {Json | null} */ entry, /** @type {number} */ at) =>
            entry ? holds(`${type}_${pascal(entry.name)} == ${entry.value ?? at}`) : '',
        ),
    ];
}

/** @param {Json} item */
function checkFlags({ name, entries }) {
    /** @param {string} entry */
    const flag = (entry) => `WGPU${pascal(name)}_${pascal(entry)}`;
    return entries.flatMap((/** @type {Json} */ entry, /** @type {number} */ at) => {
        const value = entry.value_combination?.map(flag).join('|') ?? (1 << at) >> 1;
        return [hasType(flag(entry.name), 'uint64_t'), `CHECK(${flag(entry.name)} == (${value}));`];
    });
}

/** @param {Json} item */
function checkConstant({ name, value }) {
    const macro = `WGPU_${name.toUpperCase()}`;
    if (value === 'nan') return [`CHECK(isnan(${macro}));`];
    return [holds(`${macro} == ${value.toUpperCase().replace('USIZE', 'SIZE')}`)];
}

/** What INIT must put in a member. @param {Json} member */
function checkDefault({ name, type, pointer, default: given }) {
    const member = `ours.${camel(name)}`;
    const [kind, typeName] = type.split('.');
    if (pointer || kind === 'object') return `CHECK(!${member});`;
    if (type.includes('string')) return `CHECK(!${member}.data && ${member}.length == SIZE_MAX);`;
    if (given === 'zero') return `CHECK(ENUM_AFTER_CHAIN(${member}) == 0);`;
    if (kind === 'struct' || kind === 'callback') return '';
    let value = given ?? 0;
    if (kind === 'enum' || kind === 'bitflag') {
        const entries = standard.enums.find((item) => item.name === typeName)?.entries ?? [];
        const entry =
            given ?? entries.find((/** @type {Json} */ e) => e?.name === 'undefined')?.name;
        value = entry ? `${baseType(type)}_${pascal(entry)}` : 0;
    } else if (String(given).startsWith('constant.')) {
        value = `WGPU_${given.split('.')[1].toUpperCase()}`;
    }
    return type === 'nullable_float32'
        ? `CHECK(isnan(${member}));`
        : `CHECK(${member} == ${value});`;
}

/** @param {Json} item */
function checkStruct({ name, type: kind, members = [], free_members: isOwning }) {
    const type = `WGPU${pascal(name)}`;
    const head = { standalone: [], extension: [{ type: 'WGPUChainedStruct', name: 'chain' }] }[
        String(kind)
    ] ?? [{ type: 'WGPUChainedStruct *', name: 'nextInChain' }];
    const all = [...head, ...members.flatMap(slots)];
    return [
        `{ struct Theirs { ${all.map((slot) => `${slot.type} ${slot.name};`).join(' ')} };`,
        `${type} ours = WGPU_${name.toUpperCase()}_INIT;`,
        holds('sizeof ours == sizeof(struct Theirs)'),
        ...all.flatMap((slot) => [
            holds(`offsetof(${type}, ${slot.name}) == offsetof(struct Theirs, ${slot.name})`),
            hasType(`ours.${slot.name}`, slot.type),
        ]),
        kind === 'extension' ? `CHECK(ours.chain.sType == WGPUSType_${pascal(name)});` : '',
        ...members.map(checkDefault),
        '}',
        ...(isOwning ? checkFunction({ name: 'free_members' }, name) : []),
    ];
}

/** @param {Json[]} parameters */
const typesOf = (parameters) => parameters.flatMap(slots).map(({ type }) => type);

/** @param {Json} item @param {string} [owner] */
function checkFunction({ name, args = [], returns, callback }, owner) {
    const whole = pascal(owner ? `${owner}_${name}` : name);
    const self = owner ? [{ type: `object.${owner}` }] : [];
    const parameters = typesOf([...self, ...args, ...(callback ? [{ type: callback }] : [])]);
    const result = callback ? 'WGPUFuture' : returns ? slots(returns)[0].type : 'void';
    const pointer = `${result} (*)(${parameters.join(', ')})`;
    return [hasType(`wgpu${whole}`, pointer), hasType(`(WGPUProc${whole})0`, pointer)];
}

/** @param {Json} item */
function checkObject({ name, methods }) {
    const all = [...methods, { name: 'add_ref' }, { name: 'release' }];
    return all.flatMap((method) => checkFunction(method, name));
}

/** @param {Json} item */
function checkCallback({ name, style, args }) {
    const members = [
        ...(style === 'callback_mode' ? [{ name: 'mode', type: 'enum.callback_mode' }] : []),
        { name: 'callback', type: `object.${name}_callback` },
        ...['userdata1', 'userdata2'].map((n) => ({ name: n, type: 'c_void', pointer: 'mutable' })),
    ];
    const pointer = `void (*)(${typesOf(args).join(', ')}, void *, void *)`;
    return [
        hasType(`(WGPU${pascal(name)}Callback)0`, pointer),
        ...checkStruct({ name: `${name}_callback_info`, members }),
    ];
}

const checks = [
    ...standard.constants.flatMap(checkConstant),
    ...standard.enums.flatMap(checkEnum),
    ...standard.bitflags.flatMap(checkFlags),
    ...standard.structs.flatMap(checkStruct),
    ...standard.callbacks.flatMap(checkCallback),
    ...standard.functions.flatMap((item) => checkFunction(item)),
    ...standard.objects.flatMap(checkObject),
].filter(Boolean);
const source = `#include <stdbool.h>
#include <stdio.h>
#include <webgpu/webgpu.h>
#define CHECK(condition) if (!(condition)) failed = puts(#condition) + 1
#define ENUM_AFTER_CHAIN(layout) *(uint32_t *)((char *)&layout + sizeof(void *))
int main(void) {
int failed = 0;
${checks.join('\n')}
return failed != 0;
}`;

const scratch = mkdtempSync(join(tmpdir(), 'alba-api-'));
try {
    const include = fileURLToPath(new URL('../../include', import.meta.url));
    const program = join(scratch, 'check');
    const options = ['-std=c11', '-pedantic-errors', '-I', include, '-o', program, '-xc', '-'];
    execFileSync(compiler, options, { input: source });
    execFileSync(program, { stdio: 'inherit' });
    console.log(`${checks.length} checks hold`);
} finally {
    rmSync(scratch, { recursive: true });
}

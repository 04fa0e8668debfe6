// Fills the templates from the API description. With --check it writes nothing, and fails if a
// committed file is out of date.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { headerSections } from './c_header.js';
import { listSections } from './c_lists.js';
import { readDescription } from './parse.js';

const standard = readDescription('webgpu.api');
const extensions = readDescription('extensions.api');
const whole = [...standard, ...extensions];

const outputs = {
    'include/webgpu/webgpu.h': headerSections(standard, whole),
    'include/alba/extensions.h': headerSections(extensions, whole),
    'src/gpu/generated/lists.h': listSections(whole),
};

for (const [path, sections] of Object.entries(outputs)) {
    const template = new URL(`templates/${path.split('/').at(-1)}.in`, import.meta.url);
    const text = readFileSync(template, 'utf8').replace(/@(\w+)@/g, (_, name) => sections[name]);
    const file = new URL(`../${path}`, import.meta.url);
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
    if (process.argv.includes('--check')) {
        console.error(`${path} is out of date: run node api/generate.js`);
        process.exitCode = 1;
    } else {
        writeFileSync(file, text);
    }
}

// Shaders that grow in one way, to show that time and memory grow in proportion.

/** @param {number} count @param {(index: string, previous: string) => string} line */
function lines(count, line) {
    /** Names of one length keep the size proportional. @param {number} i */
    const name = (i) => String(i).padStart(6, '0');
    return Array.from({ length: count }, (_, i) => line(name(i + 1), name(i))).join('\n');
}

/** @param {string} declarations @param {string} body */
const shader = (declarations, body) => `
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
${declarations}
@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) thread: u32) {
${body}
}`;

/** Each takes the scale, 1 or 10. @type {Record<string, (scale: number) => string>} */
export const families = {
    functions: (scale) =>
        shader(
            lines(
                500 * scale,
                (i) => `fn f${i}(x: u32) -> u32 { if x > 1${i} { return out[x]; } return x * 3; }`,
            ),
            lines(500 * scale, (i) => `out[thread] += f${i}(thread);`),
        ),

    statements: (scale) =>
        shader(
            '',
            'var v000000 = thread;\n' +
                lines(
                    500 * scale,
                    (i, before) =>
                        `var v${i} = v${before} + 1; if out[v${i}] > 1${i} { v${i} *= 2; }`,
                ) +
                '\nworkgroupBarrier();',
        ),

    declarations: (scale) =>
        shader(
            'const c000000 = 1u;\n' +
                lines(
                    500 * scale,
                    (i, before) =>
                        `const c${i} = c${before} + 1; struct S${i} { a: u32, b: vec2f } var<private> p${i}: S${i};`,
                ),
            lines(500 * scale, (i) => `p${i}.a = c${i}; out[thread] += p${i}.a;`),
        ),

    // WGSL allows 255 parameters.
    'pointer parameters': (scale) => {
        const count = 25 * scale;
        const parameters = lines(count, (i) => `p${i}: ptr<function, u32>,`);
        const body = lines(count, (i, before) => `*p${i} += *p${before};`);
        return shader(
            lines(
                20,
                (i) =>
                    `fn f${i}(p000000: ptr<function, u32>, ${parameters}) { ${body} workgroupBarrier(); }`,
            ),
            `var v000000 = thread; ${lines(count, (i) => `var v${i} = 1u;`)}
             ${lines(20, (i) => `f${i}(&v000000, ${lines(count, (j) => `&v${j},`)});`)}
             ${lines(count, (i) => `out[thread] += v${i};`)}`,
        );
    },
};

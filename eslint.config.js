import js from '@eslint/js';
import globals from 'globals';

const webgpu = ['BufferUsage', 'ColorWrite', 'MapMode', 'ShaderStage', 'TextureUsage'];

export default [
    { ignores: ['build*/', '.deps/', 'bindings/node/generated/'] },
    js.configs.recommended,
    {
        languageOptions: { globals: globals.nodeBuiltin },
        rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
    },
    {
        ignores: ['bindings/**'],
        languageOptions: {
            globals: Object.fromEntries(webgpu.map((name) => [`GPU${name}`, 'readonly'])),
        },
    },
];

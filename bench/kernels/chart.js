// Draws the README's chart: node bench/kernels/chart.js FIGURES.json > docs/speed.svg
import { readFileSync } from 'node:fs';

/** @type {{ name: string, time: Record<string, number> }[]} */
const results = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const bars = results
    .filter(({ name }) => !/ 512$|-2d-/.test(name))
    .map(({ name, time }) => ({
        name: name.replace(/ \d+$/, ''),
        ratio: time['dawn-unchecked'] / time.alba,
    }))
    .sort((a, b) => b.ratio - a.ratio);

const [WIDTH, LEFT, TOP, ROW] = [720, 190, 64, 22];
const scale = (WIDTH - LEFT - 60) / bars[0].ratio;
const bottom = TOP + ROW * bars.length;
const parity = (LEFT + scale).toFixed(1);

const rows = bars.map(({ name, ratio }, i) => {
    const [y, width] = [TOP + ROW * i, Math.round(ratio * scale)];
    const label = name.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
    return `<text x="${LEFT - 10}" y="${y + 15}" text-anchor="end">${label}</text>
<rect x="${LEFT}" y="${y + 3}" width="${width}" height="${ROW - 6}" fill="#d9782d"/>
<text x="${LEFT + Math.max(width, Math.ceil(scale)) + 6}" y="${y + 15}">${ratio.toFixed(2)}×</text>`;
});

console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 30}" font-family="sans-serif" font-size="13" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="26" font-size="16" font-weight="bold">Alba with every check on, against Dawn with them off</text>
<text x="16" y="46" fill="#555">How many times as fast the same WGSL runs. Matrices are 4096 × 4096.</text>
${rows.join('\n')}
<path d="M${parity} ${TOP} V${bottom + 6}" stroke="#222" stroke-dasharray="3 3"/>
<text x="${parity}" y="${bottom + 21}" text-anchor="middle" fill="#555">Dawn</text>
</svg>`);

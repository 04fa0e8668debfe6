// Renders a lit, textured and shadowed scene with three.js, and saves it as three.png.

import './browser.js';
import { writeFileSync } from 'node:fs';
import { OffscreenCanvas } from 'alba-webgpu';
import { PNG } from 'pngjs';
import * as THREE from 'three/webgpu';

const [width, height] = [640, 400];

function checkedFloor() {
    const shades = [235, 150, 150, 235].flatMap((shade) => [shade, shade, shade, 255]);
    const map = new THREE.DataTexture(Uint8Array.from(shades), 2, 2);
    map.wrapS = map.wrapT = THREE.RepeatWrapping;
    map.repeat.set(10, 10);
    map.needsUpdate = true;
    const material = new THREE.MeshStandardMaterial({ map });
    const floor = new THREE.Mesh(new THREE.PlaneGeometry(20, 20).rotateX(-Math.PI / 2), material);
    floor.receiveShadow = true;
    return floor;
}

const knot = new THREE.Mesh(
    new THREE.TorusKnotGeometry(0.8, 0.27, 160, 24),
    new THREE.MeshStandardMaterial({ color: 0xe8590c, roughness: 0.3 }),
);
knot.position.y = 1.6;
knot.castShadow = true;

const sun = new THREE.DirectionalLight(0xffffff, 2.2);
sun.position.set(3, 6, 4);
sun.castShadow = true;

const scene = new THREE.Scene().add(
    checkedFloor(),
    knot,
    sun,
    new THREE.AmbientLight(0xffffff, 0.5),
);
scene.background = new THREE.Color(0x1c2d4a);
const camera = new THREE.PerspectiveCamera(45, width / height, 0.1, 50);
camera.position.set(0, 3, 6);
camera.lookAt(0, 1.2, 0);

const canvas = new OffscreenCanvas(width, height);
const renderer = new THREE.WebGPURenderer({ canvas: /** @type {any} */ (canvas), antialias: true });
renderer.shadowMap.enabled = true;
await renderer.init();
renderer.render(scene, camera);

const { data } = await canvas.readPixels();
renderer.dispose();
writeFileSync('three.png', PNG.sync.write(Object.assign(new PNG({ width, height }), { data })));
const orange = data.filter((red, at) => at % 4 === 0 && red > data[at + 2] + 60).length;
console.log(`Saved three.png; the knot covers ${orange} pixels`);
if (orange === 0) process.exitCode = 1;

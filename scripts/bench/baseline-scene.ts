import {
  DirectionalLight,
  Fog,
  HemisphereLight,
  IcosahedronGeometry,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from 'three';
import { between, createRng } from '../../src/shared/runtime/random';

// three.js as it is usually written. Frame rates differ by machine; their ratio to this scene's is stable.
const BODIES = 600;
const GROUND_SEGMENTS = 48;

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

const scene = new Scene();
scene.fog = new Fog(0xf0b070, 40, 160);
const sun = new DirectionalLight(0xffe0b0, 2);
sun.position.set(30, 50, 20);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
Object.assign(sun.shadow.camera, { left: -60, right: 60, top: 60, bottom: -60 });

const ground = new Mesh(
  new PlaneGeometry(200, 200, GROUND_SEGMENTS, GROUND_SEGMENTS).rotateX(-Math.PI / 2),
  new MeshStandardMaterial({ color: 0xd9a066, flatShading: true }),
);
ground.receiveShadow = true;

const rng = createRng(1);
const geometry = new IcosahedronGeometry(0.8);
const material = new MeshStandardMaterial({ color: 0x66aa44, flatShading: true });
const bodies = Array.from({ length: BODIES }, () => {
  const body = new Mesh(geometry, material);
  body.position.set(between(rng, -50, 50), 1, between(rng, -50, 50));
  body.castShadow = true;
  return body;
});
scene.add(new HemisphereLight(0xffffff, 0x885533), sun, ground, ...bodies);

const camera = new PerspectiveCamera(55, innerWidth / innerHeight, 0.5, 300);
camera.position.set(0, 30, 45);
camera.lookAt(0, 0, 0);

renderer.setAnimationLoop((timeMs) => {
  for (const body of bodies) body.rotation.y = timeMs / 1000;
  renderer.render(scene, camera);
});

import type { Browser, Page } from '@playwright/test';
import { inlineScript } from '../build/document';
import { PHONE, probeScript, recordFrames } from './frames';

/** One flat triangle over the whole canvas: the least that any WebGL game can cost. */
const FLOOR_SCENE = `
  const gl = document.querySelector('canvas').getContext('webgl2', { alpha: false, antialias: false, depth: false });
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, 'void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1., 0, 1); }'],
    [gl.FRAGMENT_SHADER, 'out lowp vec4 colour; void main() { colour = vec4(.9, .6, .4, 1); }'],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, '#version 300 es\\n' + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const draw = () => {
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    requestAnimationFrame(draw);
  };
  draw();`;

/** The CPU time of all the browser's processes while `during` runs, which a phone feels as heat and battery. */
export async function costOf(browser: Browser, page: Page, during: () => Promise<unknown>) {
  const session = await browser.newBrowserCDPSession();
  const cpuMsByProcess = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
  };
  let cpuMs = 0;
  let wallMs = 0;
  const { starts } = await recordFrames(page, async () => {
    const before = await cpuMsByProcess();
    const began = performance.now();
    await during();
    wallMs = performance.now() - began;
    // By process, since one that ends meanwhile takes its time with it.
    for (const [id, ms] of await cpuMsByProcess()) cpuMs += ms - (before.get(id) ?? 0);
  });
  await session.detach();
  return { frameCpuMs: cpuMs / starts.length, cores: cpuMs / wallMs, fps: (1000 * starts.length) / wallMs };
}

export async function floorCpuMs(browser: Browser, seconds: number): Promise<number> {
  const page = await browser.newPage({ viewport: PHONE });
  const canvas = `<canvas width="${PHONE.width}" height="${PHONE.height}" style="display:block"></canvas>`;
  await page.setContent(
    `<body style="margin:0">${canvas}${inlineScript(await probeScript())}${inlineScript(FLOOR_SCENE)}`,
  );
  await page.waitForTimeout(1500);
  const { frameCpuMs } = await costOf(browser, page, () => page.waitForTimeout(seconds * 1000));
  await page.close();
  return frameCpuMs;
}

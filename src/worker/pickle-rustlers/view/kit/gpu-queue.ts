/** A GPU that keeps up is at most this many pictures behind. */
const MOST_WAITING = 4;

/**
 * Counts the pictures that the GPU has yet to draw. Firefox gives a worker its frames however far behind the GPU is,
 * so on a slow one they would pile up for minutes, while the time between frames looked perfect.
 */
export class GpuQueue {
  private readonly fences: WebGLSync[] = [];

  constructor(private readonly gl: WebGL2RenderingContext) {}

  get full(): boolean {
    const { gl, fences } = this;
    // A lost context answers null, which counts as done.
    while (fences[0] && gl.getSyncParameter(fences[0], gl.SYNC_STATUS) !== gl.UNSIGNALED) {
      gl.deleteSync(fences.shift() ?? null);
    }
    return fences.length >= MOST_WAITING;
  }

  endPicture(): void {
    const fence = this.full ? null : this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.fences.push(fence);
  }
}

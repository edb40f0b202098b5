import { clamp, lerp } from '../../src/shared/runtime/math';
import { between, createRng } from '../../src/shared/runtime/random';
import { runEngine } from '../../src/worker/runtime/run-engine';
import { channels, type Firefly } from './shared';

const TUNING = { jarSpeed: 0.012, fallSpeed: 0.015, reach: 0.12 };
const newState = (seed: number, caught: number) => ({ rng: createRng(seed), caught, jar: 0.5, x: 0.5, y: 0 });

runEngine<Firefly>({
  channels,
  context: '2d',
  pixelRatios: [1, 1.5, 2],
  createGame(link) {
    let state: ReturnType<typeof newState> | undefined;
    const enter = (next: typeof state) => {
      state = next;
      link.show(next ? 'play' : 'title');
    };
    return {
      commands: { toTitle: () => enter(undefined), start: (seed, caught) => enter(newState(seed, caught)) },
      ticksPerSecond: 60,
      tick({ held, stickX }) {
        if (!state) return;
        state.jar = clamp(state.jar + (Number(held.right) - Number(held.left) + stickX) * TUNING.jarSpeed, 0, 1);
        state.y += TUNING.fallSpeed;
        if (state.y > 1 && Math.abs(state.x - state.jar) < TUNING.reach) {
          link.cue('catch');
          link.save({ caught: ++state.caught });
        }
        if (state.y > 1) Object.assign(state, { x: between(state.rng, 0.1, 0.9), y: 0 });
        link.hud.caught = state.caught;
        link.hud.jar = Math.round(state.jar * 100);
      },
      createPainter(canvas) {
        const pen = canvas.getContext('2d');
        return {
          resize: ({ width, height }) => pen?.setTransform(width, 0, 0, height * 0.8, 0, 0),
          draw({ alpha }) {
            pen?.clearRect(0, 0, 1, 2);
            if (!state || !pen) return;
            pen.fillStyle = '#ffe066';
            pen.fillRect(state.x - 0.01, lerp(state.y - TUNING.fallSpeed, state.y, alpha), 0.02, 0.02);
            pen.fillRect(state.jar - TUNING.reach, 1, TUNING.reach * 2, 0.03);
          },
        };
      },
    };
  },
});

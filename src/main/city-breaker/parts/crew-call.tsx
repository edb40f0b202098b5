import { type Action, CALLOUTS, type Callout } from '../../../shared/city-breaker/protocol';
import { KeyCap } from '../../runtime/ui/key-cap';
import { arcade, hud } from '../arcade';
import { currentQuestion } from './question';

type Call = [tone: 'red' | 'amber' | 'green' | 'cyan', text: string, ...actions: Action[]];

const CALLS: Record<Callout, Call> = {
  none: ['cyan', 'No answer from the formation.'],
  pullUp: ['red', 'Terrain! Pull up', 'climb'],
  fire: ['red', 'Engine fire! Extinguisher', 'extinguish'],
  steerBomb: ['green', 'Steer the bombs onto the target', 'left', 'right', 'climb', 'dive'],
  release: ['green', 'On target. Release!', 'fire'],
  missile: ['red', 'Missile! Turn to BEAM, or chaff', 'chaff'],
  wave: ['red', 'Bombs from above! Turn away', 'left', 'right'],
  hydraulics: ['red', 'Hydraulics out, doors stuck. Backup', 'hydraulics'],
  doors: ['amber', 'Bomb run. Open the doors', 'doors'],
  leak: ['red', 'Fuel leak. Isolate it', 'isolate'],
  atoll: ['amber', 'Fighter in range. Atoll', 'atoll'],
  turret: ['red', 'Fighter behind us. Hold the turret', 'turret'],
  mark: ['amber', 'Pathfinder ready. Mark the target', 'mark'],
  nudgeLeft: ['amber', 'Left, left. Sight onto the target', 'left'],
  nudgeRight: ['amber', 'Right. Sight onto the target', 'right'],
  lineUp: ['amber', 'Steady, steady. Wings level'],
  low: ['amber', 'Low: under 250 m', 'climb'],
  locked: ['amber', 'Radar locking on. Chaff delays it', 'chaff'],
  coned: ['amber', 'Searchlights have us. Turn hard', 'left', 'right'],
  hung: ['amber', 'Hung bomb. Open country below: doors, then release', 'doors', 'fire'],
  closeDoors: ['cyan', 'Close the doors for speed', 'doors'],
  fuel: ['red', 'Fuel low. Throttle back and head home', 'slower'],
  signal: ['green', 'The pathfinder is close. Fire a flare', 'mark'],
  fetch: ['amber', 'Pathfinder lost. Fly to the green arrow, or bomb unmarked'],
  breakLeft: ['red', 'Barrage ahead! Break left', 'left'],
  breakRight: ['red', 'Barrage ahead! Break right', 'right'],
  barrage: ['amber', 'Hold this line until the barrage is behind us'],
  strafe: ['green', 'Scout in the sight. Hold the nose guns', 'fire'],
  chase: ['amber', 'A scout is running to report us. Catch it', 'faster'],
  goUnder: ['amber', 'We cannot make out the target. Dive under 1300 m', 'dive'],
  holdMarker: ['amber', 'Decoy fires ahead. Hold the marker until we are close'],
  closeUp: ['amber', 'Close up for the run', 'tight'],
  openOut: ['cyan', 'Open out. Tight, we are easier to hit', 'normal'],
  camera: ['amber', 'Wings level for the photograph'],
  waitForStraggler: ['red', 'A bomber is falling behind. Throttle back to cover it', 'slower'],
  covering: ['green', 'Stay slow while they restart the engine'],
  holdBomb: ['amber', 'Hung bomb. Streets below: do not release yet'],
  fighters: ['amber', 'Fighters closing. Tight, our guns cover each other', 'tight'],
  overshot: ['amber', 'We overshot. Fly on, for room to turn'],
  turnLeft: ['cyan', 'Turn left, to the blue arrow', 'left'],
  turnRight: ['cyan', 'Turn right, to the blue arrow', 'right'],
  inbound: ['cyan', 'Follow the arrow. Hurry time', 'time'],
  home: ['cyan', 'Follow the arrow home, or hand over', 'handOver'],
};

/** What the touch controls call each action. */
// biome-ignore format: a short table
export const TOUCH_NAMES: Partial<Record<Action, string>> = {
  fire: 'FIRE', atoll: 'ALT', chaff: 'CHAFF', doors: 'DOORS', mode: 'MODE', mark: 'MARK', turret: 'GUN', fix: 'FIX',
  formation: 'FORM', tight: 'FORM', normal: 'FORM', extinguish: 'FIX', hydraulics: 'FIX', isolate: 'FIX', time: '×1', handOver: 'AI', map: 'MAP', legend: '?',
  slower: 'SLOW', faster: 'FAST',
};
const ON_THE_STICK: Action[] = ['left', 'right', 'climb', 'dive'];

export function Control({ action }: { action: Action }) {
  const device = arcade.controls.device.value;
  if (device === 'touch') return TOUCH_NAMES[action] ? <kbd>{TOUCH_NAMES[action]}</kbd> : null;
  return device === 'pad' && ON_THE_STICK.includes(action) ? null : <KeyCap action={action} />;
}

export function currentCall(): Call {
  if (!hud.auto.value) return CALLS[CALLOUTS[hud.callout.value] ?? 'none'];
  const question = currentQuestion();
  if (question) return ['amber', `${question.trouble} ${question.order}`, 'fix'];
  return ['cyan', 'The AI is flying. Take over', 'handOver'];
}

/** The one thing that matters now, with its key. */
export function CrewCall() {
  const [tone, text, ...actions] = currentCall();
  if (hud.sent.value === 0) return null;
  return (
    <p class={`call ${tone}`} role="status" data-callout={CALLOUTS[hud.callout.value]}>
      {text}
      {actions.map((action) => (
        <Control key={action} action={action} />
      ))}
      <i class="progress" style={{ width: `${hud.progress.value}%` }} />
    </p>
  );
}

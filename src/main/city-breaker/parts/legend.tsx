import type { Action } from '../../../shared/city-breaker/protocol';
import type { Closable } from '../../runtime/screens/opener';
import { Dialog, Primary } from '../../runtime/ui/screen';
import { Control } from './crew-call';
import { Panel } from './panel';

const ENTRIES: [text: string, ...actions: Action[]][] = [
  ['Steer round barrages. Bank spoils your aim, and the photograph after it.', 'left', 'right'],
  ['Climb and dive. Low is accurate and hidden, but hills reach 600 m.', 'climb', 'dive'],
  ['Throttle. Speed costs fuel, and a straggler cannot match it.', 'faster', 'slower'],
  ['Bomb doors. Open, they slow you down and silence the nose guns.', 'doors'],
  ['Release. Four bombs in five land inside the sight. With the doors shut: nose guns.', 'fire'],
  ['Train forgives bad timing. Salvo hits hardest but hangs more often. Single drops one each.', 'mode'],
  ['Marker flare. The others aim better, and so does the flak. From close by it shows up a decoy.', 'mark'],
  ['Chaff may break a lock. Flying square across the site’s beam always does.', 'chaff'],
  ['An escort fires an Atoll at the nearest fighter.', 'atoll'],
  ['Hold for the tail turret. It jams when hot.', 'turret'],
  [
    'Put out a fire (costs an engine), switch to backup hydraulics, isolate a leak.',
    'extinguish',
    'hydraulics',
    'isolate',
  ],
  ['Tight bombs and shoots better. Loose is harder to hit.', 'formation'],
  ['Time, map, and handing over to the AI.', 'time', 'map', 'handOver'],
];

export function Legend({ onClose }: Closable) {
  return (
    <Dialog title="Legend" class="legend" pauses onBack={onClose}>
      <Panel label="Controls and marks" class="scroll">
        <p class="note">
          White is you. Amber brackets: the target. Blue arrow: your course. Red ring: a barrage about to open. Red arc:
          a missile site locking on. Red crosses: ground too high to clear.
        </p>
        {ENTRIES.map(([text, ...actions]) => (
          <p key={text} class="entry">
            <span>
              {actions.map((action) => (
                <Control key={action} action={action} />
              ))}
            </span>
            {text}
          </p>
        ))}
      </Panel>
      <Primary onClick={onClose}>Back</Primary>
    </Dialog>
  );
}

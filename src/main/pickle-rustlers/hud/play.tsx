import type { DayBill } from '../../../shared/pickle-rustlers/views';
import { Screen } from '../../runtime/ui/screen';
import { ActionButton, Stick } from '../../runtime/ui/touch';
import { arcade } from '../arcade';
import { Icon } from '../art/icons';
import { RaceBadge } from '../rides/race-badge';
import { Bounty, KingBar, Quota, Shells, SunClock, Tears, Timer } from './badges';
import { Coach, Notices } from './notices';

function TouchControls() {
  if (arcade.controls.device.value !== 'touch') return null;
  return (
    <>
      <Stick />
      <ActionButton action="lasso" class="brass">
        <Icon name="lasso" />
        LASSO
      </ActionButton>
      <ActionButton action="shoot" class="brass">
        <Icon name="gun" />
        SHOOT
      </ActionButton>
    </>
  );
}

/** Reads no number itself, so that a change redraws only the one badge that shows it. */
export function Hud({ day }: { day: DayBill }) {
  return (
    <>
      <Notices day={day} />
      <div class="hud">
        <div class="corner">
          <Quota quota={day.quota} />
          <Tears />
          <Timer name="tank" label="Tank" />
        </div>
        <SunClock day={day.number} />
        <div class="corner right">
          <div class="row">
            <Bounty />
            <ActionButton action="pause" label="Pause" class="brass">
              <Icon name="pause" />
            </ActionButton>
          </div>
          <RaceBadge />
          <Shells />
          <Timer name="sauce" label="Hot Sauce" />
        </div>
        {day.kingLayers > 0 && <KingBar layers={day.kingLayers} />}
      </div>
    </>
  );
}

export function Play({ day }: { day: DayBill }) {
  return (
    <Screen kind="play" class="play">
      <Hud day={day} />
      <Coach />
      <TouchControls />
    </Screen>
  );
}

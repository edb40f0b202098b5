import type { SoloView } from '../../../shared/pickle-rustlers/views';
import { Screen } from '../../runtime/ui/screen';
import { ActionButton, Stick } from '../../runtime/ui/touch';
import { arcade } from '../arcade';
import { Icon } from '../art/icons';
import { RaceBadge } from '../rides/race-badge';
import { Bounty, KingBar, NextMedal, Quota, Shells, Tears, Timer, Timetable } from './badges';
import { Coach } from './coach';
import { CryEdges, type DayOnShow, Notices } from './notices';
import { Streak } from './streak';
import { SunDial } from './sun-dial';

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
export function Hud(shown: DayOnShow) {
  const { day, pace = 'rodeo', evening } = shown;
  return (
    <>
      <CryEdges />
      <div class="hud">
        <div class="corner">
          {evening ? <NextMedal day={day.number} pace={pace} /> : <Quota quota={day.quota} />}
          <Streak />
        </div>
        <SunDial day={day.number} />
        <div class="corner right">
          <div class="row">
            <ActionButton action="pause" label="Pause" class="brass">
              <Icon name="pause" />
            </ActionButton>
            <Bounty />
          </div>
          <RaceBadge />
          <div class="row">
            <Tears />
            <Shells />
          </div>
        </div>
        <div class="middle">
          {day.kingLayers > 0 && <KingBar layers={day.kingLayers} />}
          <div class="row timers">
            <Timetable />
            <Timer name="tank" label="Tank" />
            <Timer name="sauce" label="Hot Sauce" />
          </div>
          <Notices {...shown} />
        </div>
      </div>
    </>
  );
}

/** Any control skips it, and so does a tap anywhere. */
function Opening() {
  const touch = arcade.controls.device.value === 'touch';
  return (
    <button type="button" class="opening" tabIndex={-1} onClick={() => arcade.controls.tap('slower')}>
      <span class="badge">
        <b>The Giant Pickle Jar has tipped over!</b>
        <small>{touch ? 'Tap to skip' : 'Ride to skip'}</small>
      </span>
    </button>
  );
}

export function Play({ day, run, evening }: Extract<SoloView, { screen: 'play' }>) {
  return (
    <Screen kind="play" class="play">
      {arcade.hud.opening.value ? <Opening /> : <Hud day={day} valley={run.valley} pace={run.pace} evening={evening} />}
      <Coach />
      <TouchControls />
    </Screen>
  );
}

import { keysOf, nameOf } from '../../../shared/city-breaker/places';
import { HEIGHTS } from '../../../shared/city-breaker/plan';
import type { Action } from '../../../shared/city-breaker/protocol';
import type { RaidView } from '../../../shared/city-breaker/raid-view';
import { minutes } from '../../../shared/runtime/minutes';
import { KeyCap } from '../../runtime/ui/key-cap';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { arcade, commands, hud } from '../arcade';
import { MapWindow } from '../parts/map-window';
import { Figure, Heading, Panel } from '../parts/panel';
import { currentQuestion } from '../parts/question';
import { StatusBar } from '../parts/status-bar';

const ORDERS: Action[] = ['climb', 'dive', 'divert', 'abort', 'fix', 'handOver'];

function Order({ action, children, disabled }: { action: Action; children: string; disabled?: boolean }) {
  return (
    <Button data-order={action} disabled={disabled} onClick={() => arcade.controls.tap(action)}>
      {children} <KeyCap action={action} />
    </Button>
  );
}

/** Over the end of the radio log, so that no other order moves when it comes or goes. */
function CrewsAsk() {
  const question = currentQuestion();
  if (!question) return null;
  return (
    <div class="question" role="status">
      <p>
        {question.trouble} <span>{question.price}</span>
      </p>
      <Order action="fix">{question.order}</Order>
    </div>
  );
}

export function Bunker({ day, toll, target, alternate, mission, radio }: RaidView) {
  const homeward = hud.homeward.value === 1;
  const height = keysOf(HEIGHTS)[hud.ordered.value] ?? 'med';
  return (
    <Screen kind="play" class="desk bunker" actions={ORDERS}>
      <StatusBar day={day} toll={toll} live>
        <Button class="menu" aria-label="Pause" onClick={() => arcade.pause.open()}>
          ‖
        </Button>
      </StatusBar>
      <MapWindow still />
      <Panel label="Raid">
        <Heading aside={homeward ? 'homeward' : `height ${HEIGHTS[height]}`}>{nameOf(target)}</Heading>
        <div class="figures">
          <Figure label="Aircraft">
            {hud.aircraft}/{hud.sent}
          </Figure>
          <Figure label="Bombs">{hud.bombs}</Figure>
          <Figure label={homeward ? 'Home' : 'Target'}>{hud.range} km</Figure>
        </div>
        <div class="choice">
          <Order action="climb" disabled={height === 'high'}>
            Higher
          </Order>
          <Order action="dive" disabled={height === 'low'}>
            Lower
          </Order>
          <Order action="abort" disabled={homeward}>
            Abort
          </Order>
          {mission === 'strike' && (
            <Order action="divert" disabled={!hud.canDivert.value}>{`Divert: ${nameOf(alternate)}`}</Order>
          )}
        </div>
        <ol class="radio" aria-label="Radio">
          {[...radio].reverse().map(({ second, text }) => (
            <li key={second + text}>
              <time>{minutes(second)}</time> {text}
            </li>
          ))}
        </ol>
      </Panel>
      <CrewsAsk />
      <footer class="orders">
        <Order action="handOver">Take over</Order>
        <Primary onClick={() => commands.skip()}>Skip</Primary>
      </footer>
    </Screen>
  );
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import { starsOf } from '../../../shared/pickle-rustlers/medals';
import { Opener } from '../../runtime/screens/opener';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { TitleButtons } from '../../runtime/screens/title-buttons';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { LOGO, paintLogo } from '../art/logo';
import { dollars } from '../figures';
import { dailyRide, freshRide, invitation, progress } from '../rides';
import { DailyStreak, TitleRides } from '../rides/title-rides';
import { TogetherButton } from '../together/button';
import { Instructions } from './instructions';
import { RideButton } from './ride-button';
import { RidesDialog } from './rides-dialog';
import { StableButton } from './stable';

/** Painted without the GPU, which at start-up is busy making the game's context. */
function Logo() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { cssWidth, cssHeight, devicePixelRatio } = arcade.engine.canvas.size.value;
  const width = Math.ceil(Math.max(LOGO.width, Math.min(cssWidth, cssHeight) * devicePixelRatio));
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (pen) paintLogo(pen, width);
  }, [width]);
  const height = Math.ceil((width * LOGO.height) / LOGO.width);
  return <canvas ref={canvas} class="logo" width={width} height={height} role="img" aria-label="Pickle Rustlers" />;
}

function Records() {
  const { best, bestEncore, wins, daily } = progress();
  const records = [
    best.rodeo > 0 && `Best bounty ${dollars(best.rodeo)}`,
    bestEncore.rodeo > 0 && `With Encores ${dollars(bestEncore.rodeo)}`,
    best.pony > 0 && `Pony ride ${dollars(best.pony)}`,
    bestEncore.pony > 0 && `Pony Encores ${dollars(bestEncore.pony)}`,
    daily?.valley === dailyRide().valley && daily.bounty > 0 && `Today ${dollars(daily.bounty)}`,
    wins > 0 && `${wins} ${wins === 1 ? 'win' : 'wins'}`,
  ].filter(Boolean);
  return (
    <p class="records">
      {records.map((record) => (
        <span key={record}>{record}</span>
      ))}
      {records.length === 0 && 'Rope ’em. Jar ’em. Beat the sundown.'}
    </p>
  );
}

export function Title() {
  const { run, victory } = progress();
  const invited = invitation();
  const racing = invited && run?.valley === invited.valley && run.pace === invited.pace;
  return (
    <Screen kind="title" class="title">
      <header>
        <h1>
          <Logo />
        </h1>
        <Records />
      </header>
      <div class="menu">
        <SaveNotice />
        <div class="buttons rides">
          {run && (
            <Primary onClick={() => arcade.commands.resume(progress())}>
              Continue{run.celebrating ? '' : ` day ${run.day}`}
            </Primary>
          )}
          {(!run || (invited && !racing)) && (
            <RideButton primary={!run} ride={() => invited ?? freshRide('rodeo')}>
              {invited ? <span class="valley">Ride {invited.valley}</span> : 'Saddle up'}
            </RideButton>
          )}
          <TogetherButton />
          <RideButton ride={dailyRide}>
            Daily ride
            <DailyStreak />
          </RideButton>
          {!run && <RideButton ride={() => freshRide('pony')}>Pony ride (easy)</RideButton>}
          <Opener dialog={RidesDialog}>New ride…</Opener>
          <TitleRides />
        </div>
        <div class="buttons small-print">
          <StableButton>Stable ★ {starsOf(progress())}</StableButton>
          {victory && !run?.celebrating && (
            <Button onClick={() => arcade.commands.showVictory(progress())}>Last win</Button>
          )}
          <TitleButtons />
        </div>
        <Instructions />
      </div>
    </Screen>
  );
}

import { useComputed, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { SONG } from '../../../shared/kronkorken/content/song';
import type { Judgement, Lane } from '../../../shared/kronkorken/protocol';
import { BEAT_SECONDS } from '../../../shared/kronkorken/tempo';
import type { PanelOf } from '../../../shared/kronkorken/views';
import { KeyCap } from '../../runtime/ui/key-cap';
import { ActionButton } from '../../runtime/ui/touch';
import { arcade, withDots } from '../arcade';
import { EFFECTS } from '../sounds/effects';
import { BEAT_ONLY, CHORDS } from '../sounds/music';
import { usePerformance } from '../sounds/performance';
import { Meter } from './meter';

const STRINGS = [
  { action: 'stringD', label: 'D LINKS', name: '🔴 Saite 1' },
  { action: 'stringG', label: 'G MITTE', name: '🟡 Saite 2' },
  { action: 'stringA', label: 'A RECHTS', name: '🔵 Saite 3' },
];
const CALLS: Record<Judgement, string> = { perfect: 'Sauber!', good: 'Passt scho!', miss: 'Plink.' };
const PART_BY_BAR = SONG.flatMap(({ bars }, part) => bars.split(' ').map(() => part));

export function ConcertHud({ fromSeconds, lyrics }: PanelOf<'concert'>) {
  const { hud, commands, settings, sound } = arcade;
  const lyric = useSignal(lyrics[0]);
  const call = useSignal({ serial: 0, text: '' });
  const heard = (seconds: number) => seconds - settings.values.peek().offsetMs / 1000;
  const clock = usePerformance(BEAT_ONLY, fromSeconds, (seconds) => {
    void commands.hear(heard(seconds));
    lyric.value = lyrics[PART_BY_BAR[Math.floor(heard(seconds) / BEAT_SECONDS / 4)] ?? -1] ?? lyric.peek();
  });

  useEffect(
    () =>
      arcade.onAction(async (action, timeStamp) => {
        const lane = STRINGS.findIndex((string) => string.action === action) as Lane;
        const judgement = await commands.strum(lane, heard(clock.secondsAt(timeStamp)));
        if (!judgement) return;
        call.value = { serial: call.peek().serial + 1, text: CALLS[judgement] };
        if (settings.values.peek().hitSounds) sound.play(judgement === 'miss' ? EFFECTS.plink : CHORDS[lane]);
      }),
    [],
  );

  return (
    <>
      <div class="hud concert-hud">
        <h2>{useComputed(() => withDots(hud.points.value))} Punkte</h2>
        <p class="combo" data-multiplier={hud.multiplier}>
          Serie {hud.combo} <b>{hud.multiplier}x</b>
        </p>
        <p>12.000 Fans</p>
        <Meter label="Stimmung" percent={hud.crowd} />
        <p class="lyric">♪ {lyric}</p>
        <Meter label="Lied" percent={hud.played} />
      </div>
      <Call call={call} />
      <div class="strings">
        {STRINGS.map(({ action, label, name }) => (
          <ActionButton key={action} action={action}>
            <b>{label}</b>
            <small>{name}</small>
            <KeyCap action={action} />
          </ActionButton>
        ))}
      </div>
    </>
  );
}

function Call({ call }: { call: { value: { serial: number; text: string } } }) {
  return (
    <p class="call-out" key={call.value.serial} aria-hidden="true">
      {call.value.text}
    </p>
  );
}

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Box } from '../../shared/kronkorken/layout';
import { rankOf } from '../../shared/kronkorken/party/certificate';
import { PARTY, say } from '../../shared/kronkorken/party/party';
import { BEAT_SECONDS } from '../../shared/kronkorken/tempo';
import { momentAt } from '../../worker/kronkorken/view/group-picture';
import { SceneryPainter } from '../../worker/kronkorken/view/scenery-painter';
import { COURT } from '../../worker/kronkorken/view/scenes/throne-hall';
import { showPixels } from '../portraits/canvas';
import { percent } from './awards';
import { Face, lookOfSigner, personNamed } from './faces';
import { DRUMROLL_SECONDS, playFor } from './fanfares';
import { programmeOf, type Slide } from './programme';
import type { Standing } from './standings';
import { nameOf } from './store';
import { FLOOR_Y, victoryHall, type Winners } from './victory-hall';

/** In art pixels: the least that a screen shows, and where between top and bottom the barrels stand. */
const STAGE = { width: 190, height: 268, floorShare: 0.715 };
const FRAME_MS = 1000 / 30;
/** A second tap this soon would skip a winner unseen. */
const SECOND_TAP_MS = 450;

function stageBox(): Box {
  const scale = Math.min(innerWidth / STAGE.width, innerHeight / STAGE.height);
  const [width, height] = [Math.ceil(innerWidth / scale), Math.ceil(innerHeight / scale)];
  return [96 - (width >> 1), Math.round(FLOOR_Y - height * STAGE.floorShare), width, height];
}

/** The hall, with the winners who have been called so far on their barrels. */
function Hall({ called }: { called: readonly (Standing | undefined)[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const winners = useRef<Winners>([]);
  winners.current = useMemo(
    () => called.map((standing) => standing && { id: personNamed(standing.name), look: lookOfSigner(standing.name) }),
    [called.filter(Boolean).length],
  );
  useEffect(() => {
    const scenery = victoryHall(PARTY.age, COURT, () => winners.current);
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    let [painter, size] = [new SceneryPainter(scenery, stageBox()), `${stageBox()}`];
    const timer = setInterval(() => {
      if (size !== `${stageBox()}`) [painter, size] = [new SceneryPainter(scenery, stageBox()), `${stageBox()}`];
      const time = isCalm ? 0 : performance.now() / 1000;
      if (canvas.current && !document.hidden)
        showPixels(painter.draw(momentAt(time, time / BEAT_SECONDS)), canvas.current);
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  return <canvas ref={canvas} />;
}

function Caption({ slide }: { slide: Slide }) {
  if (slide.kind === 'opening' || slide.kind === 'closing') {
    return (
      <>
        <Face name="" id="king" />
        <div>
          <h2>{slide.kind === 'opening' ? 'Siegerehrung' : say('Hoch lebe {king}!')}</h2>
          <p>
            {say(
              slide.kind === 'opening'
                ? '{king.name} bittet um Ruhe. Der Bass darf anbleiben.'
                : 'Auf die nächsten {ageWord} Jahre. Prost!',
            )}
          </p>
        </div>
      </>
    );
  }
  if (slide.kind === 'drumroll') {
    return (
      <>
        <span class="portrait unknown">
          <b>?</b>
        </span>
        <div>
          <p>Mit {slide.winner.points.toLocaleString('de')} Punkten auf</p>
          <h2>Platz {slide.winner.place} …</h2>
        </div>
      </>
    );
  }
  const { winner } = slide;
  return (
    <>
      <Face name={winner.name} />
      <div>
        <h3>
          {slide.kind === 'award'
            ? `${slide.icon} ${slide.title}`
            : `Platz ${winner.place}: ${rankOf(winner.points).title}`}
        </h3>
        <h2>{nameOf(winner)}</h2>
        <p>
          {slide.kind === 'award'
            ? slide.reason
            : `${winner.points.toLocaleString('de')} Punkte, ${percent(winner.accuracy)} im Konzert`}
        </p>
      </div>
    </>
  );
}

const KEYS: Record<string, number | undefined> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** Moves on at a tap, a key or a presenter's clicker, so that the host sets the pace. A drumroll ends by itself. */
export function Ceremony({ standings, onClose }: { standings: readonly Standing[]; onClose(): void }) {
  const [programme] = useState(() => programmeOf(standings));
  const [index, setIndex] = useState(0);
  const dialog = useRef<HTMLDialogElement>(null);
  const shownAt = useRef(0);
  const slide = programme[index] as Slide;
  const step = (by: number) => {
    if (performance.now() - shownAt.current < SECOND_TAP_MS) return;
    const wanted = index + by - Number(by < 0 && programme[index - 1]?.kind === 'drumroll');
    if (wanted >= programme.length) onClose();
    else setIndex(Math.max(0, wanted));
  };
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    shownAt.current = performance.now();
    playFor(slide);
    const timer =
      slide.kind === 'drumroll' ? setTimeout(() => setIndex(index + 1), DRUMROLL_SECONDS * 1000) : undefined;
    return () => clearTimeout(timer);
  }, [index]);
  const called = [0, 1, 2].map(
    (barrel) =>
      programme
        .slice(0, index + 1)
        .flatMap((shown) => (shown.kind === 'medal' && shown.barrel === barrel ? shown.winner : []))[0],
  );
  return (
    <dialog
      ref={dialog}
      class="ceremony"
      aria-label="Siegerehrung"
      data-slide={slide.kind}
      onClose={onClose}
      onKeyDown={({ key }) => KEYS[key] && step(KEYS[key])}
    >
      <Hall called={called} />
      <button type="button" class="plain onward" aria-label="Weiter" onClick={() => step(1)} />
      <div role="status">
        <div key={index} class="caption">
          <Caption slide={slide} />
        </div>
      </div>
      <div class="controls">
        <span>
          Tippen: weiter ({index + 1}/{programme.length})
        </span>
        <button type="button" aria-label="Zurück" disabled={index === 0} onClick={() => step(-1)}>
          ◂
        </button>
        <button type="button" aria-label="Beenden" onClick={onClose}>
          ✕
        </button>
      </div>
    </dialog>
  );
}

import { signal } from '@preact/signals';
import { render } from 'preact';
import { rankOf } from '../../shared/kronkorken/party/certificate';
import { say } from '../../shared/kronkorken/party/party';
import { PODIUM_HASH } from '../../shared/kronkorken/party/result-code';
import { TITLES } from '../../shared/kronkorken/party/titles';
import { minutes } from '../../shared/runtime/minutes';
import { MEDAL_PLACES, percent } from './awards';
import { Ceremony } from './ceremony';
import { Face } from './faces';
import { GuestBook } from './guest-book';
import type { Standing } from './standings';
import { isUnsaved, load, message, nameOf, remove, standings, take } from './store';
import { Transfer } from './transfer';
import '../ui/base.css';
import './podium.css';
import './ceremony.css';

const showing = signal<'list' | 'book' | 'ceremony'>('list');

function show(next: typeof showing.value): void {
  showing.value = next;
  message.value = undefined;
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** The dialog must open after the page has gone full-screen, or it would lie beneath it. */
async function startCeremony(): Promise<void> {
  await document.documentElement.requestFullscreen?.().catch(() => {});
  showing.value = 'ceremony';
}

function takeFromAddress(): void {
  if (!location.hash.startsWith(`${PODIUM_HASH}=`)) return;
  take(location.hash);
  // A reload must not bring back an entry that the host has since removed.
  history.replaceState(null, '', PODIUM_HASH);
}

function Row({ standing }: { standing: Standing }) {
  const { place, points, accuracy, seconds, greeting, runs } = standing;
  const isNews = runs.includes(message.value?.run ?? -1);
  return (
    <li class={isNews ? 'news' : ''} data-medal={place <= MEDAL_PLACES ? place : undefined}>
      <span class="place">{place}</span>
      <Face name={standing.name} />
      <div>
        <b class="name">{nameOf(standing)}</b>
        <p>
          <b>{points.toLocaleString('de')}</b> · {rankOf(points).letter}-Rang {greeting && '💌'}
        </p>
        <p class="hint">
          🎸 {percent(accuracy)} {seconds > 0 && `· ⏱ ${minutes(seconds)}`}
        </p>
      </div>
      <button
        type="button"
        class="plain"
        aria-label={`${nameOf(standing)} entfernen`}
        onClick={({ detail }) => detail < 2 && remove(standing)}
      >
        ✕
      </button>
    </li>
  );
}

function News() {
  const { text, refused, action } = message.value ?? {};
  return (
    <div class={refused ? 'message refused' : 'message'} role="status">
      {text && <p>{text}</p>}
      {action && (
        <button type="button" onClick={action.run}>
          {action.label}
        </button>
      )}
    </div>
  );
}

function List() {
  return (
    <>
      {standings.value.length === 0 && (
        <p class="panel">
          Noch steht niemand auf dem Podest. Scanne mit der Kamera-App dieses Geräts den QR-Code einer Urkunde, und sie
          erscheint hier.
        </p>
      )}
      <ol class="standings">
        {standings.value.map((standing) => (
          <Row key={standing.run} standing={standing} />
        ))}
      </ol>
      <Transfer />
      <p class="hint">
        Bei gleichen Punkten entscheidet die Treffsicherheit im Konzert, dann die Zeit. Die Liste steht nur in diesem
        Browser. Ein entschlossener Gast kann einen Code fälschen: Es geht um die Ehre.
      </p>
    </>
  );
}

function Podium() {
  const isBook = showing.value === 'book';
  return (
    <>
      <main class="stack podium">
        <header>
          <Face name="" id="king" />
          <div>
            <h1>Siegerpodest</h1>
            <p>{say(TITLES.game)}</p>
          </div>
        </header>
        {isUnsaved.value && (
          <p class="alarm">
            Dieser Browser speichert die Liste nicht. Lass diese Seite offen und füge Ergebnisse unten als Text ein.
          </p>
        )}
        <News />
        <div class="row">
          {isBook ? (
            <button type="button" class="primary" onClick={() => print()}>
              🖨 Drucken oder als PDF
            </button>
          ) : (
            <button type="button" class="primary" disabled={standings.value.length === 0} onClick={startCeremony}>
              🏆 Siegerehrung
            </button>
          )}
          <button type="button" onClick={() => show(isBook ? 'list' : 'book')}>
            {isBook ? 'Zur Liste' : '💌 Gästebuch'}
          </button>
        </div>
        {isBook ? <GuestBook /> : <List />}
      </main>
      {isBook && (
        <div class="paper">
          <GuestBook />
        </div>
      )}
      {showing.value === 'ceremony' && <Ceremony standings={standings.value} onClose={() => show('list')} />}
    </>
  );
}

document.getElementById('splash')?.remove();
document.title = say(`Siegerpodest: ${TITLES.game}`);

load();
takeFromAddress();
addEventListener('hashchange', takeFromAddress);
addEventListener('storage', load);
document.addEventListener('visibilitychange', load);
render(<Podium />, document.body);

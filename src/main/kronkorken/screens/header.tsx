import { PARTY, say } from '../../../shared/kronkorken/party/party';
import type { View } from '../../../shared/kronkorken/views';
import { Button } from '../../runtime/ui/screen';
import { arcade } from '../arcade';

const ACTS = [
  ['VORSPIEL', 'Die Sage'],
  ['AKT I', 'Der Balkon'],
  ['AKT II', say('Die {captives}')],
  ['AKT III', 'Das Dorf'],
  ['AKT IV', 'Das Konzert'],
  ['AKT V', 'Die Krönung'],
] as const;

const GAME_NAME = say("{König} {king's} Kronkorkenkreuzzug").toUpperCase();

function openSettings(): void {
  arcade.pause.menuOpen.value = true;
}

export function Header({ view }: { view: View | null | undefined }) {
  const [badge, name] = ACTS[view?.act ?? 0];
  const Heading = view ? 'h1' : 'p';
  const { caps = 0, helles = 0 } = view ?? {};
  return (
    <header class="header">
      <Heading class="game-name">{GAME_NAME}</Heading>
      <p class="act">
        <b>{badge}</b> {view?.room?.name ?? name}
      </p>
      <p class="counts" hidden={!view && arcade.saves.data.value !== null}>
        <span key={`caps ${caps}`} role="img" aria-label={`${caps} von ${PARTY.age} Kronkorken`}>
          👑 {caps}/{PARTY.age}
        </span>
        <span key={`helles ${helles}`} role="img" aria-label={`${helles} Helle`}>
          🍻 {helles}
        </span>
      </p>
      <Button class="gear" aria-label="Einstellungen" onClick={openSettings}>
        ⚙️
      </Button>
    </header>
  );
}

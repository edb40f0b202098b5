import type { View } from '../../../shared/kronkorken/views';
import { Button } from '../../runtime/ui/screen';
import { arcade } from '../arcade';

const ACTS = [
  ['VORSPIEL', 'Die Sage'],
  ['AKT I', 'Der Balkon'],
  ['AKT II', 'Die Schwestern'],
  ['AKT III', 'Das Dorf'],
  ['AKT IV', 'Das Konzert'],
  ['AKT V', 'Die Krönung'],
] as const;

function openSettings(): void {
  arcade.pause.menuOpen.value = true;
}

export function Header({ view }: { view: View | null | undefined }) {
  const [badge, name] = ACTS[view?.act ?? 0];
  const Heading = view ? 'h1' : 'p';
  const { caps = 0, helles = 0 } = view ?? {};
  return (
    <header class="header">
      <Heading class="game-name">KÖNIG SASCHAS KRONKORKENKREUZZUG</Heading>
      <p class="act">
        <b>{badge}</b> {view?.room?.name ?? name}
      </p>
      <p class="counts" hidden={!view && arcade.saves.data.value !== null}>
        <span key={`caps ${caps}`} role="img" aria-label={`${caps} von 40 Kronkorken`}>
          👑 {caps}/40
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

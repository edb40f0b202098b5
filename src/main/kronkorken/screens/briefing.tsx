import type { PanelOf } from '../../../shared/kronkorken/views';
import { Opener } from '../../runtime/screens/opener';
import { Dialog, Primary } from '../../runtime/ui/screen';
import { leave, next } from '../arcade';
import { Calibration } from './calibration';
import { Portrait } from './portrait';
import { CloseButton } from './talk';

export function Briefing({ game, title, rules, button, host }: PanelOf<'briefing'>) {
  const list = (
    <ul class="rules">
      {rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
  // The concert cannot be left, so its rules are no modal: the settings must stay within reach.
  if (game === 'concert') {
    return (
      <section class="panel briefing" aria-label="Regeln">
        <h2>{title}</h2>
        {list}
        <Opener dialog={Calibration}>🎧 Ton kommt zu spät? Einmessen</Opener>
        <Primary onClick={next}>{button}</Primary>
      </section>
    );
  }
  return (
    <Dialog title={title} class="briefing" onBack={leave}>
      <Portrait id={host.id} alt={host.name} />
      {list}
      <Primary onClick={next}>{button}</Primary>
      <CloseButton />
    </Dialog>
  );
}

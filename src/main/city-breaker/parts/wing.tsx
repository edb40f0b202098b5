import { isBomber, ROLE_IDS, ROLES } from '../../../shared/city-breaker/plan';
import type { Briefing } from '../../../shared/city-breaker/views';
import { percent, plural } from '../../../shared/city-breaker/wording';
import { Opener } from '../../runtime/screens/opener';
import { Dialog, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { Leaders } from './leaders';
import { Figure, Heading, Panel } from './panel';

function Roster({ onClose }: { onClose(): void }) {
  const view = arcade.view.value;
  const wing = view?.screen === 'hq' ? view.briefing.wing : [];
  return (
    <Dialog title="The crews" class="roster" onBack={onClose}>
      <Panel label="Crews" class="scroll">
        {ROLE_IDS.map((role) => (
          <table key={role}>
            <thead>
              <tr>
                {[ROLES[role], 'Skill', 'Tired', 'State'].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {wing
                .filter((one) => one.role === role)
                .map(({ crew, skill, fatigue, mendDays }) => (
                  <tr key={crew}>
                    <td>{crew}</td>
                    <td>{percent(skill)}</td>
                    <td>{percent(fatigue)}</td>
                    <td>{mendDays ? plural(mendDays, 'day') : 'Ready'}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        ))}
      </Panel>
      <Primary onClick={onClose}>Back</Primary>
    </Dialog>
  );
}

export function Wing({ ready, wing, fatigue, guided, leaders }: Briefing) {
  return (
    <>
      <Heading aside={plural(guided, 'guided bomb')}>The wing</Heading>
      <div class="figures">
        <Figure label="Bombers">
          {ready.heavy + ready.light}/{wing.filter(({ role }) => isBomber(role)).length}
        </Figure>
        <Figure label="Escorts">{ready.escort}</Figure>
        <Figure label="Fatigue" tone={fatigue > 0.4 ? 'red' : ''}>
          {percent(fatigue)}
        </Figure>
        <Opener dialog={Roster}>Crews</Opener>
      </div>
      <Leaders leaders={leaders} />
    </>
  );
}

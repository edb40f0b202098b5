import { useState } from 'preact/hooks';
import { DIFFICULTIES, type Difficulty } from '../../../shared/city-breaker/plan';
import { createRng, integer, pick } from '../../../shared/runtime/random';
import { MAX_SEED_LENGTH } from '../../../shared/runtime/seed-text';
import { type Closable, Opener } from '../../runtime/screens/opener';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { TitleButtons } from '../../runtime/screens/title-buttons';
import { Button, Dialog, Primary, Screen } from '../../runtime/ui/screen';
import { arcade, commands } from '../arcade';
import { describeCampaign } from '../describe-campaign';
import { readInvitation } from '../invitation';
import { Choice } from '../parts/panel';

const CODE_WORDS = 'anvil cinder ember falcon granite harrow lantern north sable tempest vesper winter'.split(' ');
const HARDNESS: Record<Difficulty, string> = {
  cadet: 'Weaker defences, slower repairs, fewer projects, patient superiors.',
  commander: 'The campaign as it is meant to be fought.',
  marshal: 'A better prepared city, deadlier defences, faster repairs, little patience.',
};

const invited = readInvitation(location.search);

function suggestSeed(): string {
  if (invited.seed) return invited.seed;
  const rng = createRng(Date.now());
  return `${pick(rng, CODE_WORDS)}-${integer(rng, 100, 9999)}`;
}

function NewCampaign({ onClose }: Closable) {
  const [typed, setTyped] = useState(suggestSeed);
  const [difficulty, setDifficulty] = useState(invited.difficulty ?? 'commander');
  const saved = arcade.saves.data.value;
  const { seed } = readInvitation(typed);
  const type = (text: string) => {
    setTyped(text);
    setDifficulty(readInvitation(text).difficulty ?? difficulty);
  };
  const loss =
    saved && `This replaces your ${saved.stage === 'end' ? 'end report' : 'campaign'}: ${describeCampaign(saved)}.`;
  const problem = !seed
    ? 'A seed needs a letter or a digit, and a link needs its seed.'
    : seed.length > MAX_SEED_LENGTH && `A seed has at most ${MAX_SEED_LENGTH} characters.`;
  return (
    <Dialog title="New campaign" onBack={onClose}>
      <Choice<Difficulty> label="Difficulty" options={DIFFICULTIES} value={difficulty} onChoose={setDifficulty} />
      <p class="note">{HARDNESS[difficulty]}</p>
      <label>
        Seed. A friend who types it gets the same city.
        <input
          type="text"
          value={typed}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <p class="message red" role="status">
        {problem || loss}
      </p>
      <div class="buttons">
        <Button onClick={onClose}>Cancel</Button>
        <Primary disabled={Boolean(problem)} onClick={() => commands.begin(seed, difficulty)}>
          {saved ? 'Replace and begin' : 'Take command'}
        </Primary>
      </div>
    </Dialog>
  );
}

export function Title() {
  const saved = arcade.saves.data.value;
  const [starting, setStarting] = useState(false);
  const unfinished = saved?.stage === 'end' ? undefined : saved;
  return (
    <Screen kind="title" class="title">
      <p class="kicker">Operation Hafenstadt · 60 days</p>
      <h1>
        City <span>Breaker</span>
      </h1>
      <p class="pitch">A city is a network. Find the links that it cannot spare. The counters will show who paid.</p>
      {/* What a save adds shares a row, so that the first button stays under the finger while a slow store answers. */}
      <div class="buttons major">
        <Primary onClick={() => (unfinished ? commands.resume(unfinished) : setStarting(true))}>
          {unfinished ? `Continue · day ${unfinished.day}` : 'New campaign'}
        </Primary>
        {unfinished && <Opener dialog={NewCampaign}>New campaign</Opener>}
        {saved && !unfinished && (
          <Button data-action="report" onClick={() => commands.resume(saved)}>
            End report
          </Button>
        )}
        <Button data-action="practice" onClick={() => commands.practise()}>
          Practice raid
        </Button>
      </div>
      <p class="note touch-only">
        Tap sites, drag waypoints, pinch to zoom. In the air, steer with the stick and tap what lights up.
      </p>
      <div class="buttons minor">
        <TitleButtons />
      </div>
      <SaveNotice />
      {starting && <NewCampaign onClose={() => setStarting(false)} />}
    </Screen>
  );
}

import { useState } from 'preact/hooks';
import { DIFFICULTIES, type Difficulty } from '../../../shared/city-breaker/plan';
import { createRng, integer, pick } from '../../../shared/runtime/random';
import { MAX_SEED_LENGTH, tidySeed } from '../../../shared/runtime/seed-text';
import { type Closable, Opener } from '../../runtime/screens/opener';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { TitleButtons } from '../../runtime/screens/title-buttons';
import { Button, Dialog, Primary, Screen } from '../../runtime/ui/screen';
import { arcade, commands } from '../arcade';
import { Choice } from '../parts/panel';

const CODE_WORDS = 'anvil cinder ember falcon granite harrow lantern north sable tempest vesper winter'.split(' ');
const HARDNESS: Record<Difficulty, string> = {
  cadet: 'Weaker defences, slower repairs, patient superiors.',
  commander: 'The campaign as it is meant to be fought.',
  marshal: 'Deadlier defences, faster repairs, little patience.',
};

function suggestSeed(): string {
  const rng = createRng(Date.now());
  return (
    tidySeed(new URLSearchParams(location.search).get('seed') ?? '') ||
    `${pick(rng, CODE_WORDS)}-${integer(rng, 100, 9999)}`
  );
}

function NewCampaign({ onClose }: Closable) {
  const [typed, setTyped] = useState(suggestSeed);
  const [difficulty, setDifficulty] = useState<Difficulty>('commander');
  const saved = arcade.saves.data.value;
  const seed = tidySeed(typed);
  const problem = !seed
    ? 'A seed needs a letter or a digit.'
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
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="message red" role="status">
        {problem || (saved && !saved.outcome && `This replaces your campaign, now on day ${saved.day}.`)}
      </p>
      <div class="buttons">
        <Button onClick={onClose}>Cancel</Button>
        <Primary disabled={Boolean(problem)} onClick={() => commands.begin(seed, difficulty)}>
          {saved && !saved.outcome ? 'Replace and begin' : 'Take command'}
        </Primary>
      </div>
    </Dialog>
  );
}

export function Title() {
  const saved = arcade.saves.data.value;
  const [starting, setStarting] = useState(false);
  return (
    <Screen kind="title" class="title">
      <p class="kicker">Operation Hafenstadt · 60 days</p>
      <h1>
        City <span>Breaker</span>
      </h1>
      <p class="pitch">A city is a network. Find the link that it cannot replace. The counters will show who paid.</p>
      <div class="buttons stacked">
        <Primary onClick={() => (saved ? commands.resume(saved) : setStarting(true))}>
          {saved ? `Continue · day ${saved.day}` : 'New campaign'}
        </Primary>
        {saved && <Opener dialog={NewCampaign}>New campaign</Opener>}
        <Button data-action="practice" onClick={() => commands.practise()}>
          Practice raid
        </Button>
      </div>
      <div class="buttons minor">
        <TitleButtons />
      </div>
      <SaveNotice />
      {starting && <NewCampaign onClose={() => setStarting(false)} />}
    </Screen>
  );
}

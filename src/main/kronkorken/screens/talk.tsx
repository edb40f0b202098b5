import type { PanelOf } from '../../../shared/kronkorken/views';
import { Button, Primary } from '../../runtime/ui/screen';
import { leave, next, play } from '../arcade';
import { TalkingPortrait } from './portrait';

export function CloseButton() {
  return (
    <Button class="close" aria-label="Schließen" onClick={leave}>
      ✕
    </Button>
  );
}

export function Choices({ choices }: { choices: readonly string[] }) {
  return (
    <div class="choices" key={choices.join()}>
      {choices.map((choice, index) => {
        const Choice = index === 0 ? Primary : Button;
        return (
          <Choice key={choice} onClick={() => play({ do: 'choose', index })}>
            {choice}
          </Choice>
        );
      })}
    </div>
  );
}

export function Talk({ speaker, text, choices, canLeave }: PanelOf<'talk'> & { canLeave: boolean }) {
  return (
    <section class="panel talk" aria-label="Gespräch">
      <div class={speaker ? 'speech' : 'speech narrated'} aria-live="polite">
        {speaker && <TalkingPortrait key={speaker.id} id={speaker.id} words={text} />}
        {speaker && (
          <h2>
            {speaker.name} <small>{speaker.title}</small>
          </h2>
        )}
        <p key={text} class="words">
          {text}
        </p>
      </div>
      {choices.length > 0 ? (
        <Choices choices={choices} />
      ) : (
        <Primary class="onward" data-repeats onClick={next}>
          Weiter ▸
        </Primary>
      )}
      {canLeave && <CloseButton />}
    </section>
  );
}

export function GagCaption({ caption }: PanelOf<'gag'>) {
  return (
    <section class="gag" aria-label="Szene">
      {caption && <p role="status">{caption}</p>}
      <Primary class="onward" onClick={next}>
        Überspringen ▸
      </Primary>
    </section>
  );
}

export function Ending({ title, text, button }: PanelOf<'ending'>) {
  return (
    <section class="panel ending" aria-label="Game Over">
      <h2>
        GAME OVER <small>{title}</small>
      </h2>
      <p class="words">{text}</p>
      <Primary onClick={next}>{button}</Primary>
    </section>
  );
}

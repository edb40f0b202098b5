import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isOnMap, keysOf, nameOf, TARGET_IDS, type TargetId } from '../../../shared/city-breaker/places';
import type { Briefing } from '../../../shared/city-breaker/views';
import { FullscreenButton } from '../../runtime/phone/fullscreen-button';
import { type Closable, Opener } from '../../runtime/screens/opener';
import { SaveCodeDialog } from '../../runtime/screens/save-code-dialog';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { SettingsDialog } from '../../runtime/screens/settings-dialog';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade, commands } from '../arcade';

export function Panel({
  label,
  children,
  class: extra = 'panel',
}: {
  label: string;
  children: ComponentChildren;
  class?: string;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads must be able to scroll it
    <section class={extra} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function Heading({ children, aside }: { children: ComponentChildren; aside?: ComponentChildren }) {
  return (
    <h2 class="heading">
      {children} <span>{aside}</span>
    </h2>
  );
}

export function News({ lines }: { lines: string[] }) {
  return (
    <ul class="news">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function Figure({ label, children, tone = '' }: { label: string; children: ComponentChildren; tone?: string }) {
  return (
    <p class={`figure ${tone}`} data-figure={label}>
      <small>{label}</small> <b>{children}</b>
    </p>
  );
}

interface ChoiceProps<Key extends string> {
  label: string;
  class?: string;
  options: Record<Key, string>;
  value: Key | undefined;
  onChoose(value: Key): void;
}

export function Choice<Key extends string>({ label, options, value, onChoose, class: extra = '' }: ChoiceProps<Key>) {
  return (
    <fieldset class={`choice ${extra}`} aria-label={label}>
      {keysOf(options).map((key) => (
        <Button key={key} aria-pressed={key === value} onClick={() => onChoose(key)}>
          {options[key]}
        </Button>
      ))}
    </fieldset>
  );
}

interface TargetPickerProps {
  briefing: Briefing;
  target: TargetId | undefined;
  onPick(target: TargetId): void;
}

/** Every target by name, for keys and pads as much as for a crowded map. */
export function TargetPicker({ briefing, target, onPick }: TargetPickerProps) {
  const existing = TARGET_IDS.filter((id) => isOnMap(briefing.targets[id]));
  const [open, setOpen] = useState(false);
  const pick = (id: TargetId) => {
    setOpen(false);
    onPick(id);
  };
  return (
    <>
      <Button class="target" data-action="targets" onClick={() => setOpen(true)}>
        {target ? nameOf(target) : 'Targets'} ▾
      </Button>
      {open && (
        <Dialog title="Targets" class="targets" onBack={() => setOpen(false)}>
          <div class="scroll">
            <Choice
              label="Targets"
              options={Object.fromEntries(existing.map((id) => [id, nameOf(id)])) as Record<TargetId, string>}
              value={target}
              onChoose={pick}
            />
          </div>
          <Primary onClick={() => setOpen(false)}>Back</Primary>
        </Dialog>
      )}
    </>
  );
}

function Menu({ onClose }: Closable) {
  return (
    <Dialog title="Menu" onBack={onClose}>
      <div class="buttons stacked">
        <Primary onClick={onClose}>Back to the war</Primary>
        <Opener dialog={SettingsDialog}>Settings</Opener>
        <Opener dialog={SaveCodeDialog}>Save code</Opener>
        <FullscreenButton />
        <Button data-action="quit" onClick={() => arcade.toTitle()}>
          Quit to title
        </Button>
      </div>
      <SaveNotice />
    </Dialog>
  );
}

export const LastDebrief = () => (
  <Button data-action="last-debrief" onClick={() => commands.reopenDebrief()}>
    Last debrief
  </Button>
);

export const MenuButton = () => (
  <Opener dialog={Menu} label="Menu" class="menu">
    ≡
  </Opener>
);

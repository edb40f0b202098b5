import { useId } from 'preact/hooks';
import { FullscreenButton } from '../phone/fullscreen-button';
import { SpeedTestDialog } from '../phone/speed-test-dialog';
import type { Field } from '../settings/fields';
import type { Settings } from '../settings/settings';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';
import { ControlsDialog } from './controls-dialog';
import { type Closable, Opener } from './opener';

export function SettingsDialog({ onClose }: Closable) {
  const { words } = useArcade();
  return (
    <Dialog title={words.settings.title} class="settings" onBack={onClose}>
      <SettingsForm />
      <div class="buttons">
        <Opener dialog={ControlsDialog}>{words.controls.title}</Opener>
        <FullscreenButton />
        <Opener dialog={SpeedTestDialog}>{words.speedTest.run}</Opener>
        <Primary onClick={onClose}>{words.back}</Primary>
      </div>
    </Dialog>
  );
}

/** Every setting that the shell's own form does not hold. */
export function SettingsForm() {
  const { settings, host, words } = useArcade();
  const own = settings.fields.filter(([, field]) => !field.hidden && !settings.isInShell(field));
  return (
    <>
      {own.map(([name, field]) => (
        <FieldRow key={name} name={name} field={field} />
      ))}
      {settings.fields.some(([, field]) => settings.isInShell(field)) && (
        <>
          <p>{words.settings.inShell}</p>
          <Button onClick={() => host.config?.open()}>{words.settings.openShell}</Button>
        </>
      )}
    </>
  );
}

function FieldRow({ name, field }: { name: string; field: Field }) {
  const arcade = useArcade();
  const settings = arcade.settings as Settings<Record<string, unknown>>;
  const value = settings.values.value[name];
  const set = (next: unknown) => settings.set(name, next);
  const labelId = useId();
  return (
    <div class="field" data-setting={name}>
      <span id={labelId}>{field.label}</span>
      {'options' in field ? (
        <fieldset class="field buttons" aria-labelledby={labelId}>
          {Object.entries(field.options).map(([option, label]) => (
            <Button key={option} aria-pressed={option === value} onClick={() => set(option)}>
              {label}
            </Button>
          ))}
        </fieldset>
      ) : 'min' in field ? (
        <input
          type="range"
          aria-labelledby={labelId}
          min={field.min}
          max={field.max}
          step={field.step}
          value={Number(value)}
          onInput={(event) => set(event.currentTarget.valueAsNumber)}
        />
      ) : (
        <Button role="switch" aria-labelledby={labelId} aria-checked={value === true} onClick={() => set(!value)}>
          {value ? arcade.words.on : arcade.words.off}
        </Button>
      )}
    </div>
  );
}

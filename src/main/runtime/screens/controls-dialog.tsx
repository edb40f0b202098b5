import { Fragment } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Bindings } from '../input/bindings';
import { useArcade } from '../ui/context';
import { KeyCap } from '../ui/key-cap';
import { Button, Dialog, Primary } from '../ui/screen';
import type { Closable } from './opener';

const BROWSER_KEYS = /^(Control|Alt|Meta|OS|Tab)/;

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: 'nearest' });

interface ControlsDialogProps extends Closable {
  /** Keys to rebind in place of the game's own controls, such as those of a shared keyboard. */
  keys?: Bindings<string>;
}

/** Rebinds keys and pad controls. It is also how a pad with an unknown layout gets its meaning. */
export function ControlsDialog({ onClose, keys }: ControlsDialogProps) {
  const { bindings: own, router, words } = useArcade();
  const bindings = keys ?? own;
  const [waitingFor, setWaitingFor] = useState<string>();
  const [refusal, setRefusal] = useState<{ action: string; text: string }>();

  useLayoutEffect(() => {
    if (!waitingFor) return;
    router.capture.value = (control, pad) => {
      if (keys && pad) return setWaitingFor(undefined);
      const refused = !pad && BROWSER_KEYS.test(control);
      const ownedByShell = !pad && bindings.inShell.value.has(waitingFor);
      const text = refused ? words.controls.refused : words.controls.inShell;
      setRefusal(refused || ownedByShell ? { action: waitingFor, text } : undefined);
      if (!refused && !ownedByShell && control !== 'Escape') bindings.rebind(waitingFor, control, pad);
      setWaitingFor(undefined);
    };
    return () => {
      router.capture.value = undefined;
    };
  }, [waitingFor]);

  return (
    <Dialog title={words.controls.title} class="controls" onBack={onClose}>
      <p>{words.controls.help}</p>
      {bindings.actions.map((action) => (
        <Fragment key={action}>
          <Button class="field" data-rebind={action} onClick={() => setWaitingFor(action)}>
            <span style="margin-right: auto">{bindings.table[action]?.label}</span>
            {action === waitingFor ? words.controls.waiting : <KeyCap action={action} bindings={bindings} />}
          </Button>
          {refusal?.action === action && (
            <p class="message" role="alert" ref={bringIntoView}>
              {refusal.text}
            </p>
          )}
        </Fragment>
      ))}
      <div class="buttons">
        <Button onClick={() => bindings.reset()}>{words.controls.reset}</Button>
        <Primary onClick={onClose}>{words.back}</Primary>
      </div>
    </Dialog>
  );
}

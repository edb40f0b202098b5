import type { ComponentChildren, FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/screen';

export interface Closable {
  onClose(): void;
}

interface OpenerProps {
  dialog: FunctionComponent<Closable>;
  /** For screen readers, where the content is only a symbol. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

/** A button that opens a dialog, such as `SettingsDialog` or `SaveCodeDialog`. */
export function Opener({ dialog: Opened, label, children, class: extra }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class={extra} aria-label={label} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && <Opened onClose={() => setOpen(false)} />}
    </>
  );
}

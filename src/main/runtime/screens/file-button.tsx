import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/screen';

interface FileButtonProps {
  onFile(file: File | undefined): void;
  children: ComponentChildren;
}

/** Opens the browser's file chooser. */
export function FileButton({ onFile, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: chooser }: { currentTarget: HTMLInputElement }) => {
    onFile(chooser.files?.[0]);
    // Choosing the same file again must count as a change.
    chooser.value = '';
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}

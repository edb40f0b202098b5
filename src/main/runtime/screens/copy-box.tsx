import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useArcade } from '../ui/context';
import { Button } from '../ui/screen';

interface CopyBoxProps {
  label: string;
  text: string;
  rows?: number;
  /** Further buttons, beside Copy. */
  children?: ComponentChildren;
}

/** Selectable text with a Copy button that claims success only when the clipboard took it. */
export function CopyBox({ label, text, rows = 2, children }: CopyBoxProps) {
  const { codes } = useArcade().words;
  const box = useRef<HTMLTextAreaElement>(null);
  const [message, setMessage] = useState('');
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setMessage(codes.copied);
    } catch {
      box.current?.focus();
      box.current?.select();
      setMessage(codes.copyByHand);
    }
  };
  return (
    <>
      <label>
        {label}
        <textarea ref={box} class="code" rows={rows} readOnly value={text} onFocus={() => box.current?.select()} />
      </label>
      <div class="buttons">
        <Button disabled={!text} onClick={copy}>
          {codes.copy}
        </Button>
        {children}
      </div>
      <p class="message" role="status">
        {message}
      </p>
    </>
  );
}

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
  const selectAll = () => {
    // Backward, or the box would scroll to the end of a long code and hide the words before it.
    box.current?.setSelectionRange(0, text.length, 'backward');
    box.current?.scrollTo(0, 0);
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setMessage(codes.copied);
    } catch {
      box.current?.focus();
      selectAll();
      setMessage(codes.copyByHand);
    }
  };
  return (
    <>
      <label>
        {label}
        <textarea ref={box} class="code" rows={rows} readOnly value={text} onFocus={selectAll} />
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

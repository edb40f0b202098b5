import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { Guest } from '../draft/draft';
import { lookOfGuest } from '../draft/party-of';
import { tooLong } from '../draft/problems';
import { portraitOf } from '../portraits/framed-photo';
import { PixelPicture } from '../ui/pixel-picture';
import { editGuest } from './store';

interface FieldProps {
  label: string;
  value: string;
  onInput(text: string): void;
  placeholder?: string;
  hint?: string;
  /** More characters than this are kept, and complained about. */
  most?: number;
  problem?: string;
  rows?: number;
  inputMode?: 'numeric' | 'url';
}

export function Field({ label, value, onInput, placeholder, hint, most, problem, rows, inputMode }: FieldProps) {
  const id = useId();
  const complaint = problem ?? (most && tooLong('Das', value, most));
  const shared = {
    id,
    value,
    placeholder,
    'aria-invalid': Boolean(complaint),
    'aria-describedby': `${id}-note`,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input
          type="text"
          inputMode={inputMode}
          autocomplete="off"
          autocapitalize={inputMode ? 'off' : undefined}
          {...shared}
        />
      )}
      <p id={`${id}-note`} class={complaint ? 'alarm' : 'hint'}>
        {complaint || hint}
      </p>
    </div>
  );
}

interface FileButtonProps {
  accept: string;
  multiple?: boolean;
  class?: string;
  label?: string;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, class: className, label, onFiles, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    onFiles([...(currentTarget.files ?? [])]);
    // The same file may be wanted again.
    currentTarget.value = '';
  };
  return (
    <>
      <button type="button" class={className} aria-label={label} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden accept={accept} multiple={multiple} onChange={onChange} />
    </>
  );
}

export function GuestPortrait({ guest }: { guest: Guest }) {
  const look = lookOfGuest(guest);
  return (
    <PixelPicture
      class="portrait"
      version={JSON.stringify([look, guest.photo])}
      paint={() => portraitOf(look, guest.photo)}
    />
  );
}

export function GenderChoice({ guest, words }: { guest: Guest; words: readonly [woman: string, man: string] }) {
  return (
    <div class="row">
      {words.map((word, index) => (
        <button
          key={word}
          type="button"
          aria-pressed={guest.female === (index === 0)}
          onClick={() => editGuest(guest.number, { female: index === 0 })}
        >
          {word}
        </button>
      ))}
    </div>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

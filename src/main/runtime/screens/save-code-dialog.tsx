import { useEffect, useMemo, useState } from 'preact/hooks';
import { MAX_CODE_BYTES, packCode, unpackCode } from '../../../shared/runtime/save-code';
import { readSave, writeSave } from '../../../shared/runtime/save-format';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';
import { Confirm } from './confirm';
import { CopyBox } from './copy-box';
import { FileButton } from './file-button';
import type { Closable } from './opener';

export function SaveCodeDialog({ onClose }: Closable) {
  const arcade = useArcade();
  const { about, host, saves, words } = arcade;
  const { codes } = words;
  const [pasted, setPasted] = useState('');
  const [message, setMessage] = useState('');
  const [offered, setOffered] = useState<{ data: unknown }>();
  const current = saves.data.value;
  const unreadable = saves.slots.unreadable.value;
  const replaced = saves.replaced.value;
  useEffect(() => void saves.slots.loadReplaced(), []);

  const adopt = async (data: unknown) => {
    setOffered(undefined);
    // Leaving first: a running game may save once more as it ends, and must not land on top of the code.
    await arcade.toTitle();
    saves.replace(data);
    arcade.notice.value = `${codes.loaded} ${arcade.describeSave(data)}`;
    onClose();
  };
  const offer = async (data: unknown) => (saves.data.value === null ? adopt(data) : setOffered({ data }));
  const load = async (text: string) => {
    const code = unpackCode(about.id, text);
    const save = code.ok ? readSave(saves.format, code.text) : code;
    if (!save.ok) setMessage(codes.problems[save.problem]);
    else await offer(save.data);
  };
  const loadFile = async (file: File | undefined) => {
    // One byte past the limit is enough to be refused for it.
    if (file) await load(await file.slice(0, MAX_CODE_BYTES + 1).text());
  };

  return (
    <Dialog title={codes.title} class="save-code" onBack={onClose}>
      {current === null ? <p>{codes.none}</p> : <Code label={codes.yours} text={writeSave(saves.format, current)} />}
      {unreadable && <Code label={codes.kept} text={unreadable.text} />}
      {replaced !== null && (
        <Button class="side" data-action="restore" onClick={() => offer(replaced)}>
          {codes.restore} <b>{arcade.describeSave(replaced)}</b>
        </Button>
      )}
      {host.storage?.wipedByUpdates && <p class="save-notice">{words.saves.shellWipes}</p>}
      <label>
        {codes.paste}
        <textarea
          class="code"
          rows={2}
          spellcheck={false}
          autocapitalize="off"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <p class="message" role="status">
        {message}
      </p>
      <div class="buttons">
        <Button onClick={onClose}>{words.back}</Button>
        {host.files && <FileButton onFile={loadFile}>{codes.openFile}</FileButton>}
        <Primary onClick={() => load(pasted)}>{codes.load}</Primary>
      </div>
      {offered && current !== null && (
        <Confirm
          title={codes.replaceTitle}
          text={codes.replaceText(arcade.describeSave(current), arcade.describeSave(offered.data))}
          yes={codes.replace}
          onYes={() => adopt(offered.data)}
          onNo={() => setOffered(undefined)}
        />
      )}
    </Dialog>
  );
}

function Code({ label, text }: { label: string; text: string }) {
  const { about, host, words } = useArcade();
  const code = useMemo(() => packCode(about.id, text), [text]);
  const download = () => host.files?.download(new File([code], `${about.id}-save.txt`, { type: 'text/plain' }));
  return (
    <CopyBox label={label} text={code}>
      {host.files && <Button onClick={download}>{words.codes.saveFile}</Button>}
    </CopyBox>
  );
}

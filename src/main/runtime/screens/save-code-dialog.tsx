import { useEffect, useState } from 'preact/hooks';
import { packCode, unpackCode } from '../../../shared/runtime/save-code';
import { readSave, writeSave } from '../../../shared/runtime/save-format';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';
import { Confirm } from './confirm';
import { CopyBox } from './copy-box';
import type { Closable } from './opener';

export function SaveCodeDialog({ onClose }: Closable) {
  const arcade = useArcade();
  const { about, saves, words } = arcade;
  const { codes } = words;
  const [pasted, setPasted] = useState('');
  const [message, setMessage] = useState('');
  const [offered, setOffered] = useState<{ data: unknown }>();
  const current = saves.data.value;
  const unreadable = saves.unreadable.value;

  const adopt = async (data: unknown) => {
    setOffered(undefined);
    // Leaving first: a running game may save once more as it ends, and must not land on top of the code.
    await arcade.toTitle();
    saves.write(data);
    setPasted('');
    setMessage(codes.loaded);
  };
  const load = async () => {
    const code = await unpackCode(about.id, pasted);
    const save = code.ok ? readSave(saves.format, code.text) : code;
    if (!save.ok) setMessage(codes.problems[save.problem]);
    else if (saves.data.value === null) await adopt(save.data);
    else setOffered(save);
  };

  return (
    <Dialog title={codes.title} class="save-code" onBack={onClose}>
      {current === null ? <p>{codes.none}</p> : <Code label={codes.yours} text={writeSave(saves.format, current)} />}
      {unreadable && <Code label={codes.kept} text={unreadable.text} />}
      {arcade.wipesOnUpdate && <p class="save-notice">{words.saves.shellWipes}</p>}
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
        <Primary onClick={pasted || message !== codes.loaded ? load : onClose}>
          {pasted || message !== codes.loaded ? codes.load : words.resume}
        </Primary>
      </div>
      {offered && (
        <Confirm
          title={codes.replaceTitle}
          text={codes.replaceText}
          yes={codes.replace}
          onYes={() => adopt(offered.data)}
          onNo={() => setOffered(undefined)}
        />
      )}
    </Dialog>
  );
}

function Code({ label, text }: { label: string; text: string }) {
  const { about } = useArcade();
  const [code, setCode] = useState('');
  useEffect(() => void packCode(about.id, text).then(setCode), [text]);
  return <CopyBox label={label} text={code} />;
}

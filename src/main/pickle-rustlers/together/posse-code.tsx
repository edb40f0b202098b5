import { useState } from 'preact/hooks';
import { type PosseSave, posseCodeFormat } from '../../../shared/pickle-rustlers/together/posse-save';
import { packCode, unpackCode } from '../../../shared/runtime/save-code';
import { readSave, writeSave } from '../../../shared/runtime/save-format';
import { Confirm } from '../../runtime/screens/confirm';
import { CopyBox } from '../../runtime/screens/copy-box';
import type { Closable } from '../../runtime/screens/opener';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { adoptPosse, posseSave, posseUnderWay } from './posse-save';

const { key } = posseCodeFormat;
const { codes } = arcade.words;
const PROBLEMS = {
  ...codes.problems,
  otherGame: 'That is not a Posse’s code. A solo ride’s goes into Save code, on the title.',
};

/** Carries a Posse to another device, or over a shell's update. */
export function PosseCodeDialog({ onClose }: Closable) {
  const [pasted, setPasted] = useState('');
  const [message, setMessage] = useState('');
  const [offered, setOffered] = useState<PosseSave>();
  const underWay = posseUnderWay.value;
  const adopt = (posse: PosseSave) => {
    adoptPosse(posse);
    onClose();
  };
  const load = () => {
    const code = unpackCode(key, pasted);
    const save = code.ok ? readSave(posseCodeFormat, code.text) : code;
    if (!save.ok) setMessage(PROBLEMS[save.problem]);
    else if (underWay && save.data.run) setOffered(save.data);
    else adopt(save.data);
  };
  return (
    <Dialog title="Posse code" class="save-code" onBack={onClose}>
      {posseSave.value.best > 0 ? (
        <CopyBox label={codes.yours} text={packCode(key, writeSave(posseCodeFormat, posseSave.value))} />
      ) : (
        <p>{codes.none}</p>
      )}
      <label>
        {codes.paste}
        <textarea class="code" spellcheck={false} onInput={(event) => setPasted(event.currentTarget.value)} />
      </label>
      <p class="message" role="status">
        {message}
      </p>
      <div class="buttons">
        <Button onClick={onClose}>{arcade.words.back}</Button>
        <Primary onClick={load}>{codes.load}</Primary>
      </div>
      {offered && (
        <Confirm
          title="Replace your Posse?"
          text={`Yours stands at day ${underWay?.day}, and the code’s at day ${offered.run?.day}.`}
          yes={codes.replace}
          onYes={() => adopt(offered)}
          onNo={() => setOffered(undefined)}
        />
      )}
    </Dialog>
  );
}

import { useState } from 'preact/hooks';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';
import { usePictureUrl } from './picture';

interface PictureDialogProps {
  picture: File;
  title: string;
  /** Says what the picture shows. */
  description: string;
  /** Goes with the picture when it is shared. */
  shareText?: string;
  onClose(): void;
}

/** A picture at full size. The web shares, downloads or prints it; a shell can only clear the view for a screenshot. */
export function PictureDialog({ picture, title, description, shareText = description, onClose }: PictureDialogProps) {
  const { host, words } = useArcade();
  const { files } = host;
  const url = usePictureUrl(picture);
  const [clean, setClean] = useState(false);
  const [message, setMessage] = useState('');
  const onShareError = (error: unknown) => {
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) setMessage(words.picture.shareFailed);
  };
  return (
    <Dialog title={title} class={clean ? 'picture clean' : 'picture'} onBack={onClose}>
      <img class="selectable" src={url} alt={description} />
      <p class="message" role="status">
        {message || words.picture.longPress}
      </p>
      <div class="buttons">
        {files?.canShare(picture) && (
          <Button onClick={() => files.share(picture, shareText).catch(onShareError)}>{words.picture.share}</Button>
        )}
        {files && <Button onClick={() => files.download(picture)}>{words.picture.download}</Button>}
        {files && <Button onClick={() => files.print()}>{words.picture.print}</Button>}
        {!files && !clean && <Button onClick={() => setClean(true)}>{words.picture.clean}</Button>}
        <Primary onClick={clean ? () => setClean(false) : onClose}>
          {clean ? words.picture.showButtons : words.back}
        </Primary>
      </div>
    </Dialog>
  );
}

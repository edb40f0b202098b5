import { type ComponentChildren, type ComponentProps, createContext } from 'preact';
import { useContext, useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useArcade } from './context';
import type { DialogKind, Layer, ScreenKind } from './layers';
import { primaryOf } from './menu-focus';

const LayerContext = createContext<Layer | undefined>(undefined);

interface LayerProps {
  class?: string;
  children?: ComponentChildren;
}

function useLayer<Root extends HTMLElement>(description: Omit<Layer, 'element'>) {
  const { layers } = useArcade();
  const root = useRef<Root>(null);
  const layer = useMemo<Layer>(() => ({ ...description, element: null }), [description.kind, description.name]);
  Object.assign(layer, description);
  useLayoutEffect(() => {
    const element = root.current;
    layer.element = element;
    if (element instanceof HTMLDialogElement && !element.open) element.showModal();
    return layers.add(layer);
  }, [layer]);
  return { layer, root };
}

interface ScreenProps extends LayerProps {
  /** `play` gets every action, keeps the screen awake, and pauses when the player looks away. */
  kind?: ScreenKind;
  /** A menu's `<html data-screen>`. The title and play show their kind there. */
  name?: string;
  /** For other screens: the actions, and `stick`, that reach the engine instead of moving through the menu. */
  actions?: readonly string[];
  /** Escape, the pad's right button or a phone's back gesture. Without one, the gesture goes to the title. */
  onBack?: () => void;
}

/** A game shows exactly one of these at a time. */
export function Screen({ kind = 'menu', name, actions, onBack, children, class: extra = '' }: ScreenProps) {
  const { layer, root } = useLayer<HTMLElement>({
    kind,
    name: kind === 'menu' ? name : kind,
    actions: actions ?? (kind === 'play' ? 'all' : []),
    onBack,
    pauses: false,
  });
  return (
    <LayerContext.Provider value={layer}>
      <main ref={root} class={`screen ${extra}`}>
        {children}
      </main>
    </LayerContext.Provider>
  );
}

interface DialogProps extends LayerProps {
  title: string;
  kind?: DialogKind;
  name?: string;
  /** Stops rules, drawing and sound while it is open. */
  pauses?: boolean;
  onBack?: () => void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  const { title, kind = 'dialog', pauses = false, onBack, children, class: extra = '' } = props;
  const name = kind === 'paused' ? kind : props.name;
  const { layer, root } = useLayer<HTMLDialogElement>({ kind, name, actions: [], onBack, pauses });
  const titleId = useId();
  // A phone's back gesture closes a dialog behind our back. The game decides, so it is opened again first.
  const onClose = () => {
    if (!root.current?.isConnected) return;
    root.current.showModal();
    onBack?.();
  };
  return (
    <LayerContext.Provider value={layer}>
      <dialog ref={root} class={`dialog ${extra}`} aria-labelledby={titleId} onClose={onClose}>
        <h2 id={titleId}>{title}</h2>
        {children}
      </dialog>
    </LayerContext.Provider>
  );
}

type ButtonProps = Omit<ComponentProps<'button'>, 'class' | 'ref'> & { class?: string };

export function Button({ class: extra = '', ...props }: ButtonProps) {
  return <button type="button" class={`button ${extra}`} {...props} />;
}

/** The one button that moves on. It is `data-primary`, and takes the focus, only while its layer is on top. */
export function Primary({ class: extra = '', ...props }: ButtonProps) {
  const layer = useContext(LayerContext);
  const onTop = useArcade().layers.top.value === layer;
  useLayoutEffect(() => {
    if (!onTop || !layer?.element || layer.kind === 'play') return;
    const typing = layer.element.contains(document.activeElement) && document.activeElement?.matches('[autofocus]');
    // A game must not pull the focus out of the page that embeds it.
    if (!typing && document.hasFocus()) primaryOf(layer.element)?.focus({ preventScroll: true });
  }, [onTop]);
  return <Button class={`primary ${extra}`} data-primary={onTop ? '' : undefined} {...props} />;
}

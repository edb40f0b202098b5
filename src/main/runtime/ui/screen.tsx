import { type ComponentChildren, type ComponentProps, createContext } from 'preact';
import { useContext, useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useArcade } from './context';
import type { Layer } from './layers';
import { primaryOf } from './menu-focus';

const LayerContext = createContext<Layer | undefined>(undefined);

interface LayerProps {
  class?: string;
  children?: ComponentChildren;
}

function useLayer<Root extends HTMLElement>(description: Omit<Layer, 'element'>) {
  const { layers } = useArcade();
  const root = useRef<Root>(null);
  const layer = useMemo<Layer>(() => ({ ...description, element: null }), [description.name]);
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
  /** Becomes `<html data-screen>`. `play` gets every action, and pauses when the player looks away. */
  name: string;
  /** For other screens: the actions, and `stick`, that reach the engine instead of moving through the menu. */
  actions?: readonly string[];
  /** Escape, or the pad's right button. */
  onBack?: () => void;
}

/** A game shows exactly one of these at a time. */
export function Screen({ name, actions, onBack, children, class: extra = '' }: ScreenProps) {
  const live = actions ?? (name === 'play' ? 'all' : []);
  const { layer, root } = useLayer<HTMLElement>({ name, actions: live, onBack, isDialog: false, pauses: false });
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
  name?: string;
  /** Stops rules, drawing and sound while it is open. */
  pauses?: boolean;
  onBack?: () => void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, name, pauses = false, onBack, children, class: extra = '' }: DialogProps) {
  const { layer, root } = useLayer<HTMLDialogElement>({ name, actions: [], onBack, isDialog: true, pauses });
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
    if (!onTop || !layer?.element || layer.name === 'play') return;
    const typing = layer.element.contains(document.activeElement) && document.activeElement?.matches('[autofocus]');
    // A game must not pull the focus out of the page that embeds it.
    if (!typing && document.hasFocus()) primaryOf(layer.element)?.focus({ preventScroll: true });
  }, [onTop]);
  return <Button class={`primary ${extra}`} data-primary={onTop ? '' : undefined} {...props} />;
}

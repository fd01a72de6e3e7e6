import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStep } from "./ways-out";

interface ModalProps {
  /** The ids of its title and its text. */
  readonly labelledBy: string;
  readonly describedBy?: string;
  /** On Esc, or the browser's Back. */
  readonly onCancel: () => void;
  readonly children: ComponentChildren;
}

/** A box over the screen. It has the focus while it lasts, and then gives it back. */
export function Modal({ labelledBy, describedBy, onCancel, children }: ModalProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useStep(onCancel);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const box = element.current;
    box?.showModal();
    box?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => {
      box?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      aria-labelledby={labelledBy}
      aria-describedby={describedBy}
      onCancel={onCancel}
    >
      {children}
    </dialog>
  );
}

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const hoverDelayMs = 550;
const longPressMs = 400;
const margin = 8;

const tipAt = (event: Event) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>("[data-tip]") : null;

/** Follows hover, keyboard focus and long presses, and reports the element whose tooltip should show. */
function followTips(root: HTMLElement, show: (element: HTMLElement | null) => void): () => void {
  const listening = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    root.addEventListener(type, listener, { signal: listening.signal, capture: true });
  let timer: number | undefined;
  let hovered: HTMLElement | null = null;
  let longPressed = false;
  const hide = () => {
    clearTimeout(timer);
    show(null);
  };

  on("pointermove", (event) => {
    const element = tipAt(event);
    if (event.pointerType === "touch" || element === hovered) return;
    hovered = element;
    hide();
    timer = window.setTimeout(() => show(element), hoverDelayMs);
  });
  on("pointerleave", (event) => event.target === root && event.pointerType !== "touch" && hide());
  on("pointerdown", (event) => {
    hide();
    longPressed = false;
    if (event.pointerType !== "touch") return;
    const element = tipAt(event);
    timer = window.setTimeout(() => {
      longPressed = true;
      show(element);
    }, longPressMs);
  });
  on("pointerup", () => clearTimeout(timer));
  on("pointercancel", () => clearTimeout(timer));
  on("contextmenu", (event) => longPressed && event.preventDefault());
  on("click", (event) => {
    // Reading about a piece must not play it.
    if (longPressed) event.stopPropagation();
    else show(tipAt(event)?.matches("[aria-disabled=true]") ? tipAt(event) : null);
    longPressed = false;
  });
  on("focusin", (event) => tipAt(event)?.matches(":focus-visible") && show(tipAt(event)));
  on("focusout", () => show(null));
  addEventListener("keydown", ({ key }) => key === "Escape" && hide(), { signal: listening.signal });
  return () => {
    clearTimeout(timer);
    listening.abort();
  };
}

/**
 * Puts the tooltip above its element, or below if there is no room, and inside the board.
 * A key's tooltip goes to the right of the levels if it fits, so that it does not hide the sponsors and divers.
 */
function place(tip: HTMLElement, element: HTMLElement, root: HTMLElement): void {
  const target = element.getBoundingClientRect();
  const frame = root.getBoundingClientRect();
  const holds = element.matches(".ot-socket") ? [...root.querySelectorAll(".ot-large .ot-hold")] : [];
  const past = Math.max(...holds.map((hold) => hold.getBoundingClientRect().right)) + margin;
  if (holds.length > 0 && past + tip.offsetWidth <= frame.right) {
    const level = target.top + (target.height - tip.offsetHeight) / 2;
    tip.style.left = `${past - frame.left}px`;
    tip.style.top = `${Math.min(level, frame.bottom - tip.offsetHeight - margin) - frame.top}px`;
    return;
  }
  const centred = target.left + target.width / 2 - tip.offsetWidth / 2 - frame.left;
  const above = target.top - tip.offsetHeight - margin;
  const top = above >= Math.max(frame.top, 0) ? above : target.bottom + margin;
  tip.style.left = `${Math.max(margin, Math.min(centred, frame.width - tip.offsetWidth - margin))}px`;
  tip.style.top = `${top - frame.top}px`;
}

/** The board's one tooltip. Screen readers skip it, since each spot has the same words as its label. */
export function Tooltip({ root }: { root: RefObject<HTMLElement | null> }) {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const tip = useRef<HTMLDivElement | null>(null);
  useEffect(() => (root.current ? followTips(root.current, setElement) : undefined), []);
  const [, redraw] = useState({});
  // Another player's move can change or remove the element.
  useEffect(() => {
    if (!element || !root.current) return;
    const observer = new MutationObserver(() => redraw({}));
    observer.observe(root.current, { subtree: true, childList: true, attributeFilter: ["data-tip", "data-tip-text"] });
    return () => observer.disconnect();
  }, [element]);
  useLayoutEffect(() => {
    if (tip.current && element && root.current) place(tip.current, element, root.current);
  });
  if (!element?.isConnected) return null;
  return (
    <div ref={tip} class="ot-tooltip" aria-hidden="true">
      <b>{element.dataset.tip}</b>
      {element.dataset.tipText}
    </div>
  );
}

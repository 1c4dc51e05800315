// Pieces move by comparing where each was before a redraw with where it is after, so no move needs its own animation.
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

const glide = { id: "glide", duration: 480, easing: "cubic-bezier(.3, 0, .2, 1)" };

interface Place {
  element: HTMLElement;
  box: DOMRect;
  fontSize: string;
}

const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function measure(root: HTMLElement): Map<string, Place> {
  // An enlarged rival's pieces are drawn twice. The large ones come first, and reversing lets them win.
  const pieces = [...root.querySelectorAll<HTMLElement>("[data-piece]")].filter((each) => each.offsetParent).reverse();
  return new Map(
    pieces.map((element) => [
      element.dataset.piece ?? "",
      { element, box: element.getBoundingClientRect(), fontSize: getComputedStyle(element).fontSize },
    ]),
  );
}

function slide({ element, box }: Place, from: DOMRect): void {
  const x = from.x + from.width / 2 - (box.x + box.width / 2);
  const y = from.y + from.height / 2 - (box.y + box.height / 2);
  if (Math.abs(x) + Math.abs(y) < 2) return;
  element.animate({ transform: [`translate(${x}px, ${y}px)`, "none"], zIndex: [5, 5] }, glide);
}

function appear({ element }: Place): void {
  element.animate({ transform: ["scale(0)", "scale(1.35)", "none"], opacity: [0, 1, 1] }, glide);
}

/** A copy of a piece that has left floats to whoever took it, or upwards, and fades. */
function vanish({ element, box, fontSize }: Place, root: HTMLElement, taker: DOMRect | undefined): void {
  const frame = root.getBoundingClientRect();
  const ghost = document.createElement("div");
  ghost.className = "ot-ghost";
  ghost.inert = true;
  ghost.append(...[...element.children].map((child) => child.cloneNode(true)));
  Object.assign(ghost.style, { left: `${box.x - frame.x}px`, top: `${box.y - frame.y}px`, fontSize });
  root.append(ghost);
  const [x, y] = taker ? [taker.x - box.x, taker.y - box.y] : [0, -box.height];
  const flight = { transform: ["none", `translate(${x}px, ${y}px) scale(.6)`], opacity: [1, 0.9, 0] };
  ghost.animate(flight, { easing: glide.easing, duration: 750 }).onfinish = () => ghost.remove();
}

function animate(root: HTMLElement, before: Map<string, Place>, taker: string | undefined): void {
  // A piece in mid-flight was measured where it was seen, and goes on from there.
  for (const running of root.getAnimations({ subtree: true })) if (running.id === glide.id) running.cancel();
  const after = measure(root);
  const takerBox = taker ? root.querySelector(taker)?.getBoundingClientRect() : undefined;
  for (const [name, place] of after) {
    const from = before.get(name);
    if (from) slide(place, from.box);
    else appear(place);
  }
  for (const [name, place] of before) {
    if (!after.has(name)) vanish(place, root, takerBox);
  }
}

/**
 * Animates the elements with a data-piece whenever a key changes. A piece that leaves flies to the element that taker
 * selects. A change of perspective is not animated, and ends those flights at once: they may show a hidden card.
 */
export function useMotion(
  root: RefObject<HTMLElement | null>,
  perspective: string,
  keys: unknown[],
  taker: string | undefined,
): void {
  const drawn = useRef(perspective);
  const wanted = drawn.current === perspective && !prefersReducedMotion() && !document.hidden;
  drawn.current = perspective;
  useLayoutEffect(() => root.current?.querySelectorAll(".ot-ghost").forEach((ghost) => ghost.remove()), [perspective]);
  const before = useMemo(() => (root.current && wanted ? measure(root.current) : undefined), keys);
  useLayoutEffect(() => {
    if (root.current && before) animate(root.current, before, taker);
  }, keys);
}

const directions: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

// A neighbour straight ahead wins over a nearer one off to the side.
const sidewaysPenalty = 3;

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves the keyboard's focus from a spot to its neighbour in the arrow's direction. */
export function moveFocus(root: HTMLElement, event: KeyboardEvent): void {
  const direction = directions[event.key];
  if (!direction || event.altKey || !(event.target instanceof Element)) return;
  const [fromX, fromY] = centre(event.target);
  const candidates = [...root.querySelectorAll<HTMLElement>(".ot-spot")].flatMap((spot) => {
    const [x, y] = centre(spot);
    const ahead = (x - fromX) * direction[0] + (y - fromY) * direction[1];
    const aside = Math.abs((x - fromX) * direction[1] + (y - fromY) * direction[0]);
    return ahead > 4 && spot.offsetParent ? [{ spot, distance: ahead + aside * sidewaysPenalty }] : [];
  });
  candidates.sort((a, b) => a.distance - b.distance)[0]?.spot.focus();
  event.preventDefault();
  event.stopPropagation();
}

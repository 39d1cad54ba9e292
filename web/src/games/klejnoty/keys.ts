const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much more a step sideways counts than a step ahead. */
const SIDEWAYS = 3;

export function centre(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where an element is laid out, even while an animation shows it elsewhere. */
function restingCentre(element: HTMLElement): { x: number; y: number } {
  let [x, y] = [element.offsetWidth / 2, element.offsetHeight / 2];
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return { x, y };
}

/** The button that an arrow key leads to. It goes by the screen, as the layout depends on it. */
export function buttonTowards(key: string, from: Element, board: Element): HTMLElement | undefined {
  const [dx = 0, dy = 0] = ARROWS[key] ?? [];
  const origin = from instanceof HTMLElement ? restingCentre(from) : centre(from);
  const candidates = [...board.querySelectorAll("button")].map((button) => {
    const { x, y } = restingCentre(button);
    const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
    const aside = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    return { button, ahead, distance: ahead + SIDEWAYS * aside };
  });
  const reachable = candidates.filter(({ ahead }) => ahead > from.clientWidth / 4);
  return reachable.sort((a, b) => a.distance - b.distance)[0]?.button;
}

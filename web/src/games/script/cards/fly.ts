import { FLIGHT_MS, type Flight } from "./flights";

interface Place {
  x: number;
  y: number;
  width: number;
  element: HTMLElement;
}

/** Where each zone lies under its id, and each card under its zone's id and its own. */
export type Places = Map<string, Place[]>;

const keyOf = (zone: string, card: string | null) => `${zone} ${card ?? ""}`;

export function measure(table: HTMLElement): Places {
  const origin = table.getBoundingClientRect();
  const places: Places = new Map();
  for (const zone of table.querySelectorAll<HTMLElement>("[data-zone]")) {
    const id = zone.dataset.zone ?? "";
    for (const element of zone.children as Iterable<HTMLElement>) {
      const { x, y, width } = element.getBoundingClientRect();
      const place = { x: x - origin.x, y: y - origin.y, width, element };
      const key = keyOf(id, element.dataset.card ?? null);
      if (!places.has(id)) places.set(id, [place]);
      if (!places.get(key)?.push(place)) places.set(key, [place]);
    }
  }
  return places;
}

/** Starts each flight with the ghost of the same index. */
export function fly(flights: Flight[], ghosts: HTMLElement[], before: Places, now: Places) {
  const taken = new Set<Place>();
  const claim = (places: Places, zone: string, card: string | null) => {
    const place = places.get(keyOf(zone, card))?.findLast((it) => !taken.has(it));
    if (place) taken.add(place);
    return place;
  };
  const anywhereIn = (zone: string) => (now.get(zone) ?? before.get(zone))?.[0];

  return flights.flatMap(({ card, from, to, start, waitsFrom = start }, nth) => {
    const ghost = ghosts[nth];
    const source = claim(before, from, card) ?? anywhereIn(from);
    const landing = claim(now, to, card);
    const target = landing ?? anywhereIn(to);
    // A card from or to a zone that isn't drawn fades in or out.
    const [first, last] = [source ?? target, target ?? source];
    if (!ghost || !first || !last) return [];
    const at = ({ x, y, width }: Place) =>
      `translate(${x}px, ${y}px) scale(${width / ghost.offsetWidth})`;
    const end = start + FLIGHT_MS;
    const duration = end - waitsFrom;
    const lying = { transform: at(first), opacity: source ? 1 : 0 };
    const flight = ghost.animate(
      [
        lying,
        { ...lying, offset: (start - waitsFrom) / duration, easing: "ease-in-out" },
        { transform: at(last), opacity: target ? 1 : 0 },
      ],
      { delay: waitsFrom, duration },
    );
    const isAlone = landing?.element.dataset.count === "1";
    return isAlone ? [flight, landing.element.animate({ opacity: [0, 0] }, end)] : flight;
  });
}

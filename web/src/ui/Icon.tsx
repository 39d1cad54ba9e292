const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.4v.1",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5.5M12 7.6v.1",
  link: "M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7l-1 1M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1-1",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM14 7l3 3",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  eye: "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  zoom: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5l5 5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7.5V12l3 2",
  bot: "M5 9h14v10H5zM12 9V5M12 4.5v.1M9.5 13v1.5M14.5 13v1.5M2.5 13v2M21.5 13v2",
  people:
    "M9 5a3 3 0 100 6 3 3 0 000-6M3 19c0-6 12-6 12 0M16 5.3a3 3 0 010 5.4M18 14.8c2 .8 3 2.2 3 4.2",
  person: "M12 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M5 20c0-7.5 14-7.5 14 0",
  mail: "M3.5 6h17v12h-17zM4 7l8 6.5L20 7",
  sliders: "M4 7h8M16 7h4M14 4.5v5M4 17h4M12 17h8M10 14.5v5",
  flag: "M6 21V4M6 5h12l-2.5 4 2.5 4H6",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6.5a8 8 0 010 11",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  undo: "M9 5l-5 5 5 5M4 10h10.5a5 5 0 010 10H11",
  bulb: "M9.5 17.5h5M10.5 21h3M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0112 0c0 4.5-3.5 5-3.5 8.5",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
};

export type IconName = keyof typeof PATHS;

/** Decorative: the control around it carries the name. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 24 24"
      width="1.25em"
      height="1.25em"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.9"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: "none" }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

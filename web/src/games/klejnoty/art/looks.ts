import type { Gem } from "../gems";

interface Look {
  /** Centred on 0,0 with a radius of about 10. No two kinds share a shape. */
  outline: string;
  /** The lines of the cut. */
  facets: string;
  light: string;
  body: string;
  dark: string;
  /** Legible on `body`. */
  ink: string;
}

export const LOOKS: Record<Gem, Look> = {
  W: {
    outline: "M-6-8.5h12l4.6 6L0 10.5l-10.6-13z",
    facets: "M-10.6-2.5h21.2M-6-8.5l2 6 4-6 4 6 2-6M-4-2.5l4 13 4-13",
    light: "#ffffff",
    body: "#eef3f6",
    dark: "#66788a",
    ink: "#1d2730",
  },
  U: {
    outline: "M0-9.6a9.6 9.6 0 100 19.2 9.6 9.6 0 000-19.2z",
    facets: "M0-9.6L9.6 0 0 9.6-9.6 0zM-6.8-6.8H6.8V6.8H-6.8z",
    light: "#b9d7fb",
    body: "#2566cc",
    dark: "#12336e",
    ink: "#ffffff",
  },
  G: {
    outline: "M-5.5-10h11L8-7.5v15L5.5 10h-11L-8 7.5v-15z",
    facets: "M-4-6h8V6h-8zM-6.8-8.8L-4-6M6.8-8.8L4-6M6.8 8.8L4 6M-6.8 8.8L-4 6",
    light: "#b5ebc8",
    body: "#12844d",
    dark: "#094428",
    ink: "#ffffff",
  },
  R: {
    outline: "M0-10.8L9.8 0 0 10.8-9.8 0z",
    facets: "M0-5.4L4.9 0 0 5.4-4.9 0zM0-10.8v5.4M9.8 0H4.9M0 10.8V5.4M-9.8 0h4.9",
    light: "#fcc4bd",
    body: "#cf2b3a",
    dark: "#6f101b",
    ink: "#ffffff",
  },
  K: {
    outline: "M-5.2-9H5.2l5.2 9-5.2 9H-5.2l-5.2-9z",
    facets: "M-5.2-9l15.6 9-15.6 9zM5.2-9l-15.6 9L5.2 9z",
    light: "#c9c0d2",
    body: "#3a3342",
    dark: "#16121b",
    ink: "#ffffff",
  },
  Y: {
    outline: "M0-10.5l3.9 5.7 6.6 2-4.2 5.4.2 6.9L0 7.2l-6.5 2.3.2-6.9-4.2-5.4 6.6-2z",
    facets: "M0-10.5V.6l10.5-3.4M-10.5-2.8L0 .6l6.5 8.9M0 .6l-6.5 8.9",
    light: "#fff1bd",
    body: "#f2bf3a",
    dark: "#85590a",
    ink: "#2e2117",
  },
};

export function numeral(level: number): string {
  return "I".repeat(level);
}

import type { Summary } from "./shapes";

/** One body of matches. Where two are shown together, each has a `side`, such as "People". */
export interface Source {
  side?: string;
  summary: Summary;
}

export const onSide = (name: string, { side }: Source) => (side ? `${name} · ${side}` : name);

import { tabPath } from "../studio/paths";
import { formPath } from "./form/draft";

export const experimentPath = (id: string) => `/lab/${id}`;

/** The studio's Audit tab, showing one tuning of that game. */
export const tuningPath = (game: string, id: string) => `${tabPath(game, "audit")}&tuning=${id}`;

/** The form, filled in to compare two versions of a game from the studio. */
export const versionsPath = (game: string, version: number, baseVersion: number) =>
  formPath({ game, kind: "compare", version, baseVersion });

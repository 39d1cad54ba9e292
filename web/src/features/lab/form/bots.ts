/** A bot's text, such as `mcts:50:points`, as the form's fields. */
export interface BotChoice {
  name: string;
  /** A search's depth or iterations. Empty for its default. */
  effort: string;
  /** Empty for the game's first. */
  profile: string;
}

export const LEARNED = "learned";

/** The searches that every game has, each starting with an effort that a guest may order. */
const SEARCHES = new Map<string, { unit: "depth" | "iterations"; effort: string }>([
  ["negamax", { unit: "depth", effort: "1" }],
  ["mcts", { unit: "iterations", effort: "20" }],
  ["ismcts", { unit: "iterations", effort: "20" }],
  // With no iterations it looks one move ahead.
  [LEARNED, { unit: "iterations", effort: "" }],
]);

export const searchOf = (name: string) => SEARCHES.get(name);
export const takesProfile = (name: string) =>
  name === "greedy" || (SEARCHES.has(name) && name !== LEARNED);

/** A text that the fields can't take apart becomes the name, so that nothing of it is lost. */
export function readBot(text: string): BotChoice {
  const [, name = "", effort = "", profile = ""] = /^(\w+)(?::(\d+))?(?::(\w+))?$/.exec(text) ?? [];
  const fits = name && (!profile || takesProfile(name)) && (!effort || SEARCHES.has(name));
  return fits ? { name, effort, profile } : { name: text, effort: "", profile: "" };
}

export function writeBot({ name, effort, profile }: BotChoice): string {
  return [name, searchOf(name) && effort, takesProfile(name) && profile].filter(Boolean).join(":");
}

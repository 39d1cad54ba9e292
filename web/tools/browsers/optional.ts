import { lacking, type Use } from "./support";

/** A feature with all that is under it, and the one file that may use it, if not every file. */
type Exception = [feature: string, file?: string];

/** What the app uses where a browser has it, and does without elsewhere. */
export const OPTIONAL: Exception[] = [
  // Asked for with `?.`.
  ["api.Navigator.userActivation", "src/features/table/sound.ts"],
  ["api.UserActivation", "src/features/table/sound.ts"],
  ["api.Navigator.setAppBadge", "src/features/my-tables/FollowMyRooms.tsx"],
  ["api.Navigator.vibrate", "src/games/mines/field/usePointer.ts"],
  // Only for a touch screen, or only for a mouse and keyboard.
  ["api.Touch", "src/games/mines/field/usePointer.ts"],
  ["api.TouchEvent", "src/games/mines/field/usePointer.ts"],
  ["api.TouchList", "src/games/mines/field/usePointer.ts"],
  ["css.properties.-webkit-tap-highlight-color"],
  ["css.properties.-webkit-touch-callout"],
  ["css.properties.cursor"],
  ["css.properties.resize"],
  ["html.global_attributes.autocapitalize"],
  ["html.global_attributes.autofocus"],
  // Written beside what the other browsers take.
  ["css.properties.font-family.ui-monospace"],
  ["css.selectors.-moz-progress-bar"],
  ["css.selectors.-webkit-progress-bar"],
  ["css.selectors.-webkit-progress-value"],
  // Without these a page is only plainer or slower.
  ["css.properties.content-visibility"],
  ["css.properties.field-sizing"],
  ["css.properties.forced-color-adjust"],
  ["css.properties.scrollbar-color"],
  ["css.properties.scrollbar-width"],
  ["css.properties.text-wrap"],
];

function covers([feature, file]: Exception, use: Use): boolean {
  return `${use.feature}.`.startsWith(`${feature}.`) && (!file || use.place.startsWith(`${file}:`));
}

/** The uses that one of the oldest browsers lacks, and the exceptions that nothing needs. */
export function faultsIn(uses: Use[], optional: Exception[]): string[] {
  const missing = uses.filter(({ feature }) => lacking(feature).length > 0);
  const faults = missing
    .filter((use) => !optional.some((each) => covers(each, use)))
    .map(({ feature, place }) => `${place}: ${feature} is not in ${lacking(feature).join(", ")}`);
  const stale = optional
    .filter((each) => !missing.some((use) => covers(each, use)))
    .map(([feature]) => `${feature} need not be listed as optional`);
  return [...new Set(faults), ...stale];
}

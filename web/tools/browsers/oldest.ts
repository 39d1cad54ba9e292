/** The oldest browsers that the app works in, by their names in MDN's data. */
export const OLDEST = { chrome: 117, edge: 117, firefox: 121, safari: 16, safari_ios: 16 } as const;

/** What Vite lowers syntax and CSS to. */
export const BUILD_TARGET = Object.entries(OLDEST).map(
  ([browser, version]) => `${browser.replace("safari_", "")}${version}`,
);

import type { Feature } from "./contract";

const features = Object.entries(
  import.meta.glob<Feature>("./*/feature.ts", { eager: true, import: "default" }),
);

function ordered<Part extends { order: number }>(pick: (feature: Feature) => Part | undefined) {
  return features
    .flatMap(([key, feature]) => {
      const part = pick(feature);
      return part ? [{ key, ...part }] : [];
    })
    .sort((a, b) => a.order - b.order);
}

export const routes = features.flatMap(([, feature]) => Object.entries(feature.routes ?? {}));
export const headerLinks = features.flatMap(([, feature]) => feature.headerLink ?? []);
export const headerWidgets = ordered((feature) => feature.headerWidget);
export const homeSections = ordered((feature) => feature.homeSection);
export const footerWidgets = ordered((feature) => feature.footerWidget);
export const backgrounds = features.flatMap(([key, { Background }]) =>
  Background ? [{ key, Background }] : [],
);
export const banners = features.flatMap(([key, { Banner }]) => (Banner ? [{ key, Banner }] : []));

import { type ComponentProps, type ComponentType, createElement } from "react";
import { Optional } from "@/ui/Optional";
import type { TableParts } from "../contract";

const features = Object.entries(
  import.meta.glob<TableParts>("../*/table.ts", { eager: true, import: "default" }),
);

type PropsOf<Name extends keyof TableParts> = ComponentProps<NonNullable<TableParts[Name]>>;

/** What other features put in one place of the table. */
export function Slot<Name extends keyof TableParts>(props: { name: Name } & PropsOf<Name>) {
  return features.map(([key, parts]) => {
    const Part = parts[props.name] as ComponentType<object> | undefined;
    return Part && <Optional key={key}>{createElement(Part, props)}</Optional>;
  });
}

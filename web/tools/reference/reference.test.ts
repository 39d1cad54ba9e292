import { expect, it } from "vitest";
import { compile, publicPackages } from "./contracts";
import { index, page } from "./markdown";

const registry = compile("../proto");
const packages = publicPackages(registry);
const pages = new Map(packages.map((each) => [each.name, page(each, registry)]));
const everything = [index(packages, "api"), ...pages.values()].join("\n");

it("shows an RPC with its comment, its scope and its fields' comments", () => {
  const section = pages.get("rooms")?.split("### RoomService.MakeMove\n")[1]?.split("###")[0];
  expect(section).toContain("Makes a move, and answers once it is stored.");
  expect(section).toContain("API tokens need the scope `play`.");
  expect(section).toContain("| `move` | string | The move in the game's notation. |");
});

it("leaves out internal services and what only they use", () => {
  const internal = [...registry].filter((it) => it.kind === "service" && /Internal/.test(it.name));
  expect(internal.length).toBeGreaterThan(5);
  expect(internal.filter(({ name }) => everything.includes(name))).toEqual([]);
  expect(everything).not.toContain("SigningKey");
});

it("has a heading for every link", () => {
  const headings = [...pages].flatMap(([name, text]) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(
      ([, title]) => `${name}.md#${title?.toLowerCase().replace(/\W/g, "")}`,
    ),
  );
  const links = everything.match(/(?<=\((api\/)?)\w+\.md#\w+/g) ?? [];
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => !headings.includes(link))).toEqual([]);
});

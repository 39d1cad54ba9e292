import { useEffect, useMemo, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { slug } from "@/games/script/design";
import { RULES_PAGE, SCRIPT, withoutExtension } from "../draft/content";
import { filePath } from "../paths";
import { useWorkspace, type Workspace } from "../useWorkspace";

/** Stands for all pictures, in place of a file's path. */
export const PICTURES = "pictures";

/** The sheet and the row of a card, by its id or else by its name. */
function findCard({ sheets, design }: NonNullable<Workspace["preview"]>, card: string) {
  const places = sheets.flatMap(({ file, cards }) =>
    Object.entries(cards).map(([line, id]) => ({ file, line: Number(line), id })),
  );
  const hasName = (id: string) => slug(design.faces.get(id)?.name ?? "") === slug(card);
  return places.find(({ id }) => id === card) ?? places.find(({ id }) => hasName(id));
}

/** The file that the address names, or else the last one that it named. */
export function useOpenFile() {
  const { game, contents, preview } = useWorkspace();
  const navigate = useNavigate();
  const location = useLocation();
  const query = new URLSearchParams(location.search);
  const [file, card] = [query.get("file"), query.get("card")];
  const sheets = [...contents].flatMap(([path, it]) => (typeof it === "string" ? [] : path)).sort();

  const [asked, setAsked] = useState(file ?? SCRIPT);
  if (file && file !== asked) setAsked(file);
  const open =
    [...sheets, RULES_PAGE, PICTURES].find((path) => path === asked) ??
    sheets.find((path) => withoutExtension(path) === withoutExtension(asked)) ??
    SCRIPT;

  // Each visit to an address jumps again.
  const jump = useMemo(() => {
    const line = Number(new URLSearchParams(location.search).get("line"));
    return Number.isInteger(line) && line > 0 ? { line } : undefined;
  }, [location]);

  useEffect(() => {
    if (!card || !preview) return;
    const found = findCard(preview, card);
    const path = filePath(game.id, found?.file ?? preview.sheets[0]?.file ?? SCRIPT, found?.line);
    navigate(path, { replace: true });
  }, [card, preview, game.id, navigate]);

  return { sheets, open, jump };
}

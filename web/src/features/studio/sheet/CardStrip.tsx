import { useEffect, useRef } from "react";
import { Link } from "react-router";
import { CardFace } from "@/games/script/cards/CardFace";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import type { Rows } from "../draft/content";
import { FileButton } from "../files/FileButton";
import { PICTURE_TYPES, pictureName } from "../files/names";
import { ReplaceDialog } from "../files/ReplaceDialog";
import { useUpload } from "../files/useUpload";
import { filePath } from "../paths";
import { Refusal } from "../Refusal";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";
import styles from "./sheet.module.css";

/** The cards on each side of the selected one. */
const NEIGHBOURS = 15;

/** A sheet's cards as they look at the table, with that of the selected row in front. */
export function CardStrip({ path, rows, row }: { path: string; rows: Rows; row: number }) {
  const t = useText(messages);
  const { game, preview, diagnosis } = useWorkspace();
  const upload = useUpload();
  const list = useRef<HTMLUListElement>(null);
  const cards = preview?.sheets.find(({ file }) => file === path)?.cards;
  const all = Object.entries(cards ?? {}).map(([line, id]) => ({ line: Number(line), id }));
  const from = Math.max(0, all.findLastIndex(({ line }) => line <= row + 1) - NEIGHBOURS);
  // While the game doesn't load, the rows may no longer be those of these cards.
  const isStale = diagnosis?.sheetJson === "";
  const face = isStale ? undefined : preview?.design.faces.get(cards?.[row + 1] ?? "");

  // biome-ignore lint/correctness/useExhaustiveDependencies: another card is then the current one
  useEffect(() => {
    const strip = list.current;
    const card = strip?.querySelector<HTMLElement>("[aria-current=true]");
    if (strip && card)
      strip.scrollLeft = card.offsetLeft - (strip.clientWidth - card.clientWidth) / 2;
  }, [row, face?.id]);

  if (!preview) return null;
  if (!cards) return <p className={styles.hint}>{t("unread", { path })}</p>;
  return (
    <section className={classes(styles.strip, isStale && styles.stale)} aria-label={t("preview")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul ref={list} tabIndex={0}>
        {all.slice(from, from + 2 * NEIGHBOURS + 1).map(({ line, id }) => (
          <li key={line}>
            <Link
              replace
              tabIndex={-1}
              to={filePath(game.id, path, line)}
              aria-current={line === row + 1}
            >
              <CardFace design={preview.design} id={id} />
            </Link>
          </li>
        ))}
      </ul>
      <div className={styles.picture}>
        {face ? (
          <FileButton
            small
            accept={PICTURE_TYPES}
            disabled={upload.isPending}
            onFiles={([file]) =>
              file && upload.mutate([{ file, path: pictureName(rows, row, face.name, file.name) }])
            }
          >
            {t("picture", { name: face.name })}
          </FileButton>
        ) : (
          <p>{t(isStale ? "stale" : "pickCard")}</p>
        )}
      </div>
      <Refusal error={upload.error} onDismiss={upload.reset} />
      {upload.question && <ReplaceDialog {...upload.question} />}
    </section>
  );
}

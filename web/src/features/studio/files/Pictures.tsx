import { pictureUrl } from "@/games/script/cards/picture";
import { FileKind } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { useWorkspace } from "../useWorkspace";
import { FileButton } from "./FileButton";
import styles from "./files.module.css";
import { messages } from "./messages";
import { PICTURE_TYPES } from "./names";
import { RemoveFile } from "./RemoveFile";

/** The draft's pictures, each with the cards that show it. */
export function Pictures({ isBusy, onFiles }: { isBusy: boolean; onFiles(files: File[]): void }) {
  const t = useText(messages);
  const { game, listing, preview } = useWorkspace();
  const faces = preview?.design.sheet.cards ?? [];
  const pictures = listing.files.filter(({ kind }) => kind === FileKind.PICTURE);
  return (
    <div className={styles.pictures}>
      <div className={styles.drop}>
        <p>{t("picturesHint", { example: `${faces[0]?.name ?? "Copper"}.png` })}</p>
        <FileButton
          tone="primary"
          takes="many"
          accept={PICTURE_TYPES}
          disabled={isBusy}
          onFiles={onFiles}
        >
          {t(isBusy ? "uploading" : "addPictures")}
        </FileButton>
      </div>
      <ul>
        {pictures.map(({ path, pictureName }) => {
          const cards = faces.filter(({ picture }) => picture === pictureName);
          return (
            <li key={path}>
              <img
                src={pictureUrl({ game: game.id, version: 0 }, pictureName)}
                alt=""
                loading="lazy"
              />
              <p>
                {path}
                <small>{cards.map(({ name }) => name).join(", ") || t("unused")}</small>
              </p>
              <RemoveFile path={path} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

import { useMutation } from "@tanstack/react-query";
import type { FormEvent } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { isRefusal } from "@/api/errors";
import { useClient } from "@/api/useBackend";
import { useCatalog } from "@/games/useCatalog";
import { GameService } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { messages as boardMessages } from "../messages";
import type { Sheet } from "../shapes";
import { densityProblem } from "./density";
import { messages } from "./messages";
import { GAME, type Shape, variantFor } from "./plan";
import styles from "./play.module.css";

const KEYS = ["width", "height", "mines"] as const;

interface Props {
  sheet: Sheet;
  onChoose(variant: string): void;
  onClose(): void;
}

/** Asks for a shape. It stays open, with the reason, if that can't be played. */
export function CustomSize({ sheet, onChoose, onClose }: Props) {
  const t = useText(messages);
  const words = useText(boardMessages);
  const games = useClient(GameService);
  const keys = useCatalog().data?.find(({ id }) => id === GAME)?.variantKeys;
  const check = useMutation({
    mutationFn: (shape: Shape) =>
      games.getRules({ game: GAME, variant: variantFor(shape, sheet.noguess) }),
    onSuccess({ variant }) {
      onChoose(variant);
      onClose();
    },
  });
  const refused = isRefusal(check.error, "BAD_RULES") ? check.variables : undefined;
  const reason = refused && densityProblem(refused, sheet.noguess);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [width = 0, height = 0, mines = 0] = KEYS.map((key) => Number(form.get(key)));
    check.mutate({ width, height, mines });
  }

  return (
    <Dialog title={t("customTitle")} onClose={onClose}>
      <form onSubmit={submit}>
        <Stack>
          <div className={styles.shape}>
            {KEYS.map((key) => {
              const kind = keys?.find(({ name }) => name === key)?.kind;
              const range = kind?.case === "integer" ? kind.value : undefined;
              return (
                <TextField
                  key={key}
                  data-autofocus={key === "width" || undefined}
                  required
                  type="number"
                  name={key}
                  label={words(`variant.${key}`)}
                  min={range?.min}
                  max={range?.max}
                  defaultValue={sheet[key]}
                />
              );
            })}
          </div>
          {reason ? (
            <Notice tone="bad">{t(reason.key, reason)}</Notice>
          ) : (
            <ErrorNotice error={check.error} />
          )}
          <Button type="submit" tone="primary" disabled={check.isPending}>
            {t("play")}
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}

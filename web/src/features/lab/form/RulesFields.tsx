import { useState } from "react";
import { isStudioGame } from "@/games/isStudioGame";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { SelectField } from "@/ui/Field";
import { Row, Stack } from "@/ui/Surface";
import tableStyles from "../../new-table/form.module.css";
import { VariantForm } from "../../new-table/VariantForm";
import { messages } from "../variants/messages";
import { SaveVariant } from "../variants/SaveVariant";
import { useVariants } from "../variants/useVariants";
import styles from "./form.module.css";

interface Props {
  title: string;
  game: Game;
  seats: number;
  value: string;
  onChange(variant: string): void;
}

/** One set of rules, folded away under its summary: picked from the saved ones, or edited. */
export function RulesFields({ title, ...editor }: Props) {
  const { game, value, onChange } = editor;
  const t = useText(messages);
  const saved = useVariants().data?.filter((variant) => variant.game === game.id) ?? [];
  const [startsOpen] = useState(value !== "");
  const isSaved = saved.some(({ variant }) => variant === value);
  return (
    <details
      className={tableStyles.rules}
      open={startsOpen}
      aria-label={title}
      // The browser can't point at a wrong field that is folded away.
      onInvalid={({ currentTarget }) => currentTarget.toggleAttribute("open", true)}
    >
      <summary>
        {title} <span className={styles.chosen}>{value || t("standard")}</span>
      </summary>
      <Stack>
        {saved.length > 0 && (
          <SelectField
            label={t("pick")}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          >
            <option value="">{t("standard")}</option>
            {saved.map(({ name, variant }) => (
              <option key={name} value={variant}>
                {name}
              </option>
            ))}
            {value && !isSaved && <option value={value}>{t("unsaved")}</option>}
          </SelectField>
        )}
        <VariantForm {...editor} />
        {value.trim() && !isStudioGame(game.id) && (
          <Row>
            <SaveVariant game={game.id} variant={value} />
          </Row>
        )}
      </Stack>
    </details>
  );
}

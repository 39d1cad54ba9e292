import { useDescription } from "@/games/useDescription";
import { type Rules, useGame } from "@/games/useGame";
import { locale } from "@/i18n/locale";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { changesOf } from "./changes";
import { messages } from "./messages";
import styles from "./variants.module.css";

/** Each key that a variant changes, in the game's words, with its standard value. */
export function RuleChanges(rules: Rules) {
  const t = useText(messages);
  const keys = useDescription(rules.game, rules.rulesVersion).game?.variantKeys ?? [];
  const lang = useStore(locale);
  const labels = useGame(rules).data?.module.messages[lang];
  if (!rules.variant) return <p>{t("standard")}</p>;
  return (
    <dl className={styles.changes}>
      {changesOf(rules.variant, keys).map(({ name, value, key, standard }) => {
        const inWords = (option: string) => labels?.[`variant.${name}.${option}`] ?? option;
        return (
          <div key={name}>
            <dt>
              {labels?.[`variant.${key?.name}`] ?? key?.help} <code>{name}</code>
            </dt>
            <dd>
              {standard === undefined ? (
                <b>{inWords(value)}</b>
              ) : (
                t.rich("instead", { value: inWords(value), standard: inWords(standard) })
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

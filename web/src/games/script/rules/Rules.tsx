import { lazy, Suspense, useState } from "react";
import type { RulesSheet } from "@/gen/games/script";
import { useText } from "@/i18n/useText";
import { capitalised } from "@/lib/capitalised";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { CardFace } from "../cards/CardFace";
import { designOf } from "../design";
import { messages } from "./messages";
import styles from "./Rules.module.css";

const Markdown = lazy(() => import("./Markdown"));

const CARDS_AT_ONCE = 60;

/** The designer's text, and then what the script and the sheets say. */
export function Rules({ sheet }: { sheet: RulesSheet }) {
  const t = useText(messages);
  const actions = [...new Set(sheet.actions.map(({ label }) => label))];
  const options = Object.entries(sheet.options).map(([name, value]) => [spaced(name), value]);
  return (
    <>
      {sheet.rules.trim() ? (
        <Suspense fallback={<Loading />}>
          <Markdown text={sheet.rules} />
        </Suspense>
      ) : (
        <>
          <p>{t("noRules")}</p>
          <p>{t("actions", { actions: t.intl.formatList(actions) })}</p>
        </>
      )}
      <Facts title={t("roles")} facts={Object.entries(sheet.roles)} />
      <Facts title={t("options")} facts={options} />
      <Gallery sheet={sheet} />
    </>
  );
}

const spaced = (name: string) => capitalised(name.replaceAll("_", " "));

function Facts({ title, facts }: { title: string; facts: string[][] }) {
  if (facts.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <dl className={styles.facts}>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Gallery({ sheet }: { sheet: RulesSheet }) {
  const t = useText(messages);
  const [shown, setShown] = useState(CARDS_AT_ONCE);
  const faces = sheet.cards.filter(({ count }) => count > 0);
  if (faces.length === 0) return null;
  return (
    <>
      <h2>{t("cards")}</h2>
      <ul className={styles.gallery} aria-label={t("cards")}>
        {faces.slice(0, shown).map(({ id, count }) => (
          <li key={id}>
            <CardFace design={designOf(sheet)} id={id} whole />
            {t("copies", { count })}
          </li>
        ))}
      </ul>
      {faces.length > shown && (
        <p>
          <Button onClick={() => setShown(shown * 4)}>
            {t("more", { count: faces.length - shown })}
          </Button>
        </p>
      )}
    </>
  );
}

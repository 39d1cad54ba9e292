import { useState } from "react";
import { useText } from "@/i18n/useText";
import { SelectField } from "@/ui/Field";
import { Row } from "@/ui/Surface";
import { Items } from "../result/Items";
import { Matches } from "../result/Matches";
import type { Audit } from "../result/shapes";
import { useWords } from "../result/useWords";
import { Section } from "../Section";
import { messages } from "./messages";

/** The survey's figures, for one number of players at a time. */
export function AuditFigures({ audit: { tables } }: { audit: Audit }) {
  const t = useText(messages);
  const words = useWords();
  const [place, setPlace] = useState(0);
  const summary = tables[place];
  if (!summary) return null;
  const { bot, players, finished, luck } = summary;
  const source = { summary };
  return (
    <>
      <Section title={t("figures")} note={t("figuresNote", { bot, finished })}>
        {tables.length > 1 && (
          <Row>
            <SelectField
              label={t("playerCount")}
              value={players}
              onChange={({ target }) => setPlace(target.selectedIndex)}
            >
              {tables.map(({ players }) => (
                <option key={players}>{players}</option>
              ))}
            </SelectField>
          </Row>
        )}
        {luck && (
          <p>
            {t("luck", { share: words.percent(luck.value), range: words.range(luck.interval) })}
          </p>
        )}
      </Section>
      <Matches sources={[source]} />
      <Items bots={source} sources={[source]} />
    </>
  );
}

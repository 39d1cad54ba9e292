import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { Icon } from "@/ui/Icon";
import { messages as linkMessages } from "../link.messages";
import styles from "./list.module.css";
import { messages } from "./messages";

const STEPS = [
  ["edit", "pencil"],
  ["try", "play"],
  ["audit", "bot"],
  ["playtest", "people"],
] as const;

export function Intro({ withSteps }: { withSteps: boolean }) {
  const t = useText(messages);
  const title = useText(linkMessages)("link");
  useTitle(title);
  return (
    <>
      <div>
        <h1>{title}</h1>
        <p className={styles.lead}>{t("lead")}</p>
      </div>
      {withSteps && (
        <ol className={styles.steps}>
          {STEPS.map(([step, icon]) => (
            <li key={step}>
              <Icon name={icon} />
              <p>{t.rich(`step.${step}`)}</p>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

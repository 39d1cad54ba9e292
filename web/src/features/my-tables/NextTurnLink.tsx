import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { tablePath } from "../table/codes";
import { messages } from "./messages";
import styles from "./NextTurnLink.module.css";

interface Props {
  code: string;
  count: number;
  isAtTable: boolean;
}

export default function NextTurnLink({ code, count, isAtTable }: Props) {
  const t = useText(messages);
  const text = t(isAtTable ? "next" : "yourTurn");
  const label = `${text}: ${t("waiting", { count })}`;
  return (
    <ButtonLink
      to={tablePath(code)}
      small
      tone="primary"
      icon="play"
      className={styles.link}
      aria-label={label}
      title={label}
      data-urgent
    >
      <span>{text}</span>
      {count}
    </ButtonLink>
  );
}

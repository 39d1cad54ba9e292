import { Link, useParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useMe } from "@/api/useMe";
import { NotFound } from "@/app/NotFound";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { MessagePage } from "@/ui/MessagePage";
import { Stack } from "@/ui/Surface";
import { messages as accountMessages } from "../account/shell.messages";
import { useReturnHere } from "../account/useReturn";
import styles from "./admin.module.css";
import { Figures } from "./figures/Figures";
import { Games } from "./Games";
import { messages as linkMessages } from "./link.messages";
import { Mail } from "./Mail";
import { messages } from "./messages";
import { Players } from "./Players";
import { Rooms } from "./Rooms";
import { Settings } from "./Settings";
import { FeedbackList, ReportList } from "./Submissions";

const SECTIONS = [
  { id: "figures", Content: Figures },
  { id: "feedback", Content: FeedbackList },
  { id: "reports", Content: ReportList },
  { id: "players", Content: Players },
  { id: "games", Content: Games },
  { id: "rooms", Content: Rooms },
  { id: "mail", Content: Mail },
  { id: "settings", Content: Settings },
] as const;

/** The refusal here is a courtesy: each service checks the role itself. */
export default function AdminPage() {
  const t = useText(messages);
  const { section = "figures" } = useParams();
  const me = useMe();
  const accountWords = useText(accountMessages);
  const returnHere = useReturnHere();
  if (me.error) return <ErrorNotice error={me.error} onRetry={me.refetch} />;
  if (!me.account) return <Loading />;
  if (!me.isAdmin) {
    return (
      <MessagePage title={t("refused")}>
        <p>{t("refusedWhy")}</p>
        {!me.account.hasPassword && (
          <ButtonLink to="/login" state={returnHere} tone="primary">
            {accountWords("logIn")}
          </ButtonLink>
        )}
      </MessagePage>
    );
  }
  const shown = SECTIONS.find(({ id }) => id === section);
  return shown ? <Section {...shown} /> : <NotFound />;
}

function Section({ id: shown, Content }: (typeof SECTIONS)[number]) {
  const t = useText(messages);
  const title = useText(linkMessages)("title");
  useTitle(t(shown), title);
  return (
    <Stack>
      <h1>{title}</h1>
      <nav className={styles.sections} aria-label={title}>
        {SECTIONS.map(({ id }) => (
          <Link key={id} to={`/admin/${id}`} aria-current={id === shown ? "page" : undefined}>
            {t(id)}
          </Link>
        ))}
      </nav>
      <Content />
    </Stack>
  );
}

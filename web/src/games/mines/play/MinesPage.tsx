import { ErrorNotice } from "@/api/ErrorNotice";
import { GameHeading } from "@/games/GameHeading";
import { messages as gameMessages } from "@/games/messages";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Row, Stack } from "@/ui/Surface";
import { messages as card } from "../card.messages";
import { Leaderboard } from "./Leaderboard";
import { messages } from "./messages";
import { Play } from "./Play";
import { GAME } from "./plan";
import styles from "./play.module.css";
import { Setup } from "./Setup";
import { Tools } from "./Tools";
import { usePlan } from "./usePlan";

export default function MinesPage() {
  const t = useText(messages);
  const name = useText(card)("name");
  const words = useText(gameMessages);
  const { data, error, choose } = usePlan();
  useTitle(name);
  return (
    <Stack>
      <div className={styles.top}>
        <GameHeading title={name} variant="">
          <ButtonLink small tone="quiet" icon="book" to={`/rules/${GAME}`}>
            {words("rules")}
          </ButtonLink>
        </GameHeading>
        {data && <Setup {...data} onChoose={choose} />}
      </div>
      {error ? (
        <>
          <ErrorNotice error={error} />
          <Row>
            <ButtonLink to={`/${GAME}`}>{t("newBoard")}</ButtonLink>
          </Row>
        </>
      ) : (
        !data && <Loading />
      )}
      {data && (
        <>
          <Play {...data} onChoose={choose} />
          <div className={styles.below}>
            <Leaderboard key={data.plan.kind + data.plan.variant} plan={data.plan} />
            <Tools />
          </div>
        </>
      )}
    </Stack>
  );
}

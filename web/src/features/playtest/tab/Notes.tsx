import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useClient } from "@/api/useBackend";
import { type Answers, PlaytestService, type Remark } from "@/gen/parlour/studio/v1/playtest_pb";
import type { Version } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Row } from "@/ui/Surface";
import { Section } from "../../lab/Section";
import { PlayerName } from "../../names/PlayerName";
import { replayPath } from "../paths";
import { Refusal } from "../Refusal";
import { messages } from "./messages";
import styles from "./tab.module.css";

const QUESTIONS = ["fun", "clarity"] as const;

export interface Tested {
  game: string;
  version: Version;
}

export function AnswerList({ game, version: { number: version, ratings } }: Tested) {
  const t = useText(messages);
  const client = useClient(PlaytestService);
  const marks = (of: { fun?: number | undefined; clarity?: number | undefined }) =>
    QUESTIONS.flatMap((question) => (of[question] ? [{ question, mark: of[question] }] : []));
  return (
    <Section title={t("answers")}>
      {!!ratings?.answers && (
        <dl className={styles.ratings}>
          {marks(ratings).map(({ question, mark }) => (
            <div key={question}>
              <dt>{t(question)}</dt>
              <dd>{t.rich("mean", { mark })}</dd>
            </div>
          ))}
        </dl>
      )}
      <NoteList
        queryKey={["studio", game, "answers", version]}
        none={t("noAnswers")}
        read={async (pageToken) => {
          const page = await client.listAnswers({ game, version, pageToken });
          return { ...page, notes: page.answers };
        }}
        show={(answers) => (
          <>
            <Link to={replayPath(answers.matchId)}>
              {marks(answers)
                .map(({ question, mark }) => `${t(question)} ${mark}`)
                .join(" · ") || t("match")}
            </Link>
            {answers.change && <p dir="auto">{answers.change}</p>}
          </>
        )}
      />
    </Section>
  );
}

export function RemarkList({ game, version: { number: version } }: Tested) {
  const t = useText(messages);
  const client = useClient(PlaytestService);
  return (
    <Section title={t("remarks")}>
      <NoteList
        queryKey={["studio", game, "remarks", version]}
        none={t("noRemarks")}
        read={async (pageToken) => {
          const page = await client.listRemarks({ game, version, pageToken });
          return { ...page, notes: page.remarks };
        }}
        show={({ matchId, position, move, text }) => (
          <>
            <Link to={replayPath(matchId, position)}>
              {t("move", { position })} {move && <code>{move}</code>}
            </Link>
            <p dir="auto">{text}</p>
          </>
        )}
      />
    </Section>
  );
}

interface ListProps<Note> {
  queryKey: unknown[];
  none: string;
  read(pageToken: string): Promise<{ notes: Note[]; nextPageToken: string }>;
  show(note: Note): ReactNode;
}

/** Notes with who wrote them and when, a page at a time. */
function NoteList<Note extends Answers | Remark>({ queryKey, none, read, show }: ListProps<Note>) {
  const t = useText(messages);
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: "",
    getNextPageParam: ({ nextPageToken }) => nextPageToken || undefined,
  });
  const notes = data?.pages.flatMap((page) => page.notes);
  return (
    <>
      {!notes && !error && <Loading />}
      {notes?.length === 0 && <p className={styles.none}>{none}</p>}
      {!!notes?.length && (
        <ul className={styles.notes}>
          {[...notes.entries()].map(([place, note]) => (
            <li key={place}>
              {show(note)}
              <small>
                {note.player && <PlayerName player={note.player} />} ·{" "}
                {t("seat", { seat: note.seat + 1 })} ·{" "}
                {note.writeTime && t.intl.formatDateAndTime(timestampDate(note.writeTime))}
              </small>
            </li>
          ))}
        </ul>
      )}
      <Refusal error={error} onRetry={refetch} />
      {hasNextPage && (
        <Row>
          <Button onClick={() => fetchNextPage()}>{t("more")}</Button>
        </Row>
      )}
    </>
  );
}

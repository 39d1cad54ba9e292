import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { Link } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { type ListSharedGamesResponse, SharedGameService } from "@/gen/parlour/studio/v1/shared_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Row, Stack } from "@/ui/Surface";
import { playtestPath } from "../paths";
import { Byline } from "./Byline";
import styles from "./shared.module.css";
import { messages } from "./shelf.messages";

/** The first page of the listed games, and a button for more. */
export default function Shelf({ first }: { first: ListSharedGamesResponse }) {
  const t = useText(messages);
  const titleId = useId();
  const client = useClient(SharedGameService);
  const [pages, setPages] = useState<ListSharedGamesResponse[]>([]);
  const { nextPageToken: pageToken } = pages.at(-1) ?? first;
  const reading = useMutation({
    mutationFn: () => client.listSharedGames({ pageToken }),
    onSuccess: (page) => setPages([...pages, page]),
  });
  return (
    <section aria-labelledby={titleId}>
      <Stack>
        <h2 id={titleId}>{t("title")}</h2>
        <ul className={styles.shelf}>
          {[first, ...pages]
            .flatMap(({ games }) => games)
            .map((game) => (
              <li key={game.id}>
                <Link to={playtestPath(game.id)}>
                  <bdi>{game.title}</bdi>
                </Link>
                <Byline game={game} />
              </li>
            ))}
        </ul>
        <ErrorNotice error={reading.error} />
        {pageToken && (
          <Row>
            <Button disabled={reading.isPending} onClick={() => reading.mutate()}>
              {t("more")}
            </Button>
          </Row>
        )}
      </Stack>
    </section>
  );
}

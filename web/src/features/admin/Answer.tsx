import type { InfiniteData, UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Row } from "@/ui/Surface";
import { messages } from "./messages";

interface AnswerProps<Data> {
  to: Pick<UseQueryResult<Data>, "data" | "error" | "isPending"> & { refetch(): unknown };
  children(data: NonNullable<Data>): ReactNode;
}

/** What a call gave, or that it is under way, or why it failed. */
export function Answer<Data>({ to: query, children }: AnswerProps<Data>) {
  return (
    <>
      <ErrorNotice error={query.error} onRetry={query.refetch} />
      {query.isPending && <Loading />}
      {query.data && children(query.data)}
    </>
  );
}

interface PagesProps<Page> {
  of: UseInfiniteQueryResult<InfiniteData<Page>>;
  children(pages: Page[]): ReactNode;
}

/** The pages of a list that have been read, and a button for the next. */
export function Pages<Page>({ of: list, children }: PagesProps<Page>) {
  const t = useText(messages);
  return (
    <>
      <Answer to={list}>{({ pages }) => children(pages)}</Answer>
      {list.hasNextPage && (
        <Row>
          <Button disabled={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
            {t("more")}
          </Button>
        </Row>
      )}
    </>
  );
}

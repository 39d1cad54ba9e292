import { lazy } from "react";
import { useParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useMe } from "@/api/useMe";
import { Loading } from "@/ui/Loading";
import { GamesPage } from "./list/GamesPage";
import { Invitation } from "./list/Invitation";

const GamePage = lazy(() => import("./GamePage"));

/** The refusal here is a courtesy: the studio checks the role itself. */
export default function StudioPage() {
  const { game } = useParams();
  const me = useMe();
  if (me.error) return <ErrorNotice error={me.error} onRetry={me.refetch} />;
  if (!me.account) return <Loading />;
  if (!me.isDesigner) return <Invitation />;
  return game ? <GamePage id={game} /> : <GamesPage />;
}

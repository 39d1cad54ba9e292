import { ErrorNotice } from "@/api/ErrorNotice";
import { type Rules, useGame } from "@/games/useGame";
import { Loading } from "@/ui/Loading";
import { Prose } from "@/ui/Surface";

export function RulesText(rules: Rules) {
  const { data: game, error, refetch } = useGame(rules);
  if (!game) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
  return (
    <Prose>
      <game.module.Rules sheet={game.sheet} />
    </Prose>
  );
}

import { useBackend, useClient } from "@/api/useBackend";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";

export function useRenamePlayer() {
  const accounts = useClient(AccountService);
  const { identity } = useBackend();
  return async (name: string) => {
    const { player, accessToken, expiresInSeconds } = await accounts.rename({ name });
    if (player) identity.adopt({ player, accessToken, expiresInSeconds });
    return player?.name;
  };
}

import { useQuery } from "@tanstack/react-query";
import { AccountService, Standing } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useStore } from "@/lib/useStore";
import { useBackend, useClient } from "./useBackend";

export const ME = ["me"];

/** Who is here, and with what rights. `account` is absent until the server has said. */
export function useMe({ refetchInterval }: { refetchInterval?: number } = {}) {
  const accounts = useClient(AccountService);
  const player = useStore(useBackend().identity.player);
  const { data, error, refetch } = useQuery({
    queryKey: ME,
    queryFn: () => accounts.getMe({}),
    refetchInterval,
    refetchOnMount: false,
    retryOnMount: false,
  });
  const account = data?.account?.player?.id === player?.id ? data?.account : undefined;
  const standing = account?.standing ?? Standing.UNSPECIFIED;
  return {
    player,
    account,
    standing,
    /** Has a verified account, as an admin does too. */
    isMember: standing >= Standing.MEMBER,
    /** Has registered, and has yet to open the mailed link. */
    isUnverified: !!account?.hasPassword && standing < Standing.MEMBER,
    isAdmin: standing === Standing.ADMIN,
    /** May make games, by a role or by the site's setting. */
    isDesigner: !!account && !!data?.mayDesign,
    /** Why there is no `account`. */
    error: account ? null : error,
    refetch,
  };
}

import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";

export const SITE = ["site"];

/** The operator's choices: who may come in, and where the legal pages are. */
export function useSite() {
  const accounts = useClient(AccountService);
  return useQuery({
    queryKey: SITE,
    queryFn: () => accounts.getSite({}),
    select: ({ site }) => site,
  });
}

import { createClient } from "@connectrpc/connect";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { browserStorage } from "@/lib/storage";
import type { Backend } from "./backend";

const DONE = "ownSession";

/**
 * Safari installs an app with a copy of its cookies, and nothing else. Once the app has refreshed
 * the session, Safari's copy counts as stolen, and using it would end the session and lose the
 * guest. So the app moves its guest to a new session when it first starts.
 */
export async function moveToOwnSession({ transport, identity }: Backend) {
  if (browserStorage.read(DONE)) return;
  const accounts = createClient(AccountService, transport);
  const { account } = await accounts.getMe({});
  if (!account?.hasPassword)
    await identity.enterByLink((await accounts.createDeviceLink({})).token);
  browserStorage.write(DONE, "yes");
}

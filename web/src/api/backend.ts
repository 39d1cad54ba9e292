import type { Transport } from "@connectrpc/connect";
import type { Watchable } from "@/lib/store";

export interface Player {
  id: string;
  name: string;
  /** Has a verified account. */
  registered: boolean;
}

/** The time for which one player, or nobody, is at this browser. */
export interface PlayerEpoch {
  number: number;
  /** Who was here before. */
  previous?: Player;
}

export interface Grant {
  accessToken: string;
  expiresInSeconds: number;
  player: Player;
}

export interface Identity {
  /** Absent until the server has said who this is. */
  player: Watchable<Player | undefined>;
  /** The reason, such as `GUESTS_OFF`, while the site lets this browser in as nobody. */
  deniedFor: Watchable<string | undefined>;
  epoch: Watchable<PlayerEpoch>;
  /** The player, once there is one. */
  whoAmI(): Promise<Player>;
  /** The access token, for the few requests that are no calls. Empty if none can be had. */
  token(): Promise<string>;
  /** Takes over a token that a call has handed out, such as after a change of name. */
  adopt(grant: Grant): void;
  /** Has every tab ask again who this is, after a call has changed the account. Never fails. */
  refresh(): Promise<void>;
  logIn(login: string, password: string): Promise<void>;
  /** Becomes the guest who made a link on another device. */
  enterByLink(token: string): Promise<void>;
  logOut(scope: { everywhere: boolean }): Promise<void>;
}

/** All that the app knows of what it talks to. Each `main.tsx` chooses the implementation. */
export interface Backend {
  transport: Transport;
  identity: Identity;
  /** True from the loss of the connection until it is back. */
  reconnecting: Watchable<boolean>;
}

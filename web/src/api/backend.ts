import type { Transport } from "@connectrpc/connect";
import type { Watchable } from "@/lib/store";

export interface Player {
  id: string;
  name: string;
}

export interface Grant {
  accessToken: string;
  expiresInSeconds: number;
  player: Player;
}

export interface Identity {
  /** Absent until the server has said who this is. */
  player: Watchable<Player | undefined>;
  /** The player, once there is one. */
  whoAmI(): Promise<Player>;
  /** Takes over a token that a call has handed out, such as after a change of name. */
  adopt(grant: Grant): void;
}

/** All that the app knows of what it talks to. `main.tsx` chooses the implementation. */
export interface Backend {
  transport: Transport;
  identity: Identity;
  /** True from the loss of the connection until it is back. */
  reconnecting: Watchable<boolean>;
}

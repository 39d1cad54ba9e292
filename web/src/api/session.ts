import { createStore } from "@/lib/store";
import type { Grant, Identity, Player } from "./backend";

/** The share of a token's life after which it is renewed. */
const RENEW_AFTER = 0.75;

/** Who this browser is, and the access token that proves it. */
export class Session implements Identity {
  readonly player = createStore<Player | undefined>(undefined);
  #token = "";
  #expiresAt = 0;
  #renewal: Promise<Player> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly requestGrant: () => Promise<Grant>) {}

  async whoAmI(): Promise<Player> {
    return this.player.get() ?? this.renew();
  }

  /** Empty if none can be had, since many calls need none. */
  async token(): Promise<string> {
    // A sleeping device runs no timers, so the clock decides.
    if (Date.now() >= this.#expiresAt) await this.#tryToRenew();
    return Date.now() < this.#expiresAt ? this.#token : "";
  }

  /** Callers that ask at the same time share one request. */
  renew(): Promise<Player> {
    this.#renewal ??= this.requestGrant()
      .then((grant) => {
        this.adopt(grant);
        return grant.player;
      })
      .finally(() => {
        this.#renewal = undefined;
      });
    return this.#renewal;
  }

  adopt({ accessToken, expiresInSeconds, player }: Grant) {
    const lifetime = expiresInSeconds * 1000;
    this.#token = accessToken;
    this.#expiresAt = Date.now() + lifetime;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tryToRenew(), lifetime * RENEW_AFTER);
    this.player.set(player);
  }

  /** A failure is left for the next call that needs a token to report. */
  async #tryToRenew() {
    await this.renew().catch(() => undefined);
  }
}

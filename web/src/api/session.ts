import { createStore } from "@/lib/store";
import type { Grant, Identity, Player, PlayerEpoch } from "./backend";
import { reasonOf } from "./errors";

/** The share of a token's life after which it is renewed. */
const RENEW_AFTER = 0.75;
/** Refusals that keep a visitor out until they log in, or an admin changes something. */
const DENIALS = ["GUESTS_OFF", "NOT_VERIFIED", "SUSPENDED"];

/** Where sessions begin and end. Its requests take turns, and are answered in order. */
export interface SessionApi {
  /** Resumes the browser's session, or else makes a guest. */
  enter(): Promise<Grant>;
  logIn(login: string, password: string): Promise<Grant>;
  enterByLink(token: string): Promise<Grant>;
  logOut(everywhere: boolean): Promise<void>;
  /** Tells the browser's other tabs to renew their tokens. */
  announce(): void;
}

/** Who this browser is, and the access token that proves it. */
export class Session implements Identity {
  readonly player = createStore<Player | undefined>(undefined);
  readonly deniedFor = createStore<string | undefined>(undefined);
  readonly epoch = createStore<PlayerEpoch>({ number: 0 });
  #token = "";
  #expiresAt = 0;
  #renewal: Promise<Player> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly api: SessionApi) {}

  async whoAmI(): Promise<Player> {
    return this.player.get() ?? this.renew();
  }

  /** Empty if none can be had, since many calls need none. */
  async token(): Promise<string> {
    // A sleeping device runs no timers, so the clock decides.
    if (Date.now() >= this.#expiresAt && !this.deniedFor.get()) await this.#tryToRenew();
    return Date.now() < this.#expiresAt ? this.#token : "";
  }

  /** Callers that ask at the same time share one request. */
  renew(): Promise<Player> {
    this.#renewal ??= this.#enter().finally(() => {
      this.#renewal = undefined;
    });
    return this.#renewal;
  }

  /** Renews after a change that a renewal under way may have missed. */
  async catchUp() {
    await this.#renewal?.catch(() => undefined);
    await this.#tryToRenew();
  }

  async refresh() {
    await this.catchUp();
    this.api.announce();
  }

  async logIn(login: string, password: string) {
    this.adopt(await this.api.logIn(login, password));
  }

  async enterByLink(token: string) {
    this.adopt(await this.api.enterByLink(token));
  }

  async logOut({ everywhere }: { everywhere: boolean }) {
    await this.api.logOut(everywhere);
    // Logged out even if no guest can be made just now.
    this.#become(undefined);
    await this.refresh();
  }

  adopt(grant: Grant) {
    this.#become(grant);
    this.api.announce();
  }

  async #enter(): Promise<Player> {
    try {
      const grant = await this.api.enter();
      this.#become(grant);
      return grant.player;
    } catch (error) {
      const denial = DENIALS.find((reason) => reason === reasonOf(error));
      if (denial) this.#become(undefined, denial);
      throw error;
    }
  }

  #become(grant: Grant | undefined, deniedFor?: string) {
    const lifetime = (grant?.expiresInSeconds ?? 0) * 1000;
    this.#token = grant?.accessToken ?? "";
    this.#expiresAt = Date.now() + lifetime;
    clearTimeout(this.#timer);
    if (grant) this.#timer = setTimeout(() => this.#tryToRenew(), lifetime * RENEW_AFTER);

    const previous = this.player.get();
    const wasKnown = previous !== undefined || this.deniedFor.get() !== undefined;
    this.player.set(grant?.player);
    this.deniedFor.set(deniedFor);
    if (wasKnown && previous?.id !== grant?.player.id) {
      this.epoch.set({ number: this.epoch.get().number + 1, previous });
    }
  }

  /** A failure is left for the next call that needs a token to report. */
  async #tryToRenew() {
    await this.renew().catch(() => undefined);
  }
}

import { Observable } from "../../model/observable";
import type { Account } from "./payloads";

/** How things stand between this page and its server, as the last request found them. */
class Connection extends Observable {
  /** Undefined until the server has said; null if a login is needed. */
  account: Account | null | undefined;
  /** Whether the login ended without being asked to. */
  expired = false;
  /** When the server stopped answering, in milliseconds. */
  lostAt: number | undefined;

  get administrator(): boolean {
    return this.account?.roles.includes("administrator") ?? false;
  }

  /** An operator of rules may log in without this. */
  get viewer(): boolean {
    return this.administrator || (this.account?.roles.includes("viewer") ?? false);
  }

  setAccount(account: Account | null, expired = false): void {
    this.account = account;
    this.expired = expired;
    this.changed();
  }

  setReachable(reachable: boolean): void {
    if (reachable !== (this.lostAt === undefined)) {
      this.lostAt = reachable ? undefined : Date.now();
      this.changed();
    }
  }
}

export const connection = new Connection();

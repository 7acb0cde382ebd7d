import { useEffect, useRef } from "preact/hooks";
import { Failure } from "./parts/Failure";
import { useTask } from "./parts/task";
import { connection } from "./server/connection";
import { logIn } from "./server/session";

export function Login() {
  const task = useTask();
  const name = useRef<HTMLInputElement>(null);
  const password = useRef<HTMLInputElement>(null);
  useEffect(() => {
    document.title = "Log in · Fovea";
    name.current?.focus();
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    task.run(() => logIn(name.current?.value ?? "", password.current?.value ?? ""));
  };
  return (
    <form class="card stack login" onSubmit={submit}>
      <h1>Log in</h1>
      {connection.expired && <p role="status">Your session has ended. Log in to go on where you were.</p>}
      <label class="labelled">
        Name
        <input class="field" name="name" autocomplete="username" autocapitalize="none" ref={name} />
      </label>
      <label class="labelled">
        Password or token
        <input class="field" name="password" type="password" autocomplete="current-password" required ref={password} />
      </label>
      <Failure of={task.failure} />
      <button type="submit" class="button primary" aria-busy={task.busy}>
        Log in
      </button>
      <p class="muted small">
        A token needs no name. The first one is in the file <code>admin.token</code> in the server's home folder.
      </p>
    </form>
  );
}

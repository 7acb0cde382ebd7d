import { render } from "preact";
import { App } from "./App";
import "./console.css";
import "./rules/rules.css";
import "./rules/studio/studio.css";

const root = document.getElementById("root");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}

import { render } from "preact";
import { App } from "./App";
import "./console.css";

const root = document.getElementById("root");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}

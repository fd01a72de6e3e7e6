import { effect } from "@preact/signals";
import { render } from "preact";
import { say } from "../../../core/text/say";
import { joinPane } from "../../excel/dialog";
import { startLanguage } from "../../../ui/shell/language-choice";
import "../../../ui/controls/base.css";
import "../../../ui/controls/controls.css";
import { BigScreenPage } from "./BigScreenPage";
import { Receiver } from "./receiver";

async function main(root: HTMLElement): Promise<void> {
  const receiver = new Receiver((message) => post?.(message));
  const post = await joinPane((message) => receiver.hear(message));
  // The pane then says which language it is in.
  await startLanguage(post ? [] : navigator.languages);
  effect(() => void (document.title = `UpDown: ${say("bigScreen")}`));
  root.replaceChildren();
  if (!post) return render(<main class="body">{say("bigScreenAlone")}</main>, root);
  render(<BigScreenPage receiver={receiver} />, root);
  receiver.greet();
}

void main(document.getElementById("root") ?? document.body);

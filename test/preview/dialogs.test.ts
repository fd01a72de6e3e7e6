import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openDialog } from "../../src/hosts/excel/dialog";
import { loadDialog, openExcel } from "../support/office";

const PAGE = "http://localhost/big-screen.html";
const DEAF = { onMessage: () => undefined, onClosed: () => undefined };

test("a pane has one dialog at a time, at its own origin", async () => {
  const { library, host, reopen } = await openExcel();
  await expect(openDialog(library, "http://localhost:1/", 50, DEAF)).rejects.toMatchObject({
    code: 12004,
  });
  (await openDialog(library, PAGE, 50, DEAF)).close();
  await openDialog(library, PAGE, 50, DEAF);
  await expect(openDialog(library, PAGE, 50, DEAF)).rejects.toMatchObject({ code: 12007 });
  await expect(openDialog((await reopen()).library, PAGE, 50, DEAF)).rejects.toMatchObject({
    code: 12007,
  });

  const request = JSON.stringify({ url: "http://school.example/", width: 50, height: 50 });
  expect(
    host.dialogs.open(host.connect("coauthor", "http://school.example"), request, DEAF.onMessage),
  ).toBe(12005);
});

test("a dialog hears only what is sent once it listens, and has no workbook", async () => {
  const { library, host } = await openExcel();
  const heard: string[] = [];
  const line = await openDialog(library, PAGE, 50, {
    ...DEAF,
    onMessage: (text) => heard.push(text),
  });
  const { Office } = await loadDialog(host);
  const { ui } = Office.context;
  line.send("too soon");
  await new Promise((done) =>
    ui.addHandlerAsync(
      Office.EventType.DialogParentMessageReceived,
      ({ message }) => ui.messageParent(`${message} back`),
      done,
    ),
  );
  line.send("there and");
  await expect.poll(() => heard).toEqual(["there and back"]);
  expect(Office.context.document).toBeUndefined();
});

test("the dialog's page has the pane's security policy", () => {
  const policy = (file: string) =>
    /content="(default-src.*?)"/.exec(readFileSync(file, "utf8"))![1];
  expect(policy("src/hosts/big-screen/window/big-screen.html")).toBe(
    policy("src/hosts/excel/taskpane.html"),
  );
});

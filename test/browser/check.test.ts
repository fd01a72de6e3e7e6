import { expect, it, onTestFinished } from "vitest";
import { axeViolations, openPreview, type PreviewOptions } from "../support/browser";

async function openCheck(options: PreviewOptions) {
  const preview = await openPreview({ paneWidth: 300, reducedMotion: "reduce", ...options });
  onTestFinished(() => preview.close());
  const button = (name: string) => preview.pane.getByRole("button", { name, exact: true });
  for (const name of ["Menu", "Check my Excel"]) await button(name).click();
  await button("Start the check").waitFor();
  await expect.poll(() => preview.host((host) => host.sheetNames)).toContain("UpDown");
  return { preview, button, report: preview.pane.getByLabel("Report") };
}

it("runs by keyboard, leaves the workbook as it was, and copies its report", async () => {
  const { preview, button, report } = await openCheck({
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page, pane } = preview;
  const before = await preview.host((host) => host.book);
  expect(await axeViolations(pane)).toEqual([]);

  await button("Start the check").press("Enter");
  const text = await report.inputValue();
  expect(text).toContain("All that UpDown needs works here");
  for (const name of [
    "Sound",
    "Passwords on saves",
    "Background work",
    "Big screen",
    "Alignment",
  ]) {
    expect(text).toContain(`[ok] ${name}`);
  }
  expect(await preview.host((host) => host.book)).toEqual(before);
  expect(await axeViolations(pane)).toEqual([]);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await pane.getByText("Copied.").waitFor();
  const pasted = await page.evaluate(() => navigator.clipboard.readText());
  expect(pasted.replaceAll("\r", "")).toBe(text);
  expect(preview.errors).toEqual([]);
});

it("shows what failed, and selects the report where the clipboard is barred", async () => {
  const { preview, button, report } = await openCheck({ colorScheme: "dark" });
  const { pane } = preview;
  await preview.host((host) => host.user.protectWorkbook());
  await pane.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));
  });

  await button("Start the check").click();
  await button("Copy the report").click();
  await pane.getByText("Press Ctrl+C").waitFor();
  expect(await pane.getByRole("listitem").first().innerText()).toMatch(/Failed[^]*it is protected/);
  const selected = await report.evaluate((box: HTMLTextAreaElement) =>
    box.value.slice(box.selectionStart, box.selectionEnd),
  );
  expect(selected).toBe(await report.inputValue());
  expect(await axeViolations(pane)).toEqual([]);
});

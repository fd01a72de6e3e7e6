import project from "../../../package.json";
import { escape } from "../../core/art/svg";
import { WORKBOOKS } from "./workbooks";

/** Fills in index.html for a site at this address. */
export function frontPage(template: string, address: string): string {
  const note = noteToIt(address);
  const subject = encodeURIComponent("Please add UpDown to Excel for my class");
  const body = encodeURIComponent(note.replaceAll("\n", "\r\n"));
  const parts: Record<string, string> = {
    note: note.split("\n").map(escape).join("<br />"),
    mailto: escape(`mailto:?subject=${subject}&body=${body}`),
    version: project.version,
    workbooks: WORKBOOKS.map(
      ({ file, title, about }) =>
        `<li><img src="workbooks/${file}.svg" alt="" />` +
        `<h3><a href="workbooks/${file}.xlsx" download>${title}</a></h3><p>${about}</p></li>`,
    ).join(""),
  };
  return template.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole);
}

function noteToIt(address: string): string {
  return `Hello,

Could you give my class the Excel add-in UpDown? It is Snakes and Ladders, for maths lessons.

In the Microsoft 365 admin center, choose Settings, Integrated apps, Upload custom apps, and then Office Add-in. Give it this manifest, and assign it to the class:
${address}manifest.xml

It can read and write the workbook that it is open in. It has no sign-in, and sends no data anywhere. The web filter must allow ${new URL(address).host}, officeapis.public.onecdn.static.microsoft, appsforoffice.microsoft.com and ajax.aspnetcdn.com.

Thank you!`;
}

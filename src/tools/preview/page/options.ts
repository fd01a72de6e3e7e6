import * as v from "valibot";
import type { HostOptions } from "../host/host";
import { between } from "../host/refusal";

export const MOST_LATENCY = 60_000;

const numeric = (least: number, most: number, usual: number): v.GenericSchema<unknown, number> =>
  v.fallback(v.pipe(v.string(), v.transform(Number), between(least, most)), usual);

/** Office names a country too: "es" is "es-ES". */
function withRegion(tag: string): string {
  const [, language, region] = /^([a-z]{2})(?:-([a-z]{2}))?$/i.exec(tag) ?? [];
  if (!language) return "en-US";
  const likely = new Intl.Locale(language, { region }).maximize();
  return `${likely.language}-${likely.region}`;
}

const OPTIONS = v.object({
  platform: v.fallback(v.optional(v.picklist(["windows", "mac", "ipad"])), undefined),
  latency: numeric(0, MOST_LATENCY, 0),
  scaling: numeric(1, 3, 1),
  zoom: numeric(0.1, 4, 1),
  api: v.fallback(v.optional(v.pipe(v.string(), v.regex(/^1\.\d+$/))), undefined),
  dialogApi: v.fallback(v.optional(v.picklist(["1.1", "1.2"])), undefined),
  theme: v.fallback(v.optional(v.picklist(["light", "dark"])), undefined),
  language: v.fallback(v.optional(v.pipe(v.string(), v.transform(withRegion))), undefined),
  log: v.fallback(
    v.pipe(
      v.literal("true"),
      v.transform(() => true),
    ),
    false,
  ),
});

/** Options live in the page's address, such as ?latency=300, so that a reload keeps them. */
export function optionsInAddress(): HostOptions {
  return v.parse(OPTIONS, Object.fromEntries(new URLSearchParams(location.search)));
}

export function areFaultsInAddress(): boolean {
  return new URLSearchParams(location.search).get("faults") === "true";
}

export function rememberOption(name: keyof typeof OPTIONS.entries | "faults", value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

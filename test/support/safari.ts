// Finds what built code uses that the oldest Safari we support lacks, by MDN's compatibility data.
import { createRequire } from "node:module";
import type { CompatData, Identifier as Feature } from "@mdn/browser-compat-data";
import { parse as parseScript } from "acorn";
import { full, simple } from "acorn-walk";
import { find, parse as parseStyles, walk } from "css-tree";

const OLDEST = 15.4;
const { javascript, api, css } = createRequire(import.meta.url)(
  "@mdn/browser-compat-data",
) as CompatData;

const isByThen = (version: unknown): boolean =>
  parseFloat(String(version).replace("≤", "")) <= OLDEST;

/** On a Mac or an iPad. A feature that MDN does not list is not lacking. */
function lacks(feature?: Feature): boolean {
  const { safari, safari_ios } = feature?.__compat?.support ?? {};
  return [safari, safari_ios].some(
    (support) =>
      support &&
      ![support]
        .flat()
        .some(
          ({ version_added, version_removed, flags, prefix, alternative_name }) =>
            isByThen(version_added) &&
            !(isByThen(version_removed) || flags || prefix || alternative_name),
        ),
  );
}

const GLOBALS = new Map(Object.entries({ ...api, ...javascript.builtins }));
const MEMBERS = [...GLOBALS.values()].filter((owner) => !lacks(owner)).flatMap(Object.entries);
const membersThat = (areLacking: boolean): Set<string> =>
  new Set(MEMBERS.filter(([, member]) => lacks(member) === areLacking).map(([name]) => name));
const [NEW_MEMBERS, OLD_MEMBERS] = [membersThat(true), membersThat(false)];

/** Built code has no types, so a method counts only if nothing older has one of that name. */
const isNewMethod = (name: string): boolean => NEW_MEMBERS.has(name) && !OLD_MEMBERS.has(name);

/** Such as `Object.groupBy`, or `navigator.share` by way of Navigator. */
function isNewMember(owner: string, name: string): boolean {
  const type = GLOBALS.get(owner.replace(/^./, (first) => first.toUpperCase()));
  return lacks(type?.[`${name}_static`] ?? type?.[name]);
}

/** Throws on syntax from after ES2022. */
export function tooNewInScript(code: string): string[] {
  const found = new Set<string>();
  const script = parseScript(code, { ecmaVersion: 2022 });
  // A variable of the script's own may share its name with something of the browser's.
  const own = new Set<string>();
  simple(script, { VariablePattern: ({ name }) => own.add(name) });
  full(script, (node) => {
    if (own.has((node.type === "MemberExpression" ? node.object : node).name)) return;
    if (node.type === "StaticBlock") found.add("static {}");
    if (node.type === "Identifier" && lacks(GLOBALS.get(node.name) ?? api.Window[node.name])) {
      found.add(node.name);
    }
    if (node.type === "MemberExpression" && !node.computed && node.object.type === "Identifier") {
      const [owner, name] = [node.object.name, node.property.name];
      if (isNewMember(owner, name)) found.add(`${owner}.${name}`);
    }
    if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
      const { computed, property } = node.callee;
      if (!computed && isNewMethod(property.name)) found.add(`.${property.name}()`);
    }
  });
  if (/\(\?<[=!]/.test(code)) found.add("lookbehind");
  return [...found];
}

const FUNCTIONS = { ...css.types, ...css.types.color, ...css.types.gradient, ...css.types.image };

export function tooNewInStyles(code: string): string[] {
  const found = new Set<string>();
  const note = (name: string, feature?: Feature): unknown => lacks(feature) && found.add(name);
  walk(parseStyles(code, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    if (type === "Declaration") {
      const isPrefixed = (other) => other.property === `-webkit-${property}`;
      if (!find(this.block ?? node, isPrefixed)) note(property, css.properties[property]);
    }
    if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      note(`${property}: ${name}`, css.properties[property]?.[name]);
    }
    if (type === "Function") note(`${name}()`, FUNCTIONS[name]);
    if (type === "Dimension") {
      const isOfContainer = unit.startsWith("cq");
      note(unit, css.types.length[isOfContainer ? "container_query_length_units" : unit]);
    }
    if (type.startsWith("Pseudo")) note(`:${name}`, css.selectors[name]);
    if (type === "Atrule") note(`@${name}`, css["at-rules"][name]);
    if (type === "Feature") note(`(${name})`, css["at-rules"].media[name]);
    if (type === "FeatureRange") note("range query", css["at-rules"].media.range_syntax);
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) found.add("nesting");
    // The parser leaves raw what it does not know, such as a nested rule with no "&".
    if (type === "Raw") found.add("unknown syntax");
  });
  return [...found];
}

/** What Safari 15.4 lacks of JavaScript's own objects, such as ["Array", "toSorted"]. */
export const NEWER_BUILT_INS = Object.entries(javascript.builtins).flatMap(([owner, members]) =>
  Object.entries(members).flatMap(([name, member]) => (lacks(member) ? [[owner, name]] : [])),
);

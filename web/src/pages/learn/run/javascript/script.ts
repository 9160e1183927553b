// Turns a file written for Node.js into a function.

import { parse, type AnyNode, type ImportDeclaration } from "acorn";
import { deepen } from "./deepen";
import { children, Edits } from "./edits";

/** It takes the values of the file's local names, and gives the function that runs the file. */
export type Script = (...locals: unknown[]) => () => unknown;

/**
 * The text of a `Script`. `locals` must include `require`, `exports`, `$import` and `$meta`, and with
 * `isDeep` the names of the trampoline. For bad syntax this throws a text that shows the place, as
 * Node.js would print it.
 */
export function compile(name: string, text: string, locals: string[], isDeep: boolean) {
  const isModule = name.endsWith(".mjs");
  const passes = isDeep ? [deepen, removeModuleSyntax] : [removeModuleSyntax];
  let body = text.replace(/^#!.*/, "");
  for (const pass of passes) {
    const edits = new Edits(body);
    pass(syntaxTree(name, body, isModule), edits);
    body = edits.apply();
  }
  // The inner function lets a script declare a name that it is also given.
  const inner = isModule ? `async function () {"use strict";` : "function () {";
  return `(${locals}) => ${inner}${body}\n}`;
}

function syntaxTree(name: string, text: string, isModule: boolean) {
  try {
    const sourceType = isModule ? "module" : "commonjs";
    return parse(text, { ecmaVersion: "latest", sourceType, preserveParens: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number; column: number } };
    const place = `${name}:${loc.line}\n${text.split("\n")[loc.line - 1]}\n${" ".repeat(loc.column)}^`;
    throw `${place}\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
  }
}

function removeModuleSyntax(node: AnyNode, edits: Edits) {
  const { start, end } = node;
  if (node.type === "ImportDeclaration") return edits.replace(start, end, required(node));
  if (node.type === "ImportExpression") edits.insert(start, "$");
  if (node.type === "MetaProperty" && node.meta.name === "import")
    edits.replace(start, end, "$meta");
  if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
    const names = node.declaration ? declaredNames(node.declaration) : [];
    const isDefault = node.type === "ExportDefaultDeclaration";
    const pairs = isDefault
      ? names.map((name) => ["default", name])
      : [
          ...names.map((name) => [name, name]),
          ...node.specifiers.map((it) => [nameOf(it.exported), nameOf(it.local)]),
        ];
    const opening = isDefault && !names.length ? "exports.default = " : "";
    edits.replace(start, node.declaration?.start ?? end, opening);
    edits.insert(end, pairs.map(([name, local]) => `;exports["${name}"] = ${local};`).join(""));
  }
  for (const child of children(node)) removeModuleSyntax(child, edits);
}

const nameOf = (node: AnyNode) =>
  node.type === "Identifier" ? node.name : node.type === "Literal" ? String(node.value) : "";

function declaredNames(node: AnyNode): string[] {
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(declaredNames);
  return "id" in node && node.id?.type === "Identifier" ? [node.id.name] : [];
}

function required({ source, specifiers }: ImportDeclaration) {
  const module = `require(${source.raw})`;
  const declarations = specifiers.map((it) => {
    if (it.type === "ImportNamespaceSpecifier") return `const ${it.local.name} = ${module};`;
    if (it.type === "ImportSpecifier")
      return `const ${it.local.name} = ${module}["${nameOf(it.imported)}"];`;
    return `const ${it.local.name} = ${module}.default ?? ${module};`;
  });
  return declarations.join("") || `${module};`;
}

import { relative, resolve } from "node:path";
import * as ast from "typescript/ast";
import { API, type Checker, type Symbol as Meaning } from "typescript/sync";
import { functionsIn } from "./styles";
import { bestOf, isKnown, type Use, under } from "./support";

const INTERFACES = under("api");
const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;

/** What a project's own files use of the browser. Types tell `URL.parse` from `JSON.parse`. */
export function usesInScripts(tsconfig: string): Use[] {
  const api = new API({ cwd: process.cwd() });
  try {
    const [project] = api.createSnapshot({ openProjects: [resolve(tsconfig)] }).getProjects();
    if (!project) throw new Error(`${tsconfig} is no project`);
    return project.program
      .getSourceFileNames()
      .filter((name) => !/\/node_modules\/|\.d\.ts$/.test(name))
      .flatMap((name) => project.program.getSourceFile(name) ?? [])
      .flatMap((file) => usesInFile(file, project.checker));
  } finally {
    api.close();
  }
}

function usesInFile(file: ast.SourceFile, checker: Checker): Use[] {
  const uses: Use[] = [];
  const add = (node: ast.Node, features: string[]) => {
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const place = `${relative(".", file.fileName)}:${line}`;
    uses.push(...features.map((feature) => ({ feature, place })));
  };
  const names: ast.Node[] = [];
  const visit = (node: ast.Node) => {
    if (ast.isTypeReferenceNode(node) || ast.isImportDeclaration(node)) return;
    if (ast.isIdentifier(node)) names.push(node);
    if (ast.isBindingElement(node) && ast.isObjectBindingPattern(node.parent)) {
      const name = (node.propertyName ?? node.name)?.getText() ?? "";
      const type = checker.getTypeAtLocation(node.parent);
      add(node, featuresNamed(checker.getPropertyOfType(type, name)));
    }
    add(node, featuresWritten(node));
    node.forEachChild(visit);
  };
  visit(file);
  const meanings = checker.getSymbolAtLocation(names);
  for (const [index, name] of names.entries()) add(name, featuresNamed(meanings[index]));
  return uses;
}

/** What no build can lower: HTML, CSS in strings, and regular expressions. */
function featuresWritten(node: ast.Node): string[] {
  if (ast.isJsxOpeningElement(node) || ast.isJsxSelfClosingElement(node)) {
    const element = `html.elements.${node.tagName.getText()}`;
    if (!isKnown(element)) return [];
    const attributes = node.attributes.properties
      .filter(ast.isJsxAttribute)
      .map(({ name }) => name.getText().toLowerCase())
      .flatMap((name) => bestOf([`${element}.${name}`, `html.global_attributes.${name}`]));
    return [element, ...attributes];
  }
  if (ast.isRegularExpressionLiteral(node)) {
    return [
      ...(/\(\?<[=!]/.test(node.text)
        ? ["javascript.regular_expressions.lookbehind_assertion"]
        : []),
      ...(/v[a-z]*$/.test(node.text) ? ["javascript.builtins.RegExp.unicodeSets"] : []),
    ];
  }
  const isText = ast.isStringLiteral(node) || ast.isNoSubstitutionTemplateLiteral(node);
  return isText || ast.isTemplateExpression(node) ? functionsIn(node.getText()) : [];
}

function featuresNamed(meaning: Meaning | undefined): string[] {
  const declarations = meaning?.declarations.filter(({ path }) => STANDARD_LIBRARY.test(path));
  if (!meaning || !declarations) return [];
  const features = declarations.flatMap((handle) => {
    const declaration = handle.resolve();
    return declaration ? candidates(declaration, meaning.name) : [];
  });
  return [...new Set(features)];
}

/** Where MDN's data has what the standard library declares under this name. */
function candidates(declaration: ast.Node, name: string): string[] {
  const owners: string[] = [];
  let isStatic = false;
  for (let at = declaration.parent; !ast.isSourceFile(at); at = at.parent) {
    if (ast.isInterfaceDeclaration(at)) {
      owners.unshift(at.name.text.replace(/^Readonly|Constructor$/, ""));
    } else if (ast.isVariableDeclaration(at) || ast.isModuleDeclaration(at)) {
      owners.unshift(at.name.getText());
      isStatic = true;
    }
  }
  if (owners[0]?.startsWith("CSSStyleProperties")) {
    return [`css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`];
  }
  const path = [...owners, name].join(".");
  const exact = [
    `javascript.builtins.${path}`,
    `javascript.builtins.${path.replace(/^\w+\d+\w*Array\./, "TypedArray.")}`,
    `api.${path}${isStatic ? "_static" : ""}`,
    `api.${path.replace(/\.on(\w+)$/, ".$1_event")}`,
    ...(owners.length === 0 ? [`api.Window.${name}`] : []),
  ].find(isKnown);
  if (exact) return [exact];
  // A mixin, such as `ParentNode`, is listed under each interface that has it.
  return isStatic ? [] : bestOf(INTERFACES.map((each) => `${each}.${name}`));
}

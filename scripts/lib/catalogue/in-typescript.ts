/** Finds the calls of `say`, `rich` and `fault` in TypeScript. */
import ts from 'typescript';
import type { Found } from './found';

function literal(node?: ts.Expression): string | undefined {
  if (!node) return undefined;
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.PlusToken) return undefined;
  const [left, right] = [literal(node.left), literal(node.right)];
  return left === undefined || right === undefined ? undefined : left + right;
}

/** The value of the nearest `const` of this name. */
function constant(name: ts.Identifier): ts.Expression | undefined {
  for (let scope: ts.Node = name; !ts.isSourceFile(scope); scope = scope.parent) {
    const declared = (ts.isBlock(scope) ? [...scope.statements] : [])
      .filter(ts.isVariableStatement)
      .flatMap(({ declarationList }) => [...declarationList.declarations])
      .find((declaration) => declaration.name.getText() === name.text);
    if (declared) return declared.initializer;
  }
  return undefined;
}

function namesIn(args?: ts.Expression): string[] | undefined {
  if (args && ts.isIdentifier(args)) return namesIn(constant(args));
  if (!args || !ts.isObjectLiteralExpression(args)) return undefined;
  const names = args.properties.map((each) =>
    ts.isSpreadAssignment(each) ? namesIn(each.expression) : [each.name.getText()],
  );
  return names.every((some) => some !== undefined) ? names.flat() : undefined;
}

const isShared = (args: ts.Expression): boolean =>
  !ts.isObjectLiteralExpression(args) || args.properties.some(ts.isSpreadAssignment);

export function foundInTypeScript(file: string, source: string): Found[] {
  const tree = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  const found: Found[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ['say', 'rich', 'fault'].includes(node.expression.getText())) {
      const isFault = node.expression.getText() === 'fault';
      const [pattern, args] = node.arguments.slice(isFault ? 1 : 0);
      found.push({
        place: `${file}:${tree.getLineAndCharacterOfPosition(node.getStart()).line + 1}`,
        pattern: literal(pattern),
        id: isFault ? literal(node.arguments[0]) : undefined,
        isFault,
        args: args ? namesIn(args) : [],
        areShared: args && isShared(args),
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(tree);
  return found;
}

import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { createElement, Fragment, type ReactNode, useMemo } from "react";
import styles from "./Rules.module.css";

/** Markdown as React elements. HTML stays text, a picture is its description, and links are checked. */
export default function Markdown({ text }: { text: string }) {
  return useMemo(() => {
    const tokens = Lexer.lex(text);
    const depths = tokens.flatMap((token) => (token.type === "heading" ? token.depth : []));
    return draw(tokens, Math.min(...depths));
  }, [text]);
}

/** `top` is the depth of the highest heading, which becomes an `<h2>` under the page's own. */
function draw(tokens: Token[] = [], top = 1): ReactNode {
  // Only an extension makes tokens of other kinds, and there is none.
  const nodes = (tokens as MarkedToken[]).map((token) => drawToken(token, top));
  return [...nodes.entries()].map(([place, node]) => <Fragment key={place}>{node}</Fragment>);
}

function drawToken(token: MarkedToken, top: number): ReactNode {
  switch (token.type) {
    case "heading": {
      const level = Math.max(2, Math.min(token.depth - top + 2, 6));
      return createElement(`h${level}`, null, draw(token.tokens));
    }
    case "paragraph":
      return <p>{draw(token.tokens)}</p>;
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return createElement(token.type, null, draw(token.tokens, top));
    case "list":
      return token.ordered ? (
        <ol start={token.start || 1}>{draw(token.items, top)}</ol>
      ) : (
        <ul>{draw(token.items, top)}</ul>
      );
    case "list_item":
      return <li>{draw(token.tokens, top)}</li>;
    case "table":
      return <Table {...token} />;
    case "link":
      return <Link {...token} />;
    case "code":
      return <pre className={styles.code}>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "br":
    case "hr":
      return createElement(token.type);
    case "text":
      return token.tokens ? draw(token.tokens) : decode(token.text);
    case "escape":
    case "image":
      return token.text;
    case "space":
    case "def":
      return null;
    default:
      return token.raw;
  }
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0" };

const decode = (text: string) =>
  text.replace(/&(amp|lt|gt|quot|nbsp);/g, (whole, name) => ENTITIES[name] ?? whole);

function Link({ href, tokens }: Tokens.Link) {
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return draw(tokens);
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer nofollow">
      {draw(tokens)}
    </a>
  );
}

function Table({ header, rows }: Tokens.Table) {
  const cells = (Tag: "th" | "td", row: Tokens.TableCell[]) =>
    [...row.entries()].map(([column, { tokens, align }]) => (
      <Tag key={column} style={{ textAlign: align ?? "start" }}>
        {draw(tokens)}
      </Tag>
    ));
  return (
    <table className={styles.table}>
      <thead>
        <tr>{cells("th", header)}</tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([place, row]) => (
          <tr key={place}>{cells("td", row)}</tr>
        ))}
      </tbody>
    </table>
  );
}

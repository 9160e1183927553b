import { say } from "../shell/say";
import { translated } from "../shell/translated";
import type { BoardRule, Contents, Labels, PieceView, Preset, Special } from "../wasm/games";
import { pictureOf } from "./pictures";

/** Something that has a picture of its own, and a rule that a player must be told. */
export type Look = Preset | Special | BoardRule;

export const t = translated(
  {
    board: "Board",
    colors: [
      "red circle",
      "blue square",
      "green triangle",
      "yellow star",
      "purple diamond",
      "orange hexagon",
      "pink heart",
      "teal drop",
      "gray cross",
    ],
    ofColor: (color: string) => `${color}${color.endsWith("s") ? "es" : "s"}`,
    comma: ", ",
    empty: "empty",
    gap: "gap",
    exit: "exit",
    across: "across",
    upright: "upright",
    portalIn: (number: number) => `into portal ${number}`,
    portalOut: (number: number) => `out of portal ${number}`,
    layers: (count: number) => (count ? `${count} layers` : "worn out"),
    counter: (count: number) => `at ${count}`,
    headings: ["heading up", "heading right", "heading down", "heading left"],
    needs: (color: string) => `needs ${color}`,
    rules: {
      portal: "What falls into one comes out of the other with the same number.",
      slide: "Fixed pieces block their column, and tiles slide in from the sides.",
    } satisfies Record<Exclude<Look, Preset | Special>, string>,
    ruleNames: { portal: "Portal", slide: "Sliding tiles", custom: "Rule of this level" },
    own: (name: string, like: string) => `${name} (a special ${like})`,
  },
  {
    board: "棋盘",
    colors: [
      "红色圆形",
      "蓝色方形",
      "绿色三角",
      "黄色星星",
      "紫色菱形",
      "橙色六边形",
      "粉色爱心",
      "青色水滴",
      "灰色十字",
    ],
    ofColor: (color) => color,
    comma: "，",
    empty: "空",
    gap: "缺口",
    exit: "出口",
    across: "横向",
    upright: "纵向",
    portalIn: (number) => `传送门 ${number} 的起点`,
    portalOut: (number) => `传送门 ${number} 的终点`,
    layers: (count) => (count ? `${count} 层` : "已打掉"),
    counter: (count) => `计数 ${count}`,
    headings: ["朝上", "朝右", "朝下", "朝左"],
    needs: (color) => `还需要${color}`,
    rules: {
      portal: "落入一个传送门的东西，会从同号的另一个出来。",
      slide: "固定的障碍会挡住整列，方块改从两侧滑入。",
    },
    ruleNames: { portal: "传送门", slide: "斜向滑落", custom: "本关规则" },
    own: (name, like) => `特殊的${like}（${name}）`,
  },
);

export const capitalized = (text: string) => text.replace(/^./, (first) => first.toUpperCase());

/** What the piece or special tile is called that has this `name` in a level's file. */
export function labelOf(labels: Labels, name: string) {
  const label = labels.find(([key]) => key === name)?.[1];
  return label ? say(label) : name;
}

/** What a player must know of the preset or special tile with this `name`, in a sentence or two. */
export function summaryOf(labels: Labels, name: string) {
  const summary = labels.find(([key, , summary]) => key === name && summary)?.[2];
  return summary ? say(summary) : "";
}

export function nameOfKind(labels: Labels, piece: PieceView) {
  const { look, own } = piece;
  if (own && pictureOf(piece) !== look) return capitalized(labelOf(labels, own));
  const preset = labelOf(labels, look);
  return own && own !== look ? t.own(labelOf(labels, own), preset) : capitalized(preset);
}

function wordsForPiece(labels: Labels, piece: PieceView) {
  const { color, layers, counter, heading, needs = [] } = piece;
  return [
    nameOfKind(labels, piece),
    color && t.colors[color - 1],
    layers !== 1 && t.layers(layers),
    counter !== undefined && t.counter(counter),
    heading !== undefined && t.headings[heading],
    ...needs.map((needed) => t.needs(t.colors[needed - 1])),
  ];
}

/** The pieces of a cell, from the outside in. */
export function piecesOf({ lower = [], under, inner = [], top }: Partial<Contents>) {
  return [...lower, under, ...inner, top].filter((piece) => piece !== undefined).reverse();
}

/** What a screen reader says of a cell, followed by the words in `more`. */
export function nameOf(labels: Labels, contents: Partial<Contents>, more: string[] = []) {
  const { tile } = contents;
  const words = [
    tile?.color && t.colors[tile.color - 1],
    tile?.special && capitalized(labelOf(labels, tile.special)),
    tile?.special === "stripe" && (tile.upright ? t.upright : t.across),
    ...piecesOf(contents).flatMap((piece) => wordsForPiece(labels, piece)),
    ...more,
  ];
  return words.filter(Boolean).join(t.comma) || t.empty;
}

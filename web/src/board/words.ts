import { translated } from "../shell/translated";
import type { Contents, Look, PieceView, Trait } from "../wasm/games";

/** A name, and the rule. */
type Looks = Record<Look, [string, string]>;
/** A sentence, given the one color that wears the piece, if there is one. */
type Traits = Record<Trait, (color: string) => string>;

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
    comma: ", ",
    empty: "empty",
    gap: "gap",
    exit: "exit",
    across: "across",
    upright: "upright",
    portalIn: (number: number) => `into portal ${number}`,
    portalOut: (number: number) => `out of portal ${number}`,
    layers: (count: number) => `${count} layers`,
    looks: {
      stripe: [
        "Stripe",
        "Made by four in a line. Match it to clear the line that its arrows point along.",
      ],
      bomb: ["Bomb", "Made by an L or a T. Match it to clear the cells around it."],
      "color-bomb": [
        "Color bomb",
        "Made by five in a line. Swap it with a tile to clear all of that color.",
      ],
      propeller: [
        "Propeller",
        "Made by a square of four. Match it, and it flies to a cell that your goals need.",
      ],
      jelly: ["Jelly", "Clear the tile on it to take off a layer."],
      crate: ["Crate", "Match beside it, or blast it, to break a layer."],
      chain: ["Chain", "Its tile cannot move. Match that tile to break it."],
      ice: ["Ice", "Its tile falls, but cannot be swapped. Match that tile to melt it."],
      cover: ["Cover", "It hides a tile. Match beside it to take it off."],
      stack: ["Stack", "Several tiles in one cell. Match the top one to see the next."],
      barrel: ["Barrel", "It falls like a tile. Match beside it to break it."],
      moss: ["Moss", "It grows after each move that hits none of it. Match beside it."],
      fruit: ["Fruit", "Clear the tiles below it, to bring it down to a green arrow."],
      carpet: ["Carpet", "A match that touches it spreads it under the whole match."],
      portal: ["Portal", "What falls into one comes out of the other with the same number."],
      slide: [
        "Sliding tiles",
        "Fixed pieces block their column, and tiles slide in from the sides.",
      ],
    } as Looks,
    space: " ",
    /** Of the pieces that the pack's levels define for themselves. */
    packNames: new Map<string, string>(),
    own: (name: string, like: string) => `${name} (a special ${like.toLowerCase()})`,
    traits: {
      "worn-by-run": () => "Match its tile to take off a layer.",
      "worn-beside": (color) => `Match ${color && `${color}s `}beside it to take off a layer.`,
      "worn-by-blast": () => "A blast takes off a layer.",
      lasts: () => "Nothing breaks it.",
      swaps: () => "It can be swapped.",
      falls: () => "It falls.",
      stays: () => "It stays in place.",
      "tile-idle": () => "Its tile cannot be matched.",
      grows: () => "It grows after each move that hits none of it.",
      "spreads-by-runs": () => "A match that touches it spreads it.",
      exits: () => "Bring it down to a green arrow.",
    } as Traits,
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
    comma: "，",
    empty: "空",
    gap: "缺口",
    exit: "出口",
    across: "横向",
    upright: "纵向",
    portalIn: (number) => `传送门 ${number} 的入口`,
    portalOut: (number) => `传送门 ${number} 的出口`,
    layers: (count) => `${count} 层`,
    looks: {
      stripe: ["条纹", "四个连成一线时生成。消除它，可清掉箭头所指的整行或整列。"],
      bomb: ["炸弹", "连成 L 形或 T 形时生成。消除它，可炸掉周围的格子。"],
      "color-bomb": ["彩球", "五个连成一线时生成。与一个方块交换，可清掉所有同色方块。"],
      propeller: ["螺旋桨", "四个拼成正方形时生成。消除它，它会飞向目标所需的格子。"],
      jelly: ["果冻", "消除它上面的方块，就去掉一层。"],
      crate: ["木箱", "在它旁边消除，或炸到它，就打掉一层。"],
      chain: ["锁链", "被锁住的方块不能移动。消除这个方块即可解锁。"],
      ice: ["冰块", "里面的方块会下落，但不能交换。消除这个方块即可融冰。"],
      cover: ["盖子", "下面藏着一个方块。在它旁边消除即可揭开。"],
      stack: ["叠层", "一个格子里叠着几个方块。消掉上面的，才会露出下一个。"],
      barrel: ["木桶", "会像方块一样下落。在它旁边消除即可打破。"],
      moss: ["苔藓", "只要一步没碰到它，它就会蔓延。请在它旁边消除。"],
      fruit: ["水果", "消掉它下面的方块，把它送到绿色箭头处。"],
      carpet: ["地毯", "消除时只要碰到地毯，地毯就会铺满这次消除的格子。"],
      portal: ["传送门", "落入一个传送门的东西，会从同号的另一个出来。"],
      slide: ["斜向滑落", "固定的障碍会挡住整列，方块改从两侧滑入。"],
    },
    space: "",
    packNames: new Map([
      ["blue-lock", "蓝锁"],
      ["red-lock", "红锁"],
      ["ivy", "常春藤"],
      ["pillar", "石柱"],
      ["rock", "岩石"],
    ]),
    own: (name, like) => `特殊的${like}（${name}）`,
    traits: {
      "worn-by-run": () => "消除它所在的方块，就去掉一层。",
      "worn-beside": (color) => `在它旁边消除${color}，就去掉一层。`,
      "worn-by-blast": () => "炸到它会去掉一层。",
      lasts: () => "它无法被打破。",
      swaps: () => "它可以交换。",
      falls: () => "它会下落。",
      stays: () => "它固定不动。",
      "tile-idle": () => "它所在的方块不能参与消除。",
      grows: () => "只要一步没碰到它，它就会蔓延。",
      "spreads-by-runs": () => "消除时碰到它，它就会铺开。",
      exits: () => "把它送到绿色箭头处。",
    },
  },
);

export const ownName = (name: string) => t.packNames.get(name) ?? name;

export function nameOfKind({ look, own }: PieceView) {
  return own ? t.own(ownName(own), t.looks[look][0]) : t.looks[look][0];
}

function nameOfPiece(piece: PieceView) {
  const { color, layers } = piece;
  return [nameOfKind(piece), color && t.colors[color - 1], layers > 1 && t.layers(layers)];
}

/** What a screen reader says of a cell. `more` are further words. */
export function nameOf({ tile, top, under }: Contents, more: string[] = []) {
  const words = [
    tile?.color && t.colors[tile.color - 1],
    tile?.special && t.looks[tile.special][0],
    tile?.color && tile.special === "stripe" && (tile.upright ? t.upright : t.across),
    ...[top, under].flatMap((piece) => (piece ? nameOfPiece(piece) : [])),
    ...more,
  ];
  return words.filter(Boolean).join(t.comma) || t.empty;
}

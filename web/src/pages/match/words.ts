import { capitalized, t as board } from "../../board/words";
import { say } from "../../shell/say";
import { settings } from "../../shell/settings.svelte";
import { some, translated } from "../../shell/translated";
import type { LevelView, MatchView } from "../../wasm/games";

export const t = translated(
  {
    title: "Match-3",
    help: "Swap two neighbors to line up three of a kind. Swipe, or tap both.",
    tapHelp: "Tap a special tile twice to set it off.",
    keys: "Space picks a tile up, and an arrow swaps it.",
    total: (stars: number, most: number) => `${stars} of ${most} stars`,
    resume: (number: number) => `Play level ${number}`,
    shared: "Your level",
    moves: "Moves",
    score: "Score",
    goals: "Goals",
    verbs: { clear: "Clear ", fire: "Set off " },
    goal: (what: string, left: number) => `${what}: ${left ? `${left} to go` : "done"}.`,
    stillToGo: "Still to go",
    meter: "The way to the stars",
    meterAt: (stars: number, percent: number) =>
      `${some(stars, "star")}${percent ? `, and ${percent}% of the next` : ""}`,
    points: (score: number) => `${score} points`,
    best: (score: number) => `Best ${score}`,
    newBest: "New best!",
    nextStar: (score: number) => `The next star is at ${score}.`,
    praise: ["Nice!", "Great!", "Amazing!"],
    goalsMet: "You did it!",
    finale: "Finale!",
    path: "Levels",
    here: "You are here",
    showHere: "Show where you are",
    day: "Level of the day",
    dayNote: "The same deal for everyone, all day.",
    today: "Today",
    shareResult: "Share result",
    pairing: {
      name: "Pairing",
      text: "Swap two special tiles with each other. They go off together, in a larger blast.",
    },
    deal: "New deal",
    earlier: "Earlier deal",
    movesLeft: (moves: number) => `${some(moves, "move")} left`,
    played: (points: number, moves: number) => `${points} points. ${some(moves, "move")} left.`,
    hint: (a: string, b: string) => `Swap ${a} with ${b}.`,
    hintTap: (cell: string) => `Tap ${cell} twice.`,
    notes: {
      refused: "That swap is not allowed, or makes no match.",
      moved: "Those tiles moved before your swap. Try again.",
      dealt: "A new deal. Undo brings your game back.",
      shuffled: "No swap was left, so the tiles were shuffled.",
    },
    won: "Level complete!",
    lost: "Out of moves",
    lostByRule: "A piece ended the game",
    stuck: "No swap is left",
    next: "Next level",
    again: "Play again",
    all: "All levels",
    novel: (name: string) => `New: ${name}`,
    gotIt: "Got it",
    legend: "Pieces and special tiles",
  },
  {
    title: "三消",
    help: "交换相邻的方块，让三个同色连成一线。可以滑动，或依次点按。",
    tapHelp: "连点两次特殊方块即可引爆。",
    keys: "空格拿起，方向键交换。",
    total: (stars, most) => `${stars} / ${most} 星`,
    resume: (number) => `玩第 ${number} 关`,
    shared: "你的关卡",
    moves: "剩余步数",
    score: "得分",
    goals: "目标",
    verbs: { clear: "清除", fire: "引爆" },
    goal: (what, left) => `${what}：${left ? `还差 ${left}` : "已完成"}。`,
    stillToGo: "还差",
    meter: "星级进度",
    meterAt: (stars, percent) => `${stars} 星${percent ? `，下一颗星已完成 ${percent}%` : ""}`,
    points: (score) => `${score} 分`,
    best: (score) => `最高 ${score}`,
    newBest: "新纪录！",
    nextStar: (score) => `达到 ${score} 分可再得一星。`,
    praise: ["不错！", "真棒！", "太厉害了！"],
    goalsMet: "目标达成！",
    finale: "奖励时间！",
    path: "关卡",
    here: "你在这里",
    showHere: "找到当前关卡",
    day: "每日关卡",
    dayNote: "同一天里，大家玩的都是同一局。",
    today: "今天",
    shareResult: "分享成绩",
    pairing: {
      name: "特殊方块的组合",
      text: "把两个特殊方块互相交换，它们会一起引爆，威力更大。",
    },
    deal: "换一局",
    earlier: "之前的一局",
    movesLeft: (moves) => `还剩 ${moves} 步`,
    played: (points, moves) => `得 ${points} 分，还剩 ${moves} 步。`,
    hint: (a, b) => `交换${a}和${b}。`,
    hintTap: (cell) => `连点两次${cell}。`,
    notes: {
      refused: "不能这样交换，或交换后连不成线。",
      moved: "轮到这次交换时，方块已经变了。请再试一次。",
      dealt: "已换一局。按“撤销”可以回到刚才的对局。",
      shuffled: "没有可交换的方块，已重新洗牌。",
    },
    won: "过关！",
    lost: "步数用完了",
    lostByRule: "障碍让你输掉了本关",
    stuck: "无棋可走",
    next: "下一关",
    again: "再玩一次",
    all: "全部关卡",
    novel: (name) => `新元素：${name}`,
    gotIt: "知道了",
    legend: "障碍与特殊方块",
  },
);

export const lossOf = ({ isLostByRule }: MatchView) => (isLostByRule ? t.lostByRule : t.lost);

export function titleOf({ name, chinese }: Pick<LevelView, "name" | "chinese">) {
  return (settings.language === "zh" && chinese) || name || t.shared;
}

/** A sentence for each goal. A color is named as the site draws it, and not by its number. */
export function goalsOf({ goals }: LevelView, left: number[]) {
  return goals.map(({ verb, label, icon }, index) => {
    const color = icon.tile?.color;
    const what = color ? board.colors[color - 1] : say(label);
    return t.goal(verb ? t.verbs[verb] + what : capitalized(what), left[index]);
  });
}

import { translated } from "../../shell/translated";

export const t = translated(
  {
    headline: "Four small puzzles. Play them, program them, make your own.",
    promise: "Nothing to install, no account, and it works offline.",
    cards: {
      match: ["Match-3", "Swap tiles, set off blasts and earn stars, level by level."],
      maze: ["The turning maze", "You cannot move the ball. You can turn its world."],
      dots: ["Connect the dots", "Follow the numbers, and see what appears."],
      robot: ["The robot's map", "One rule about digits, and a map 10¹⁸ cells wide."],
      learn: [
        "Check your code",
        "Solve each puzzle in Python or JavaScript. See the smallest input that breaks your program, and the mistake behind it.",
      ],
      make: [
        "Make your own",
        "Paint a level and watch its win rate. Draw a maze. Turn any picture into a worksheet.",
      ],
      studio: ["Level studio", "Paint a match-3 level, and see at once how often it is won."],
      editor: ["Maze editor", "Draw a maze, with its par and its dead ends beside it."],
      "sheets/dots": ["Dot-to-dot sheets", "Turn any picture into a page to print."],
      "sheets/mazes": ["Maze sheets", "Print mazes that get harder, with their answers."],
    },
    levelOfDay: "Level of the day",
    mazeOfDay: "Maze of the day",
    private: "What you make stays on your device until you save, print or share it.",
    about: "About, and a backup of your data",
  },
  {
    headline: "四道小谜题：玩一玩，写成程序，再自己出题。",
    promise: "无需安装，无需账号，离线也能用。",
    cards: {
      match: ["三消", "交换方块，引爆连锁，一关一关赢取星星。"],
      maze: ["旋转迷宫", "你动不了小球，但能转动它的世界。"],
      dots: ["连点成画", "顺着数字连下去，看看会出现什么。"],
      robot: ["机器人的地图", "一条关于数位的规则，一张 10¹⁸ 格宽的地图。"],
      learn: [
        "检查你的代码",
        "用 Python 或 JavaScript 解题。程序出错时，你会看到最小的出错输入，以及错在哪里。",
      ],
      make: ["自己动手做", "画一个关卡，看它的胜率；画一座迷宫；把任意图片变成练习纸。"],
      studio: ["关卡工作室", "画一个三消关卡，马上看到它的胜率。"],
      editor: ["迷宫编辑器", "一边画迷宫，一边看最少步数和死路。"],
      "sheets/dots": ["连点练习纸", "把任意图片变成可以打印的一页。"],
      "sheets/mazes": ["迷宫练习纸", "打印由易到难的迷宫，附带答案。"],
    },
    levelOfDay: "每日关卡",
    mazeOfDay: "每日迷宫",
    private: "你的作品只留在这台设备上，除非你保存、打印或分享。",
    about: "关于与数据备份",
  },
);

/** The path that a card leads to. */
export type Card = keyof typeof t.cards;

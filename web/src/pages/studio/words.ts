import { translated } from "../../shell/translated";

export const t = translated(
  {
    title: "Level studio",
    about:
      "Paint a match-3 level, and see after each stroke how often players would win it, and where they lose.",
    blank: "New level",
    campaign: "Campaign",
    drafts: "Your drafts",
    stored: "Drafts stay in this browser. Save a file to take one elsewhere.",
    examples: "Start from one of ours",
    size: (rows: number, cols: number, moves: number) => `${rows}×${cols} · ${moves} moves`,
    unfinished: "Not playable yet",
    copy: (name: string) => `Make a copy of ${name}`,
    delete: (name: string) => `Delete ${name}`,
    sure: "This cannot be undone.",
    yes: "Delete",
    faulty: (place?: string) => (place ? `Mend ${place}` : "Something needs mending"),
    show: "Show",
  },
  {
    title: "关卡工作室",
    about: "画一个三消关卡。每画一笔，就能看到玩家的胜率，以及他们输在哪里。",
    blank: "新建关卡",
    campaign: "关卡序列",
    drafts: "你的草稿",
    stored: "草稿保存在这个浏览器里。要带到别处，请存为文件。",
    examples: "从我们的关卡开始",
    size: (rows, cols, moves) => `${rows}×${cols} · ${moves} 步`,
    unfinished: "还不能玩",
    copy: (name) => `复制“${name}”`,
    delete: (name) => `删除“${name}”`,
    sure: "删除后无法恢复。",
    yes: "删除",
    faulty: (place) => (place ? `${place}有问题` : "有一处需要修改"),
    show: "查看",
  },
);

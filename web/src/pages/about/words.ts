import type { Tally } from "../../keep/backup/merge";
import { translated } from "../../shell/translated";

export const t = translated(
  {
    title: "About",
    text: [
      "gridplay runs wholly on your device. It has no account and no tracking, and asks no other host for anything.",
      "A game's “Save file” takes that game alone, and the gridplay command opens the same files.",
      "After one visit it works offline, and your browser's menu can install it. Python and the sheet maker are fetched when you first use them.",
    ],
    licenses: "The fonts and libraries in this site, and their licenses",
    backup: "Backup",
    backupNote:
      "Your stars, games, code, drafts, campaign, pictures and options are kept in this browser alone. A backup holds them all in one file. Opening it on another device adds them there, and overwrites nothing newer.",
    save: "Save a backup",
    open: "Open a backup",
    merged: ({ added, updated, newerHere }: Tally) =>
      added + updated + newerHere
        ? `The backup is merged: ${added} added, ${updated} updated, and ${newerHere} left as they are here.`
        : "Nothing was added or changed.",
    noRoom: (count: number) =>
      `${count} did not fit into this browser's storage. Keep the file, make room, and open it again.`,
    persistent: "This browser has promised to keep your data until you clear it.",
    notPersistent:
      "This browser may clear your data when it runs short of room. Installing the site makes that less likely.",
    install: "Install it, so that Safari keeps your data",
    expires:
      "Safari, and any browser on an iPhone or iPad, erases what a site has stored after seven days without a visit. An installed site is spared.",
    installSteps: [
      "Save a backup.",
      "Choose Share, and then Add to Home Screen. On a Mac, choose File, and then Add to Dock.",
      "The installed site starts empty, so open the backup there.",
    ],
    kept: "Kept aside",
    keptNote:
      "What was damaged, changed in two places, or taken off a list of games stays here until you delete it. “Put back” swaps it with the version in use.",
    nothing: "There is nothing here.",
    download: "Download",
    putBack: "Put back",
    restored: "It is back in use.",
    kinds: {
      "game/": "A game",
      "best/": "A best result",
      "code/": "Code",
      "input/": "An input",
      "exercise/": "An exercise",
      "handout/": "An exercise",
      "studio/campaign": "The campaign",
      "studio/tunings": "The campaign's tunings",
      "studio/limits": "The limits of tuning",
      "studio/": "A level",
      "editor/": "A drawn maze",
      "sheets/": "The sheet maker's choices",
    },
    other: "Other data",
  },
  {
    title: "关于",
    text: [
      "gridplay 完全在你的设备上运行：没有账号，没有跟踪，也不向其他主机发出任何请求。",
      "只想带走一局游戏，可以用“存为文件”；gridplay 命令也能打开这些文件。",
      "访问一次之后即可离线使用，也可以从浏览器菜单安装。Python 和练习纸工具会在第一次使用时下载。",
    ],
    licenses: "本站所用的字体、库及其许可证",
    backup: "备份",
    backupNote:
      "你的星星、对局、代码、草稿、关卡序列、图片和选项只保存在这个浏览器里。备份把它们全部存进一个文件；在另一台设备上打开，就会合并进去，不会覆盖较新的内容。",
    save: "保存备份",
    open: "打开备份",
    merged: ({ added, updated, newerHere }) =>
      added + updated + newerHere
        ? `备份已合并：新增 ${added} 项，更新 ${updated} 项，${newerHere} 项保留了这里的版本。`
        : "没有新增或改动任何内容。",
    noRoom: (count) => `有 ${count} 项因存储空间不足未能存入。请保留备份文件，腾出空间后再打开。`,
    persistent: "这个浏览器已承诺保留你的数据，直到你自己清除。",
    notPersistent: "空间不足时，这个浏览器可能会清除你的数据。安装本站可以降低这种可能。",
    install: "安装本站，让 Safari 保留你的数据",
    expires:
      "连续七天不访问，Safari 以及 iPhone 和 iPad 上的各种浏览器就会清除网站存储的内容。已安装的网站不受影响。",
    installSteps: [
      "保存一份备份。",
      "点“共享”，再点“添加到主屏幕”。在 Mac 上，选“文件”，再选“添加到程序坞”。",
      "安装后的网站起初是空的，请在那里打开备份。",
    ],
    kept: "另行保留的进度",
    keptNote:
      "已损坏的、在两处都被改动的、或从对局列表中移除的内容会保留在这里，直到你删除。“放回”会把它与正在使用的版本对调。",
    nothing: "这里没有内容。",
    download: "下载",
    putBack: "放回",
    restored: "已放回。",
    kinds: {
      "game/": "对局",
      "best/": "最好成绩",
      "code/": "代码",
      "input/": "输入",
      "exercise/": "练习题",
      "handout/": "练习题",
      "studio/campaign": "关卡序列",
      "studio/tunings": "关卡序列的调整记录",
      "studio/limits": "调整的限制",
      "studio/": "关卡",
      "editor/": "画的迷宫",
      "sheets/": "练习纸的选项",
    },
    other: "其他数据",
  },
);

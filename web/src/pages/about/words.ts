import { translated } from "../../shell/translated";

export const t = translated(
  {
    title: "About",
    text: [
      "gridplay runs wholly on your device. It has no account and no tracking, and asks no other host for anything.",
      "Your progress and your code are kept in this browser. Clearing its site data removes them, so use “Save file” for a game that you want to keep elsewhere. The gridplay command opens the same files.",
      "After one visit it works offline, and your browser's menu can install it. Python and the sheet maker are fetched when you first use them.",
    ],
    licenses: "The fonts and libraries in this site, and their licenses",
    kept: "Kept aside",
    keptNote: "What was damaged, or changed in two tabs at once, is kept here until you delete it.",
    nothing: "There is nothing here.",
    download: "Download",
    remove: "Delete",
  },
  {
    title: "关于",
    text: [
      "gridplay 完全在你的设备上运行：没有账号，没有跟踪，也不向其他主机发出任何请求。",
      "你的进度和代码保存在这个浏览器里，清除网站数据会一并删除。想带走一局游戏，请用“存为文件”；gridplay 命令也能打开这些文件。",
      "访问一次之后即可离线使用，也可以从浏览器菜单安装。Python 和练习纸工具会在第一次使用时下载。",
    ],
    licenses: "本站所用的字体、库及其许可证",
    kept: "另行保留的进度",
    keptNote: "已损坏的、或在两个标签页里同时被改动的进度会保留在这里，直到你删除。",
    nothing: "这里没有内容。",
    download: "下载",
    remove: "删除",
  },
);

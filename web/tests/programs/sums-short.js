const [[n], a, ...queries] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
for (const [l, r] of queries) console.log(a.slice(l - 1, r - 1).reduce((x, y) => x + y, 0));

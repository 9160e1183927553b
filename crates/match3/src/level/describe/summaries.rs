//! What a player must know of each preset and special tile, in a sentence or two.

use gridplay_core::Message;

use crate::{Preset, Special};

gridplay_core::catalog! {
    pub(super) catalog "summary";
    stripe() => "Made by four in a line. Match it to clear the line that its arrows point along.", "四个连成一线时生成。消除它，可清掉箭头所指的整行或整列。";
    bomb() => "Made by an L or a T. Match it to clear the cells around it.", "连成 L 形或 T 形时生成。消除它，可炸掉周围的格子。";
    color_bomb() => "Made by five in a line. Swap it with a tile to clear all of that color.", "五个连成一线时生成。与一个方块交换，可清掉所有同色方块。";
    propeller() => "Made by a square of four. Match it, and it flies to a cell that your goals need.", "四个拼成正方形时生成。消除它，它会飞向目标所需的格子。";
    jelly() => "Clear the tile on it to take off a layer.", "消除它上面的方块，就去掉一层。";
    wooden_crate() => "Match beside it, or blast it, to break a layer.", "在它旁边消除，或炸到它，就打掉一层。";
    chain() => "Its tile cannot move. Match that tile to break it.", "被锁住的方块不能移动。消除这个方块即可解锁。";
    ice() => "Its tile falls, but cannot be swapped. Match that tile to melt it.", "里面的方块会下落，但不能交换。消除这个方块即可融冰。";
    cover() => "It hides a tile. Match beside it to take it off.", "下面藏着一个方块。在它旁边消除即可揭开。";
    stack() => "Several tiles in one cell. Match the top one to see the next.", "一个格子里叠着几个方块。消掉上面的，才会露出下一个。";
    barrel() => "It falls like a tile. Match beside it to break it.", "会像方块一样下落。在它旁边消除即可打破。";
    moss() => "It grows after each move that hits none of it. Match beside it.", "只要一步没碰到它，它就会蔓延。请在它旁边消除。";
    fruit() => "Clear the tiles below it, to bring it down to the green arrow of an exit.", "消掉它下面的方块，把它送到绿色箭头所指的出口。";
    carpet() => "A match that touches it spreads it under the whole match.", "消除时只要碰到地毯，地毯就会铺满这次消除的格子。";
    conveyor() => "After each move it carries what lies on it one cell along its arrows.", "每一步之后，把上面的东西沿箭头送一格。";
    countdown() => "It counts your moves down. Clear its tile before 0, or you lose.", "每走一步减一。要在归零前消掉它的方块，否则就输了。";
    generator() => "It puts a crate beside itself after each move.", "每一步之后，在自己旁边放一个木箱。";
    paint() => "Clear its tile, and three other tiles take that color.", "消掉它的方块，另外三个方块就会变成同一种颜色。";
    shell() => "Only a blast opens it. It leaves a color bomb.", "只有爆炸能打开它，打开后留下一个彩球。";
    mystery() => "Clear its tile, and it becomes a special tile or a crate.", "消掉它的方块，会变出特殊方块或木箱。";
    climber() => "It climbs a cell for each marked tile that you clear. Bring it to the green arrow of an exit.", "每消掉一个带标记的方块，它就爬一格。把它送到绿色箭头所指的出口。";
    mark() => "Clear its tile to move a climber.", "消掉它的方块，攀登者就爬一格。";
    key() => "Clear its tile to take a layer off a lock.", "消掉它的方块，就给一把锁去掉一层。";
    lock() => "Only keys open it.", "只有钥匙能打开。";
    cannon() => "Tiles of its color charge it. At 0 it clears its row and column.", "消除同色方块为它充能，归零时清掉整行和整列。";
    cake() => "Match beside each part. When all are gone, it blasts the board.", "在每一块旁边消除。全部吃完后，它会炸掉整个棋盘。";
    dispenser() => "Its tile cannot move, and comes back whenever it is cleared.", "它的方块不能移动，消除后还会回来。";
    armor() => "Its outer layer needs a blast. Then match beside it.", "最外层只能炸掉，之后在它旁边消除即可。";
    wheel() => "Match each color that it shows beside it, and it blasts the board.", "在它旁边把它显示的每种颜色各消除一次，它就会炸掉整个棋盘。";
    vine() => "It grows like moss, but tiles fall through it. Match beside it.", "像苔藓一样蔓延，但方块能从中落下。请在它旁边消除。";
    chameleon() => "Its tile changes color at each move and hit. With an arrow it also walks.", "每走一步或被打到，它的方块都会变色。带箭头的还会走动。";
    treasure() => "It lies hidden beneath the floor. Uncover all of it.", "藏在地面下。让它完全露出来。";
}

impl Special {
    /// How it is made and what it does under the usual rules, in whole sentences.
    pub fn summary(self) -> Message {
        match self {
            Self::Stripe => stripe(),
            Self::Bomb => bomb(),
            Self::ColorBomb => color_bomb(),
            Self::Propeller => propeller(),
        }
    }
}

impl Preset {
    /// What a player must know of it, in whole sentences.
    pub fn summary(self) -> Message {
        match self {
            Self::Jelly => jelly(),
            Self::Crate => wooden_crate(),
            Self::Chain => chain(),
            Self::Ice => ice(),
            Self::Cover => cover(),
            Self::Stack => stack(),
            Self::Barrel => barrel(),
            Self::Moss => moss(),
            Self::Fruit => fruit(),
            Self::Carpet => carpet(),
            Self::Conveyor => conveyor(),
            Self::Countdown => countdown(),
            Self::Generator => generator(),
            Self::Paint => paint(),
            Self::Shell => shell(),
            Self::Mystery => mystery(),
            Self::Climber => climber(),
            Self::Mark => mark(),
            Self::Key => key(),
            Self::Lock => lock(),
            Self::Cannon => cannon(),
            Self::Cake => cake(),
            Self::Dispenser => dispenser(),
            Self::Armor => armor(),
            Self::Wheel => wheel(),
            Self::Vine => vine(),
            Self::Chameleon => chameleon(),
            Self::Treasure => treasure(),
        }
    }
}

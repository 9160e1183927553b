//! The outline of a board: corners that are cut off, notches in its sides, and holes.

use gridplay_core::Random;

use super::dice::Dice;
use super::example::{Example, in_each};
use super::mask::{Frame, Mask, from_middle};

/// The least share of its cells that a board keeps.
const LEAST_OPEN: f64 = 0.68;

/// The open cells of a new board, unless the cuts that were drawn spoil it.
pub(super) fn draw(example: &Example, random: &mut Random) -> Option<Mask> {
    let Example { ground, frames, rooms, .. } = example;
    let frames = if rooms.len() > 1 && random.chance(60) { rooms } else { frames };
    // Rooms are too small for many outlines, so they also vary in height.
    let lowered = match rooms.len() > 1 && random.chance(40) {
        true => *ground - in_each(frames, random, |frame, random| Some(ends(frame, random)))?,
        false => *ground,
    };
    let frames = Vec::from_iter(frames.iter().map(|frame| (frame.mask() & lowered).bounds()));

    // Where there are few pieces, the outline is what tells one level from another.
    let is_bare = example.layers.iter().all(|layer| layer.cells.count() <= 8);
    let cuts: &[fn(Frame, &mut Random) -> Mask] = match random.below(if is_bare { 20 } else { 16 })
    {
        0..4 => &[],
        4..10 => &[corners],
        10 => &[waist],
        11 => &[notch],
        12 => &[holes],
        13 | 16 | 17 => &[corners, holes],
        14 | 18 => &[corners, notch],
        _ => &[corners, waist],
    };
    let mut gaps = Mask::default();
    for cut in cuts {
        let cut = in_each(&frames, random, |frame, random| Some(cut(frame, random)))?;
        if cut.padded().meets(gaps) {
            return None;
        }
        gaps = gaps | cut;
    }
    let open = lowered - gaps;
    let is_sound = open.count() as f64 >= LEAST_OPEN * ground.count() as f64
        && open.parts().len() == ground.parts().len()
        && (cramped(open) - cramped(*ground)).is_empty();
    is_sound.then_some(open)
}

/// The cells that lie in no open rectangle of two by three, where runs would hardly ever come.
fn cramped(open: Mask) -> Mask {
    let in_rectangles = |rows: isize, cols: isize| {
        let offsets = || (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)));
        let corners = offsets().fold(open, |all, (row, col)| all & open.shifted(-row, -col));
        offsets().map(|(row, col)| corners.shifted(row, col)).sum::<Mask>()
    };
    open - in_rectangles(2, 3) - in_rectangles(3, 2)
}

/// A row at the top, at the bottom, or at both.
fn ends(frame: Frame, random: &mut Random) -> Mask {
    let top = frame.select(|row, _| row == 0 && frame.rows > 4);
    random.pick(&[top, frame.upended(top), top | frame.upended(top)])
}

fn corners(frame: Frame, random: &mut Random) -> Mask {
    let most = (frame.rows.min(frame.cols) * 2 / 5).max(1);
    let upper_pair = |random: &mut Random| {
        let (rows, cols) = (random.within(1..=most), random.within(1..=most));
        let is_stepped = random.chance(70);
        frame.mirrored(frame.select(|row, col| match is_stepped {
            true => row + col < rows,
            false => row < rows && col < cols.min(most - 1).max(1),
        }))
    };
    let top = upper_pair(random);
    match random.below(8) {
        0 => top,
        1 | 2 => frame.upended(top),
        3 | 4 => top | frame.upended(upper_pair(random)),
        _ => top | frame.upended(top),
    }
}

/// A dent in the middle of the left side, and one in the right.
fn waist(frame: Frame, random: &mut Random) -> Mask {
    let (depth, reach) = (random.within(1..=(frame.cols / 4).max(1)), random.within(1..=2));
    let is_pointed = random.chance(60);
    frame.mirrored(frame.select(|row, col| {
        let y = from_middle(row, frame.rows);
        if is_pointed {
            col + y < depth + reach - 1 && col < depth
        } else {
            col < depth && y < reach
        }
    }))
}

/// A dent in the middle of the top, of the bottom, or of both.
fn notch(frame: Frame, random: &mut Random) -> Mask {
    let (depth, reach) = (random.within(1..=(frame.rows / 3).max(1)), random.within(1..=2));
    let is_pointed = random.chance(50);
    let top = frame.select(|row, col| {
        let x = from_middle(col, frame.cols);
        if is_pointed { row + x < depth } else { row < depth && x < reach }
    });
    random.pick(&[top, frame.upended(top), frame.upended(top), top | frame.upended(top)])
}

/// One hole in the middle, or two or four round it.
fn holes(frame: Frame, random: &mut Random) -> Mask {
    let most = (frame.rows.min(frame.cols) / 4).max(1);
    let (height, width) = (random.within(1..=most), random.within(1..=most));
    let (inset, style) = (random.within(2..=most.max(2)), random.below(4));
    let size = most.div_ceil(2);
    let is_inset = |index: usize| (inset..inset + size).contains(&index);
    frame.mirrored(frame.select(|row, col| {
        let (y, x) = (from_middle(row, frame.rows), from_middle(col, frame.cols));
        match style {
            0 => y < height && x < width,
            1 => y + x < height,
            2 => y < height && is_inset(col),
            _ => is_inset(row.min(frame.rows - 1 - row)) && is_inset(col),
        }
    }))
}

//! Pictures of the puzzles, as SVG, PNG or PDF.

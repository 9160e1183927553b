//! Test cases, shrinking and verdicts for a learner's program.

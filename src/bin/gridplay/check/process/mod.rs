//! Running one child within its limits, whatever it does.
//!
//! Two threads drain its output, and a third looks at it every few milliseconds. The run is over
//! when the child itself ends or breaks a limit, not when its pipes close, since something that it
//! started may hold those open. Then all that it started is ended too.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use super::limits::Limits;
use capture::Capture;
#[cfg(target_os = "linux")]
pub(super) use linux::Orphanage;
use system::Group;

/// The most bytes that a run may write to standard error.
const MAX_STDERR: usize = 16 << 20;
/// How many of the last bytes of standard error are kept.
const KEPT_STDERR: usize = 4096;
const MEMORY_TICK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooLarge,
    /// It wrote over `limit` bytes to `stream`.
    TooTalkative {
        stream: &'static str,
        limit: usize,
    },
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) stdout: String,
    /// Only its end.
    pub(super) stderr: String,
}

/// Runs `command` to its end, or gives `None` as soon as `is_unwanted` says so.
pub(super) fn run(
    mut command: Command,
    limits: Limits,
    max_stdout: usize,
    is_unwanted: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut group, stdout, stderr) = Group::spawn(command)?;
    let out = Capture::new("standard output", max_stdout, usize::MAX);
    let err = Capture::new("standard error", MAX_STDERR, KEPT_STDERR);
    let flood = || out.overflow().or_else(|| err.overflow());
    let is_over = AtomicBool::new(false);

    thread::scope(|scope| {
        let stdout = scope.spawn(|| out.drain(stdout, &is_over));
        let stderr = scope.spawn(|| err.drain(stderr, &is_over));
        let broken = watch(&mut group, limits, || flood().is_some() || is_unwanted());
        let ended = group.end();
        is_over.store(true, SeqCst);
        let [stdout, stderr] = [stdout, stderr].map(|text| text.join().expect("no reader panics"));

        let (status, peak_memory) = ended?;
        let too_large = (peak_memory > limits.memory).then_some(Ending::TooLarge);
        let ending = flood().or(too_large).or(broken).unwrap_or(Ending::Exited(status));
        Ok((!is_unwanted()).then_some(Run { ending, stdout, stderr }))
    })
}

/// Waits until the child ends, is to be stopped, or breaks the limit that is then returned.
fn watch(group: &mut Group, limits: Limits, must_stop: impl Fn() -> bool) -> Option<Ending> {
    let start = Instant::now();
    let mut next_weighing = MEMORY_TICK;
    while !group.has_exited() && !must_stop() {
        let elapsed = start.elapsed();
        if elapsed > limits.time {
            return Some(Ending::TooSlow);
        }
        if elapsed >= next_weighing {
            next_weighing = elapsed + MEMORY_TICK;
            if group.resident_memory() > limits.memory {
                return Some(Ending::TooLarge);
            }
        }
        // Often at first, so that a quick program is not kept waiting.
        thread::sleep((elapsed / 32).clamp(Duration::from_micros(200), MEMORY_TICK / 4));
    }
    None
}

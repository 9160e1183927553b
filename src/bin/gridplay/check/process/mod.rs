//! Running one child within its limits, whatever it does.
//!
//! Two threads drain its output, and a third looks at it every few milliseconds. The run is over
//! when the child itself ends or breaks a limit, not when its pipes close, since something that it
//! started may hold those open. Then all that it started is ended too.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod reaping;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod usage;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use gridplay::exercise::{Ending, Job, Limits, Run};

use capture::Capture;
#[cfg(target_os = "linux")]
pub(super) use linux::Orphanage;
use system::Group;
pub(super) use system::claim_children;

/// How many of the last bytes of standard error are kept.
const KEPT_STDERR: usize = 64 << 10;
const TICK: Duration = Duration::from_millis(20);

/// Runs `command` to its end, or gives `None` as soon as `is_unwanted` says so.
pub(super) fn run(
    mut command: Command,
    job: &Job,
    is_unwanted: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    let (limits, (max_stdout, max_stderr)) = (job.limits(), job.max_output());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut group, stdout, stderr) = Group::spawn(command)?;
    let (out, err) = (Capture::new(max_stdout, usize::MAX), Capture::new(max_stderr, KEPT_STDERR));
    let flood = || match (out.is_full(), err.is_full()) {
        (true, _) => Some(Ending::FloodedOutput(max_stdout)),
        (_, is_full) => is_full.then_some(Ending::FloodedErrors(max_stderr)),
    };
    let is_over = AtomicBool::new(false);

    thread::scope(|scope| {
        let stdout = scope.spawn(|| out.drain(stdout, &is_over));
        let stderr = scope.spawn(|| err.drain(stderr, &is_over));
        let broken = watch(&mut group, limits, || flood().is_some() || is_unwanted());
        let ended = group.end();
        is_over.store(true, SeqCst);
        let [stdout, stderr] = [stdout, stderr].map(|text| text.join().expect("no reader panics"));

        let (status, usage) = ended?;
        let ending = flood().or(usage.excess(limits)).or(broken).unwrap_or_else(|| ending(status));
        Ok((!is_unwanted()).then(|| Run::new(ending, stdout, stderr)))
    })
}

/// Waits until the child ends, is to be stopped, or breaks the limit that is then returned.
fn watch(group: &mut Group, limits: Limits, must_stop: impl Fn() -> bool) -> Option<Ending> {
    let start = Instant::now();
    let (mut last_look, mut idle) = (Duration::ZERO, Duration::ZERO);
    while !group.has_exited() && !must_stop() {
        let elapsed = start.elapsed();
        if elapsed >= last_look + TICK {
            let usage = group.usage();
            // Standing in line for a core is the machine's doing, so that time does not count.
            idle += if usage.is_working { Duration::ZERO } else { elapsed - last_look };
            last_look = elapsed;
            let stalled = (idle > limits.wall_time()).then_some(Ending::Stalled);
            if let Some(ending) = usage.excess(limits).or(stalled) {
                return Some(ending);
            }
        }
        // Often at first, so that a quick program is not kept waiting.
        thread::sleep((elapsed / 32).clamp(Duration::from_micros(200), TICK / 4));
    }
    None
}

fn ending(status: ExitStatus) -> Ending {
    let killed = || Ending::Killed(status.to_string().replace(':', ""));
    status.code().map_or_else(killed, Ending::Exited)
}

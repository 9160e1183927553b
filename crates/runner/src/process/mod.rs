//! Running one child within its limits, whatever it does.
//!
//! Two threads drain its output, and a third looks at it every few milliseconds. The run is over
//! when the child itself ends or breaks a limit, not when its pipes close, since something that it
//! started may hold those open. Then all that it started is ended too.

mod capture;
mod disk;
#[cfg(windows)]
mod job_object;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod reaping;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "no_sandbox.rs"
)]
mod sandbox;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod usage;

use std::ops::Range;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};
use std::{io, thread};

use capture::Capture;
use gridplay_exercise::{Ending, Job, Run};
#[cfg(target_os = "linux")]
pub(crate) use linux::Subreaper;
pub(crate) use sandbox::is_system;
pub use sandbox::obstacle as sandbox_obstacle;
use sandbox::{Sandbox, Supervisor};
use system::Group;
pub(crate) use system::{keep_exit_statuses, set_stack};

/// How many of the last bytes of standard error are kept.
const KEPT_STDERR: usize = 64 << 10;
const TICK: Duration = Duration::from_millis(20);
/// However busy the machine is, a run ends after this many times its limit on waiting. Otherwise
/// one that hides its CPU time in children that it never waits for could go on for hours.
const MAX_WALL_TIMES: u32 = 10;
/// The exit statuses with which Windows itself ends a program.
const WINDOWS_FAULTS: Range<u32> = 0x8000_0000..0xD000_0000;

/// What a program in the sandbox may open, beside the system's own files.
#[derive(Default)]
pub(crate) struct Access {
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
}

/// Runs `command` to its end, or gives `None` as soon as `is_cancelled` says so. With `access`, it
/// runs in the sandbox.
pub(crate) fn run(
    mut command: Command,
    job: &Job,
    access: Option<&Access>,
    is_cancelled: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    system::detach(&mut command);
    let sandbox =
        access.map(|it| Sandbox::prepare(&mut command, it, job.max_files())).transpose()?;
    let (group, stdout, stderr) = Group::spawn(command)?;
    let supervisor = match sandbox.map(|sandbox| sandbox.supervisor(group.id())).transpose() {
        Ok(supervisor) => supervisor,
        Err(error) => return group.end().and(Err(error)),
    };
    let mut child =
        Child { group, supervisor, job, folders: access.map_or(&[], |it| &it.writable) };

    let (max_stdout, max_stderr) = job.max_output();
    let (out, err) = (Capture::new(max_stdout, usize::MAX), Capture::new(max_stderr, KEPT_STDERR));
    let flood = || match (out.is_full(), err.is_full()) {
        (true, _) => Some(Ending::FloodedOutput(max_stdout)),
        (_, is_full) => is_full.then_some(Ending::FloodedErrors(max_stderr)),
    };
    let is_over = AtomicBool::new(false);

    thread::scope(|scope| {
        let stdout = scope.spawn(|| out.drain(stdout, &is_over));
        let stderr = scope.spawn(|| err.drain(stderr, &is_over));
        let broken =
            child.watch(|| flood().is_some() || is_cancelled()).or_else(|| child.excess(0));
        let ended = child.group.end();
        is_over.store(true, SeqCst);
        let [stdout, stderr] = [stdout, stderr].map(|text| text.join().expect("no reader panics"));

        let (status, usage) = ended?;
        let ending =
            flood().or(usage.excess(job.limits())).or(broken).unwrap_or_else(|| ending(status));
        Ok((!is_cancelled()).then(|| Run::new(ending, stdout, stderr)))
    })
}

struct Child<'a> {
    group: Group,
    supervisor: Option<Supervisor>,
    job: &'a Job,
    /// The folders that it may write in, if it is in the sandbox.
    folders: &'a [PathBuf],
}

impl Child<'_> {
    /// Waits until it ends, is to be stopped, or breaks the limit that is then returned.
    fn watch(&mut self, must_stop: impl Fn() -> bool) -> Option<Ending> {
        let (start, limits) = (Instant::now(), self.job.limits());
        let (mut last_look, mut idle) = (Duration::ZERO, Duration::ZERO);
        while !self.group.has_exited() && !must_stop() {
            let elapsed = start.elapsed();
            if elapsed >= last_look + TICK {
                let usage = self.group.usage();
                // Waiting for a free core is not the program's fault, so that time does not count.
                idle += if usage.is_working { Duration::ZERO } else { elapsed - last_look };
                last_look = elapsed;
                let is_stalled = idle.max(elapsed / MAX_WALL_TIMES) > limits.wall_time();
                let broken = usage.excess(limits).or_else(|| self.excess(usage.unlinked));
                if let Some(ending) = broken.or(is_stalled.then_some(Ending::Stalled)) {
                    return Some(ending);
                }
            }
            // It is polled often at first, so that a quick program is not kept waiting.
            let pause = (elapsed / 32).clamp(Duration::from_micros(200), TICK / 4);
            match &mut self.supervisor {
                Some(supervisor) => supervisor.serve(pause),
                None => thread::sleep(pause),
            }
        }
        None
    }

    /// The limit of the sandbox that it has broken. `unlinked` bytes of its files are in no folder.
    fn excess(&self, unlinked: u64) -> Option<Ending> {
        if self.supervisor.as_ref()?.is_full {
            return Some(Ending::TooManyProcesses(Job::MAX_PROCESSES));
        }
        let most = self.job.max_files();
        (unlinked >= most || disk::is_full(self.folders, most - unlinked))
            .then_some(Ending::FloodedFiles(most))
    }
}

fn ending(status: ExitStatus) -> Ending {
    let killed = || Ending::Killed(status.to_string().replace(':', ""));
    match status.code().map(i32::cast_unsigned) {
        Some(code) if cfg!(windows) && WINDOWS_FAULTS.contains(&code) => Ending::Crashed(code),
        Some(code) => Ending::Exited(code.cast_signed()),
        None => killed(),
    }
}

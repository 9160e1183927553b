//! A child in a job object, which nothing that it starts can leave.
//!
//! The job's own limits are not used. That on memory would count an array that is never touched, and
//! would show only as a failed allocation. So the job is watched, as a session is on Linux.
#![allow(unsafe_code, reason = "std has no call for job objects or a suspended process")]

use std::io;
pub(super) use std::io::Read as Pipe;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus};
use std::time::Duration;

use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::job_object::{self, JobObject};
use super::usage::Usage;

/// A child and all that it starts.
pub(super) struct Group {
    leader: Child,
    job: JobObject,
    /// The CPU time at the last look.
    cpu: Duration,
}

/// Has `command` wait at its start until it is in a job, and keeps Ctrl-C from it.
pub(super) fn detach(command: &mut Command) {
    // A child inherits this. After a crash or for a missing DLL, no dialog then waits for a click.
    // SAFETY: the call takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
}

/// Here the size of a stack is written in the program's file.
pub(crate) fn set_stack(_: &mut Command, _bytes: u64) {}

impl Group {
    /// `command` must have been given to [`detach`].
    pub(super) fn spawn(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let job = JobObject::new()?;
        let mut leader = command.spawn()?;
        job.add_and_resume(&leader).inspect_err(|_| drop(leader.kill()))?;
        let (stdout, stderr) =
            leader.stdout.take().zip(leader.stderr.take()).expect("both are piped");
        Ok((Self { leader, job, cpu: Duration::ZERO }, stdout, stderr))
    }

    pub(super) fn id(&self) -> u32 {
        self.leader.id()
    }

    pub(super) fn has_exited(&mut self) -> bool {
        !matches!(self.leader.try_wait(), Ok(None))
    }

    /// What it has used so far. It counts as working if it has had a core since the last look.
    pub(super) fn usage(&mut self) -> Usage {
        let cpu = self.job.cpu_time();
        let is_working = cpu > std::mem::replace(&mut self.cpu, cpu);
        Usage { cpu, memory: self.job.resident_memory(), is_working, ..Usage::default() }
    }

    /// Kills what is left, and tells how the child ended, with its peak memory.
    pub(super) fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        self.job.end()?;
        let status = self.leader.wait()?;
        let memory = job_object::memory(self.leader.as_raw_handle()).PeakWorkingSetSize as u64;
        Ok((status, Usage { cpu: self.job.cpu_time(), memory, ..Usage::default() }))
    }
}

/// How a child ended is never lost here.
pub(crate) fn keep_exit_statuses() {}

/// It is safe to wait in the read itself, since ending the job closes the pipe.
pub(super) fn is_readable(_: &impl Pipe, _milliseconds: i32) -> bool {
    true
}

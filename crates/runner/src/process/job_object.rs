//! A job object of Windows: a set of processes that are measured and ended together.
#![allow(unsafe_code, reason = "std has no call for job objects, or for another process's usage")]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetThreadTimes, OpenProcess, OpenThread, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_SYNCHRONIZE, ResumeThread, THREAD_QUERY_LIMITED_INFORMATION, THREAD_SUSPEND_RESUME,
    WaitForSingleObject,
};

/// How many processes of a job are looked at.
const MAX_LISTED: usize = 1024;
/// How long a process that was killed is waited for.
const PATIENCE_MS: u32 = 2000;

/// Its processes are killed when its handle is closed, which also happens if we are killed.
pub(super) struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the ids.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; MAX_LISTED],
}

impl JobObject {
    pub(super) fn new() -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is new, and the pointer is to a live value of this class and size.
        unsafe {
            let job = own(CreateJobObjectW(ptr::null(), ptr::null()))?;
            let limits = (&raw const limits).cast();
            ensure(SetInformationJobObject(job.as_raw_handle(), class, limits, size) != 0)?;
            Ok(Self(job))
        }
    }

    /// Takes in a child that was started suspended, and lets it run.
    pub(super) fn add_and_resume(&self, child: &Child) -> io::Result<()> {
        let (job, process) = (self.0.as_raw_handle(), child.as_raw_handle());
        // SAFETY: both handles are open.
        ensure(unsafe { AssignProcessToJobObject(job, process) } != 0)?;
        threads(&[child.id()], THREAD_SUSPEND_RESUME)?.iter().try_for_each(|thread| {
            // SAFETY: the handle is open.
            ensure(unsafe { ResumeThread(thread.as_raw_handle()) } != u32::MAX)
        })
    }

    /// The CPU time of all its processes, also of those that have ended.
    pub(super) fn cpu_time(&self) -> Duration {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is the type of this class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut account) };
        let ticks = match (account.TotalUserTime + account.TotalKernelTime).cast_unsigned() {
            // Wine keeps no account for a job, but does for each thread.
            0 if account.ActiveProcesses > 0 => {
                let threads = threads(&self.ids(), THREAD_QUERY_LIMITED_INFORMATION);
                threads.iter().flatten().map(cpu_ticks).sum()
            }
            ticks => ticks,
        };
        Duration::from_nanos(100 * ticks)
    }

    /// The sum of the working sets of its processes, in bytes.
    pub(super) fn resident_memory(&self) -> u64 {
        self.processes().iter().map(|it| memory(it.as_raw_handle()).WorkingSetSize as u64).sum()
    }

    /// Kills its processes, and waits for them, since a file that is open cannot be removed.
    pub(super) fn end(&self) -> io::Result<()> {
        let processes = self.processes();
        // SAFETY: the handle is open.
        ensure(unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) } != 0)?;
        for process in processes {
            // SAFETY: the handle is open.
            unsafe { WaitForSingleObject(process.as_raw_handle(), PATIENCE_MS) };
        }
        Ok(())
    }

    fn ids(&self) -> Vec<u32> {
        let mut list = IdList { assigned: 0, listed: 0, ids: [0; MAX_LISTED] };
        // SAFETY: that is the layout of this class.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    fn processes(&self) -> Vec<OwnedHandle> {
        let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE;
        // SAFETY: the handle is new.
        let open = |id| unsafe { own(OpenProcess(rights, 0, id)) }.ok();
        self.ids().into_iter().filter_map(open).collect()
    }

    /// Fills in `answer`, or as much of it as is known.
    ///
    /// # Safety
    /// `T` must be the type of `class`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (answer, size) = (ptr::from_mut(answer).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the pointer is to a live value of this size.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, answer, size, ptr::null_mut())
        };
    }
}

/// All zeros for a process that cannot be asked.
pub(super) fn memory(process: HANDLE) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the pointer is to a live value of this size. A bad handle only makes the call fail.
    unsafe { K32GetProcessMemoryInfo(process, &mut counters, size) };
    counters
}

/// In units of 100 nanoseconds.
fn cpu_ticks(thread: &OwnedHandle) -> u64 {
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open, and the pointers are to live values.
    unsafe { GetThreadTimes(thread.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user) };
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    ticks(kernel) + ticks(user)
}

/// The threads of the processes with these `ids`, opened with `rights`.
fn threads(ids: &[u32], rights: u32) -> io::Result<Vec<OwnedHandle>> {
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    let mut threads = Vec::new();
    // SAFETY: each handle is new when it is owned, and `entry` is live and tells its size.
    unsafe {
        let snapshot = own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        let mut has_entry = Thread32First(snapshot.as_raw_handle(), &mut entry);
        while has_entry != 0 {
            if ids.contains(&entry.th32OwnerProcessID) {
                threads.extend(own(OpenThread(rights, 0, entry.th32ThreadID)));
            }
            has_entry = Thread32Next(snapshot.as_raw_handle(), &mut entry);
        }
    }
    Ok(threads)
}

/// # Safety
/// `handle` must be what a call that opens one has just returned.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    ensure(!handle.is_null() && handle != INVALID_HANDLE_VALUE)?;
    // SAFETY: it is open, and nothing else closes it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// The error of the last call, unless that `has_worked`.
fn ensure(has_worked: bool) -> io::Result<()> {
    if has_worked { Ok(()) } else { Err(io::Error::last_os_error()) }
}

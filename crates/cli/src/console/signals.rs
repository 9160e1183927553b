//! Delaying Ctrl-C and similar signals until the work under way is finished or cleaned up.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

/// The status of a program that Ctrl-C has ended on Windows. A signal's default there is to exit
/// with 3, which would say that we gave up.
const CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

#[derive(Default)]
struct State {
    /// How many guards exist.
    guards: Mutex<usize>,
    /// Whether a signal ends the process at once.
    ends_at_once: Arc<AtomicBool>,
    /// The signal that is waiting, or 0.
    signal: Arc<AtomicUsize>,
}

static STATE: LazyLock<State> = LazyLock::new(|| {
    let state = State::default();
    for signal in ending_signals() {
        // This fails only for signals that cannot be caught, and these can.
        let _ = flag::register_usize(signal, state.signal.clone(), signal as usize);
        let ends_at_once = state.ends_at_once.clone();
        let _ = match cfg!(windows) {
            true => flag::register_conditional_shutdown(signal, CONTROL_C_EXIT, ends_at_once),
            false => flag::register_conditional_default(signal, ends_at_once),
        };
    }
    state
});

/// Holds signals back. When the last guard is dropped, a signal that came ends the process.
pub(crate) struct SignalGuard(());

impl SignalGuard {
    pub(crate) fn new() -> Self {
        let mut guards = STATE.guards.lock().unwrap_or_else(PoisonError::into_inner);
        *guards += 1;
        STATE.ends_at_once.store(false, SeqCst);
        Self(())
    }

    /// Whether a signal is waiting, so that the work should be cut short.
    pub(crate) fn is_pending(&self) -> bool {
        self.waiting().is_some()
    }

    pub(crate) fn waiting(&self) -> Option<i32> {
        Some(STATE.signal.load(SeqCst) as i32).filter(|&signal| signal != 0)
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        let mut guards = STATE.guards.lock().unwrap_or_else(PoisonError::into_inner);
        *guards -= 1;
        STATE.ends_at_once.store(*guards == 0, SeqCst);
        if let Some(signal) = self.waiting().filter(|_| *guards == 0) {
            if cfg!(windows) {
                low_level::exit(CONTROL_C_EXIT);
            }
            // Dying of the signal, unlike any exit status, also stops a shell's loop.
            let _ = low_level::emulate_default_handler(signal);
        }
    }
}

/// The signals that ask the process to end, less those that it was started to ignore, as by `nohup`.
pub(crate) fn ending_signals() -> impl Iterator<Item = i32> {
    TERM_SIGNALS.iter().chain(HANG_UP).copied().filter(|&signal| !is_ignored(signal))
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call tells what a signal is set to do")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}

//! Work that is written as sequential code, and done as jobs.

use std::fmt;
use std::pin::Pin;
use std::sync::Mutex;
use std::task::{Context, Poll, Waker};

use super::Job;
use super::queue::SharedQueue;
use crate::Run;

/// Work under way that hands out [`Job`]s, is told what came of each, and ends in a `T`. It is a
/// [`Check`](super::Check), a [`Preparation`](super::Preparation) or a [`Tryout`](super::Tryout).
pub struct Steps<T> {
    queue: SharedQueue,
    /// Never locked: the mutex only makes the work `Sync`, as a Python object must be.
    work: Mutex<Pin<Box<dyn Future<Output = T> + Send>>>,
    result: Option<T>,
}

impl<T> Steps<T> {
    pub(super) fn of<F>(work: impl FnOnce(SharedQueue) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        let queue = SharedQueue::default();
        let mut steps =
            Self { work: Mutex::new(Box::pin(work(queue.clone()))), queue, result: None };
        steps.advance();
        steps
    }

    /// A job to do, or `None` if the work is over or is waiting for those that it handed out.
    pub fn next_job(&mut self) -> Option<Job> {
        self.queue.lock().hand_out()
    }

    /// Whether `job` still matters. One that does not may be cut short, and need not be recorded.
    pub fn wants(&self, job: &Job) -> bool {
        self.queue.lock().wants(job)
    }

    /// Tells what came of a job that was handed out.
    pub fn record(&mut self, job: &Job, run: Run) {
        if self.wants(job) {
            self.queue.lock().hand_in(job, run);
            self.advance();
        }
    }

    /// How many of the suite's cases are done. After the last, a check may still be shrinking.
    pub fn cases_done(&self) -> usize {
        self.queue.lock().cases_done
    }

    /// The result, once there is one.
    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    fn advance(&mut self) {
        let work = self.work.get_mut().expect("it is never locked");
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            self.queue.lock().post(Vec::new());
            self.result = Some(result);
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Steps<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps").field("result", &self.result).finish_non_exhaustive()
    }
}

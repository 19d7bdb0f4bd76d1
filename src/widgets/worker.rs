//! Long work in slices, so that typing and rolling are never held up.

use pips_engine::Job;

use super::{Part, State, el, shown_if, text};
use crate::browser::time;

/// Short of a frame, so that one can be drawn between slices.
const SLICE_MS: f64 = 12.0;
/// Engine work between looks at the clock.
const STEP: u64 = 300_000;

/// Runs one task at a time. Starting another, or leaving the view, drops the one before.
#[derive(Clone, Copy)]
pub struct Worker {
    latest: State<usize>,
    /// In percent, once a task has outlasted its first slice. Else 0.
    progress: State<usize>,
}

impl Worker {
    pub fn new() -> Self {
        Self { latest: State::new(0), progress: State::new(0) }
    }

    /// The task gives `None` when it finds that it has been dropped.
    pub fn start(self, task: impl AsyncFnOnce(&mut Turn) -> Option<()> + 'static) {
        let mut turn = self.next_turn();
        time::spawn(async move {
            if turn.is_current() && task(&mut turn).await.is_some() {
                self.progress.set(0);
            }
        });
    }

    pub fn stop(self) {
        self.next_turn();
    }

    fn next_turn(self) -> Turn {
        let number = self.latest.get() + 1;
        self.latest.set(number);
        self.progress.set(0);
        Turn { worker: self, number, slice_start: time::now() }
    }

    pub fn progress_bar(self) -> Part {
        let bar = move || {
            el("label").class("working").holding(vec![
                text("Working…"),
                el("progress").attr("max", "100").live("value", move || Some(self.progress.get().to_string())).done(),
            ])
        };
        shown_if(move || self.progress.get() > 0, bar)
    }
}

pub struct Turn {
    worker: Worker,
    number: usize,
    slice_start: f64,
}

impl Turn {
    fn is_current(&self) -> bool {
        !self.worker.latest.is_gone() && self.worker.latest.get() == self.number
    }

    /// Lets the browser in if the slice is used up.
    pub async fn breathe(&mut self, share_done: f64) -> Option<()> {
        if time::now() - self.slice_start > SLICE_MS {
            self.worker.progress.set(((share_done * 100.0) as usize).max(1));
            time::sleep(0).await;
            self.slice_start = time::now();
            return self.is_current().then_some(());
        }
        Some(())
    }

    /// Runs `job`, as number `place` of `jobs`.
    pub async fn run<T>(&mut self, mut job: Job<T>, place: usize, jobs: usize) -> Option<T> {
        loop {
            self.breathe((place as f64 + job.progress()) / jobs as f64).await?;
            match job.step(STEP) {
                Ok(answer) => return Some(answer),
                Err(unfinished) => job = unfinished,
            }
        }
    }
}

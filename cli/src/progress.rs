//! Threads and a progress bar for the tools that take long.

use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use juegos::Work;

use crate::language::pick;
use crate::usage::whole;

/// Quick work shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);

#[derive(Args, Clone, Copy)]
pub struct Threads {
    #[arg(help = pick(
        "The result is the same for any number [default: all cores]",
        "El resultado es el mismo con cualquier número [por omisión: todos los núcleos]",
    ))]
    #[arg(long, value_name = "N", value_parser = whole(1..=256_u16))]
    threads: Option<u16>,
}

impl Threads {
    /// The bar is drawn on stderr if that is a terminal, and is gone when the work ends.
    pub fn work(self) -> Work<'static> {
        let template =
            pick("{wide_bar} {percent:>3}%  {eta} left", "{wide_bar} {percent:>3} %  quedan {eta}");
        let style = ProgressStyle::with_template(template);
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        let (bar, start) =
            (bar.with_style(style.unwrap_or(ProgressStyle::default_bar())), Instant::now());
        Work::new().with_threads(self.threads.unwrap_or(0).into()).with_progress(
            move |done, total| {
                if start.elapsed() > BAR_DELAY {
                    bar.set_length(total);
                    bar.set_position(done);
                }
                true
            },
        )
    }
}

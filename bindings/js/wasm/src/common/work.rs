//! Long work and its `progress` callback.

use js_sys::Function;
use juegos::Work;
use wasm_bindgen::prelude::*;

use super::{Failure, Fallible, Options};

pub struct Progress(Option<Function>);

impl Progress {
    pub fn among(options: &mut Options) -> Fallible<Self> {
        options.get("progress").map(Self)
    }

    /// Reads `progress`, the last key of a call's options.
    pub fn closing(mut options: Options) -> Fallible<Self> {
        let progress = Self::among(&mut options)?;
        options.finish().map(|()| progress)
    }

    /// A callback that throws cancels the job, and its exception is the one that comes out.
    pub fn watch<T, E>(self, job: impl FnOnce(Work) -> Result<T, E>) -> Fallible<T>
    where
        Failure: From<E>,
    {
        let mut thrown = None;
        let mut work = Work::new();
        if let Some(callback) = &self.0 {
            work = work.with_progress(|done, total| {
                let (done, total) = ((done as f64).into(), (total as f64).into());
                let answer = callback.call2(&JsValue::UNDEFINED, &done, &total);
                answer.map_err(|error| thrown = Some(error)).is_ok_and(|go_on| go_on != false)
            });
        }
        let result = job(work);
        thrown.map_or_else(|| Ok(result?), |error| Err(Failure(error)))
    }
}

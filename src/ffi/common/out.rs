//! Where results go. C's memory may be uninitialised, and a progress callback may look at it during
//! the call, so no Rust reference is made to it until it has been written.

use std::cell::Cell;
use std::slice;

use super::arguments::required;
use super::status::{Fallible, JuegosStatus, failure, status};

/// A `T *` argument to write to, which may be NULL. Rust cannot build one, so it always comes from
/// C. build.rs shows it to cbindgen as a plain pointer.
#[repr(transparent)]
pub struct Out<T>(*mut T);

impl<T> Out<T> {
    #[inline]
    pub fn required(self, name: &str) -> Fallible<Self> {
        required(self.0, name).map(|()| self)
    }

    /// The same memory, for a Rust type that C knows by its representation.
    ///
    /// # Safety
    /// A `U` must be laid out as a `T`, and be a valid one.
    pub unsafe fn cast<U>(self) -> Out<U> {
        Out(self.0.cast())
    }

    /// Writes the result, unless C declined it with NULL.
    #[inline]
    pub fn set(self, value: T) {
        if !self.0.is_null() {
            // SAFETY: the header asks for NULL or room for one value.
            unsafe { self.0.write(value) }
        }
    }

    /// The first `needed` items of an array. It may be NULL if none are needed.
    ///
    /// # Safety
    /// `capacity` must be the one that C passed with this pointer.
    pub unsafe fn buffer(self, capacity: usize, needed: usize, name: &str) -> Fallible<Buffer<T>> {
        LAST_COUNT.set(needed);
        if needed > 0 {
            required(self.0, name)?;
        }
        if capacity < needed {
            return Err(failure!(
                JuegosStatus::JUEGOS_SHORT_BUFFER,
                "the capacity of `{name}` is {capacity}, but the result needs {needed}",
                "la capacidad de `{name}` es {capacity}, pero el resultado necesita {needed}",
            ));
        }
        Ok(Buffer { items: self.0, len: needed })
    }

    /// Copies `values` to an array, each as its C type.
    ///
    /// # Safety
    /// As [`buffer`](Self::buffer).
    pub unsafe fn fill(
        self,
        capacity: usize,
        values: impl IntoIterator<Item: Into<T>, IntoIter: ExactSizeIterator>,
        name: &str,
    ) -> Fallible {
        let values = values.into_iter();
        // SAFETY: the caller's promise is passed on.
        unsafe { self.buffer(capacity, values.len(), name) }?.fill(values.map(Into::into));
        Ok(())
    }
}

thread_local! {
    static LAST_COUNT: Cell<usize> = const { Cell::new(0) };
}

/// How many items this thread's last call that fills an array wrote, or needed if it gave
/// JUEGOS_SHORT_BUFFER. Unlike a _count function, it is right even if another thread has moved.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_last_count() -> usize {
    LAST_COUNT.get()
}

/// Room in C's memory for `len` items.
pub struct Buffer<T> {
    items: *mut T,
    len: usize,
}

impl<T> Buffer<T> {
    pub fn fill(&mut self, values: impl IntoIterator<Item = T>) {
        for (index, value) in (0..self.len).zip(values) {
            // SAFETY: `Out::buffer` found room for `len` items.
            unsafe { self.items.add(index).write(value) }
        }
    }

    /// For Rust code that fills a slice. This already writes, so the call must no longer be able
    /// to fail, and no callback may run while the slice lives.
    pub fn cleared(&mut self) -> &mut [T]
    where
        T: Default,
    {
        if self.len == 0 {
            return &mut [];
        }
        self.fill(std::iter::repeat_with(T::default));
        // SAFETY: the pointer is not null, and its `len` items were just written.
        unsafe { slice::from_raw_parts_mut(self.items, self.len) }
    }
}

/// The body of a function that writes one result to `out`.
#[inline(always)]
pub fn write<T>(out: Out<T>, body: impl FnOnce() -> Fallible<T>) -> JuegosStatus {
    status(|| {
        let out = out.required("out")?;
        body().map(|value| out.set(value))
    })
}

#nullable enable
using System;
using System.Runtime.ConstrainedExecution;
using System.Runtime.InteropServices;
using System.Threading;
using Juegos.Interop;
using static Juegos.Interop.Calls;
using static Juegos.Interop.Native;

namespace Juegos
{
    // An object can be finalized as soon as its id has been read, while C is still using that id.
    // So every call's result goes through Check, Made, Filled or Text of the object that gave the
    // id, and those keep it alive. A SafeHandle would do that, but has only 32 bits on some phones.

    /// <summary>An object of the native library. Dispose frees it, or else the finalizer does.</summary>
    public abstract unsafe class NativeObject : CriticalFinalizerObject, IDisposable
    {
        private long id;

        private protected NativeObject(ulong id) => this.id = id != 0 ? (long)id : throw LastError();

        ~NativeObject() => Release();

        /// <summary>What frees this object instead, and is kept alive by it: a level's world.</summary>
        internal NativeObject? Owner { get; set; }

        private protected ulong NativeId
        {
            get
            {
                long current = Interlocked.Read(ref id);
                _ = Owner?.NativeId;
                return current != 0 ? (ulong)current : throw new ObjectDisposedException(GetType().FullName);
            }
        }

        public void Dispose()
        {
            if (Owner != null) return;
            Release();
            GC.SuppressFinalize(this);
        }

        internal void Check(JuegosStatus status)
        {
            GC.KeepAlive(this);
            Require(status);
        }

        /// <summary>The result that the same call wrote: <c>Check(call(out var result), result)</c>.</summary>
        internal T Check<T>(JuegosStatus status, T result)
        {
            Check(status);
            return result;
        }

        internal ulong Made(ulong newId)
        {
            GC.KeepAlive(this);
            return newId != 0 ? newId : throw LastError();
        }

        /// <summary>The number of items written to a span. An empty one reaches C as NULL.</summary>
        internal int Filled(JuegosStatus status)
        {
            int count = (int)juegos_last_count();
            return status != JuegosStatus.JUEGOS_NULL_POINTER ? Check(status, count) : throw Refusal(
                Status.ShortBuffer,
                $"the span is empty, but the result needs {count}",
                $"el span está vacío, pero el resultado necesita {count}");
        }

        internal string Text(byte* text) => OptionalText(text) ?? throw LastError();

        internal string? OptionalText(byte* text)
        {
            GC.KeepAlive(this);
            if (text == null) return Check<string?>(juegos_last_status(), null);
            string copy = Marshal.PtrToStringUTF8((IntPtr)text)!;
            juegos_string_destroy(text);
            return copy;
        }

        private protected abstract void Destroy(ulong id);

        private void Release()
        {
            ulong released = Owner == null ? (ulong)Interlocked.Exchange(ref id, 0) : 0;
            if (released != 0) Destroy(released);
        }
    }
}

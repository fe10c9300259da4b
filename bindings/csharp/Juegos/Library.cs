#nullable enable
using System;
using System.Runtime.InteropServices;
using Juegos.Interop;
using static Juegos.Interop.Native;

namespace Juegos
{
    /// <summary>What belongs to no game.</summary>
    public static unsafe class Library
    {
        public static string Version => Marshal.PtrToStringUTF8((IntPtr)juegos_version())!;

        /// <summary>The language of messages and descriptions, on every thread.</summary>
        public static Language Language
        {
            get => (Language)juegos_language();
            set => Calls.Require(juegos_set_language((uint)value));
        }

        /// <summary>The native objects that are neither disposed nor finalized.</summary>
        public static int LiveHandles => (int)juegos_live_handles();

        public static ulong RandomSeed() => juegos_random_seed();
    }

    /// <summary>A call that the library refused. It has changed nothing.</summary>
    public sealed class JuegosException : Exception
    {
        internal JuegosException(Status status, string message) : base(message) => Status = status;

        public Status Status { get; }
    }
}

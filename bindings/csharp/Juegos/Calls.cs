#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;
using static Juegos.Interop.Native;

namespace Juegos.Interop
{
    /// <summary>Arguments for C, and its failures as exceptions.</summary>
    internal static unsafe class Calls
    {
        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);

        /// <summary>The last error is the thread's own, so it is read straight after the call.</summary>
        public static JuegosException LastError() =>
            new JuegosException((Status)juegos_last_status(), Marshal.PtrToStringUTF8((IntPtr)juegos_last_error())!);

        public static JuegosException Refusal(Status status, string english, string spanish) =>
            new JuegosException(status, Library.Language == Language.Spanish ? spanish : english);

        public static void Require(JuegosStatus status)
        {
            if (status != JuegosStatus.JUEGOS_OK) throw LastError();
        }

        public static uint Unsigned(int number, string name) => number >= 0 ? (uint)number : throw Refusal(
            Status.OutOfRange,
            $"`{name}` is {number}, but cannot be negative",
            $"`{name}` es {number}, pero no puede ser negativo");

        public static byte[] Utf8(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            try
            {
                if (!text.Contains('\0')) return Strict.GetBytes(text + '\0');
            }
            catch (EncoderFallbackException)
            {
                // Refused below, as a NUL is: C would get another text.
            }
            throw Refusal(
                Status.InvalidText,
                $"`{name}` holds a NUL or half of a surrogate pair",
                $"`{name}` contiene un NUL o la mitad de un par sustituto");
        }
    }
}

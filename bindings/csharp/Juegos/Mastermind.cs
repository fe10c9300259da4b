#nullable enable
using System;
using System.Numerics;
using Juegos.Interop;
using static Juegos.Interop.Calls;
using static Juegos.Interop.Native;

namespace Juegos.Mastermind
{
    /// <summary>A secret and the attempts at it. A code is a number, padded with zeros.</summary>
    public sealed unsafe class Game : NativeObject
    {
        public Game(Rules rules, ulong seed) : this(juegos_mastermind_create(rules.Raw, seed).id) { }

        private Game(ulong id) : base(id) { }

        public Rules Rules => new Rules(Check(juegos_mastermind_rules(Raw, out var rules), rules));
        public State State => (State)Check(juegos_mastermind_state(Raw, out var state), state);
        public ulong Secret => Check(juegos_mastermind_secret(Raw, out var secret), secret);
        public int AttemptCount => (int)Check(juegos_mastermind_attempt_count(Raw, out var count), count);

        public BigInteger Score =>
            (new BigInteger(Check(juegos_mastermind_score(Raw, out var score), score.high)) << 64) + score.low;

        private JuegosMastermind Raw => new JuegosMastermind { id = NativeId };

        public static Game FromSecret(Rules rules, ulong secret) =>
            new Game(juegos_mastermind_create_from_secret(rules.Raw, secret).id);

        public static Game FromText(string text) => new Game(juegos_mastermind_from_text(Utf8(text, nameof(text))).id);
        public static Game Load(string path) => new Game(juegos_mastermind_load(Utf8(path, nameof(path))).id);

        public Attempt Guess(ulong code) =>
            new Attempt(Check(juegos_mastermind_guess(Raw, code, out var attempt), attempt));

        /// <summary>Plays a line as the player typed it. "0" gives up.</summary>
        public Attempt Guess(string text) =>
            new Attempt(Check(juegos_mastermind_guess_text(Raw, Utf8(text, nameof(text)), out var attempt), attempt));

        /// <summary>A most informative guess. The attempt that follows it earns no points.</summary>
        public ulong Hint() => Check(juegos_mastermind_hint(Raw, out var code), code);

        public void GiveUp() => Check(juegos_mastermind_give_up(Raw));

        public int ReadAttempts(Span<Attempt> attempts)
        {
            fixed (Attempt* items = attempts)
                return Filled(juegos_mastermind_attempts(Raw, (JuegosAttempt*)items, (nuint)attempts.Length));
        }

        /// <summary>A code with its leading zeros.</summary>
        public string Format(ulong code) => Text(juegos_mastermind_format_code(Rules.Raw, code));

        public string ToText() => Text(juegos_mastermind_to_text(Raw));
        public void Save(string path) => Check(juegos_mastermind_save(Raw, Utf8(path, nameof(path))));
        public Game Clone() => new Game(Made(juegos_mastermind_clone(Raw).id));

        private protected override void Destroy(ulong id) => juegos_mastermind_destroy(new JuegosMastermind { id = id });
    }

    public readonly struct Rules
    {
        internal readonly JuegosMastermindRules Raw;

        /// <summary>A preset, with another number of symbols or a limit on attempts if they are given.</summary>
        public Rules(int digits, Preset preset = Preset.Default, int? symbols = null, int? maxAttempts = null)
        {
            Require(juegos_mastermind_preset((uint)preset, Unsigned(digits, nameof(digits)), out Raw));
            if (symbols != null) Raw.symbols = Unsigned(symbols.Value, nameof(symbols));
            if (maxAttempts != null) Raw.max_attempts = Unsigned(maxAttempts.Value, nameof(maxAttempts));
        }

        internal Rules(JuegosMastermindRules raw) => Raw = raw;

        public int Digits => (int)Raw.digits;
        public int Symbols => (int)Raw.symbols;

        /// <summary>0 for no limit.</summary>
        public int MaxAttempts => (int)Raw.max_attempts;
    }

    public readonly struct Attempt
    {
        private readonly JuegosAttempt raw;

        internal Attempt(JuegosAttempt raw) => this.raw = raw;

        public ulong Guess => raw.guess;

        /// <summary>Digits found in the secret, in place or not.</summary>
        public int Present => raw.feedback.present;

        /// <summary>Digits in the right place.</summary>
        public int Exact => raw.feedback.exact;

        public ulong Points => raw.points;
        public bool Hinted => raw.hinted != 0;
    }
}

#nullable enable
using System;
using Juegos.Interop;
using static Juegos.Interop.Calls;
using static Juegos.Interop.Native;

namespace Juegos.Minesweeper
{
    /// <summary>A game whose mines are laid at the first reveal.</summary>
    public sealed unsafe class Game : NativeObject
    {
        public Game(int width, int height, int mines, ulong seed, StartRule start = StartRule.Safe)
            : this(juegos_minesweeper_create(
                Unsigned(width, nameof(width)), Unsigned(height, nameof(height)), Unsigned(mines, nameof(mines)),
                (uint)start, seed).id) { }

        private Game(ulong id) : base(id) { }

        public State State => (State)Check(juegos_minesweeper_state(Raw, out var state), state);
        public int Width => (int)Check(juegos_minesweeper_width(Raw, out var width), width);
        public int Height => (int)Check(juegos_minesweeper_height(Raw, out var height), height);
        public int Mines => (int)Check(juegos_minesweeper_mines(Raw, out var mines), mines);

        /// <summary>Mines minus flags. It may be negative.</summary>
        public int MinesLeft => Check(juegos_minesweeper_mines_left(Raw, out var mines), mines);

        /// <summary>From the first reveal to the end, without pauses.</summary>
        public TimeSpan Time => TimeSpan.FromMilliseconds(Check(juegos_minesweeper_milliseconds(Raw, out var time), time));

        public bool Paused
        {
            get => Check(juegos_minesweeper_is_paused(Raw, out var paused), paused) != 0;
            set => Check(juegos_minesweeper_set_paused(Raw, Convert.ToByte(value)));
        }

        private JuegosMinesweeper Raw => new JuegosMinesweeper { id = NativeId };

        /// <summary>What the player sees. The values 0 to 8 are open cells with that many mines around.</summary>
        public Cell this[int x, int y] =>
            (Cell)Check(juegos_minesweeper_cell(Raw, Unsigned(x, "x"), Unsigned(y, "y"), out var cell), cell);

        public static Game FromText(string text) => new Game(juegos_minesweeper_from_text(Utf8(text, nameof(text))).id);
        public static Game Load(string path) => new Game(juegos_minesweeper_load(Utf8(path, nameof(path))).id);

        public Outcome Reveal(int x, int y) =>
            new Outcome(Check(juegos_minesweeper_reveal(Raw, Unsigned(x, "x"), Unsigned(y, "y"), out var reveal), reveal));

        /// <summary>Reveals the other neighbours of an open cell that has its number of flags around it.</summary>
        public Outcome Chord(int x, int y) =>
            new Outcome(Check(juegos_minesweeper_chord(Raw, Unsigned(x, "x"), Unsigned(y, "y"), out var reveal), reveal));

        public void ToggleFlag(int x, int y) =>
            Check(juegos_minesweeper_toggle_flag(Raw, Unsigned(x, "x"), Unsigned(y, "y")));

        public void ToggleQuestion(int x, int y) =>
            Check(juegos_minesweeper_toggle_question(Raw, Unsigned(x, "x"), Unsigned(y, "y")));

        public void Undo() => Check(juegos_minesweeper_undo(Raw));
        public void Restart() => Check(juegos_minesweeper_restart(Raw));

        /// <summary>A safe cell if one is certain, and else the best guess, with the chance of a mine there.</summary>
        public (int X, int Y, double Risk) Hint() =>
            Check(juegos_minesweeper_hint(Raw, out var hint), ((int)hint.x, (int)hint.y, hint.risk));

        /// <summary>Writes every cell, row by row.</summary>
        public int ReadBoard(Span<Cell> cells)
        {
            fixed (Cell* items = cells) return Filled(juegos_minesweeper_view(Raw, (byte*)items, (nuint)cells.Length));
        }

        /// <summary>Writes the cells that the last reveal or chord opened, each as y * Width + x.</summary>
        public int ReadLastOpened(Span<int> cells)
        {
            fixed (int* items = cells) return Filled(juegos_minesweeper_last_opened(Raw, (uint*)items, (nuint)cells.Length));
        }

        public string ToText() => Text(juegos_minesweeper_to_text(Raw));
        public void Save(string path) => Check(juegos_minesweeper_save(Raw, Utf8(path, nameof(path))));
        public Game Clone() => new Game(Made(juegos_minesweeper_clone(Raw).id));

        private protected override void Destroy(ulong id) => juegos_minesweeper_destroy(new JuegosMinesweeper { id = id });
    }

    /// <summary>What a reveal or a chord did.</summary>
    public readonly struct Outcome
    {
        private readonly JuegosReveal raw;

        internal Outcome(JuegosReveal raw) => this.raw = raw;

        public State State => (State)raw.state;
        public int Opened => (int)raw.opened;

        /// <summary>The cells to redraw: none if nothing happened, all if the game ended.</summary>
        public (int X, int Y, int Width, int Height) Changed =>
            ((int)raw.changed.x, (int)raw.changed.y, (int)raw.changed.width, (int)raw.changed.height);
    }
}

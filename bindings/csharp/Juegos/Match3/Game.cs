#nullable enable
using System;
using Juegos.Interop;
using static Juegos.Interop.Calls;
using static Juegos.Interop.Native;

namespace Juegos.Match3
{
    /// <summary>A game on its own copy of a level. Each Read method gives the number of items written.</summary>
    public sealed unsafe class Game : NativeObject
    {
        public Game(Level level, ulong seed) : this(level.Made(juegos_match3_create(level.Raw, seed).id)) { }

        internal Game(ulong id) : base(id) { }

        public State State => (State)Check(juegos_match3_state(Raw, out var state), state);
        public long Score => (long)Check(juegos_match3_score(Raw, out var score), score);
        public int MovesLeft => (int)Check(juegos_match3_moves_left(Raw, out var moves), moves);
        public int Rows => (int)Check(juegos_match3_rows(Raw, out var rows), rows);
        public int Columns => (int)Check(juegos_match3_columns(Raw, out var columns), columns);
        public int BoostersUsed => (int)Check(juegos_match3_boosters_used(Raw, out var used), used);
        public int LegalMoveCount => (int)Check(juegos_match3_legal_move_count(Raw, out var count), count);
        public int ObjectiveCount => (int)Check(juegos_match3_objective_count(Raw, out var count), count);

        /// <summary>The steps of the last action, which can run to thousands.</summary>
        public int StepCount => (int)Check(juegos_match3_step_count(Raw, out var count), count);

        /// <summary>1 to 3 after a win, and 0 until then.</summary>
        public int Stars => (int)Check(juegos_match3_stars(Raw, out var stars), stars);

        internal JuegosMatch3 Raw => new JuegosMatch3 { id = NativeId };

        public Piece this[int x, int y] =>
            new Piece(Check(juegos_match3_piece(Raw, Unsigned(x, "x"), Unsigned(y, "y"), out var piece), piece));

        public static Game FromText(string text) => new Game(juegos_match3_from_text(Utf8(text, nameof(text))).id);
        public static Game Load(string path) => new Game(juegos_match3_load(Utf8(path, nameof(path))).id);

        public bool IsHole(int x, int y) =>
            Check(juegos_match3_ground(Raw, Unsigned(x, "x"), Unsigned(y, "y"), out var cell), cell.kind) == JUEGOS_GROUND_HOLE;

        /// <summary>Whether Swap would take it. A drag off the board, or after the end, is simply false.</summary>
        public bool IsLegal(Move move)
        {
            var status = juegos_match3_check_swap(Raw, move.Raw, out uint check);
            GC.KeepAlive(this);
            return status == JuegosStatus.JUEGOS_OK && check == JUEGOS_SWAP_LEGAL;
        }

        /// <summary>The legal move that gains most at once. The candy at its From is one that lines up.</summary>
        public Move Hint()
        {
            Check(juegos_match3_hint(Raw, out var move));
            return new Move(Check(juegos_match3_oriented(Raw, move, out var turned), turned));
        }

        /// <summary>Plays a move and lets the board settle.</summary>
        public Outcome Swap(Move move) => Play(JUEGOS_ACTION_SWAP, move, 0);

        // Boosters and edits cost no move. They have steps, and can be undone.
        public Outcome Hammer(int x, int y) => Play(JUEGOS_ACTION_HAMMER, new Move(x, y, 0, 0), 0);
        public Outcome Shuffle() => Play(JUEGOS_ACTION_SHUFFLE, default, 0);
        public Outcome ExtraMoves(int moves) => Play(JUEGOS_ACTION_EXTRA_MOVES, default, moves);
        public Outcome TakeMoves(int moves) => Play(JUEGOS_ACTION_TAKE_MOVES, default, moves);

        /// <summary>Hits some cells, as a blast does.</summary>
        public Outcome Hit(params (int X, int Y)[] cells)
        {
            var points = Array.ConvertAll(cells, cell => new JuegosPoint { x = Unsigned(cell.X, "x"), y = Unsigned(cell.Y, "y") });
            fixed (JuegosPoint* items = points)
                return Played(juegos_match3_hit(Raw, items, (nuint)points.Length, out var outcome), outcome);
        }

        /// <summary>Replaces the piece of a cell.</summary>
        public Outcome Put(int x, int y, Piece piece) =>
            Played(juegos_match3_put(Raw, Unsigned(x, "x"), Unsigned(y, "y"), piece.Raw, out var outcome), outcome);

        /// <summary>Gives a cell 0 to 7 layers of one of the level's obstacles.</summary>
        public Outcome SetObstacle(int x, int y, string name, int layers) => Played(
            juegos_match3_set_obstacle(
                Raw, Unsigned(x, "x"), Unsigned(y, "y"), Utf8(name, nameof(name)), Unsigned(layers, nameof(layers)),
                out var outcome),
            outcome);

        public void Undo() => Check(juegos_match3_undo(Raw));
        public Outcome Redo() => Played(juegos_match3_redo(Raw, out var outcome), outcome);
        public void Restart() => Check(juegos_match3_restart(Raw));

        /// <summary>Writes the piece of every cell, row by row.</summary>
        public int ReadBoard(Span<Piece> pieces)
        {
            fixed (Piece* items = pieces) return Filled(juegos_match3_board(Raw, (JuegosPiece*)items, (nuint)pieces.Length));
        }

        /// <summary>Writes the obstacles of every cell, row by row.</summary>
        public int ReadObstacles(Span<Obstacles> cells)
        {
            fixed (Obstacles* items = cells)
                return Filled(juegos_match3_obstacles(Raw, (JuegosObstacles*)items, (nuint)cells.Length));
        }

        /// <summary>Writes what the last action did. In order, they turn the board before it into the board after.</summary>
        public int ReadSteps(Span<Step> steps)
        {
            fixed (Step* items = steps) return Filled(juegos_match3_steps(Raw, (JuegosStep*)items, (nuint)steps.Length));
        }

        public int ReadLegalMoves(Span<Move> moves)
        {
            fixed (Move* items = moves) return Filled(juegos_match3_legal_moves(Raw, (JuegosMove*)items, (nuint)moves.Length));
        }

        public int ReadObjectives(Span<Objective> objectives)
        {
            fixed (Objective* items = objectives)
                return Filled(juegos_match3_objective_progress(Raw, (JuegosObjectiveProgress*)items, (nuint)objectives.Length));
        }

        /// <summary>What an objective counts, such as "layers of jelly".</summary>
        public string ObjectiveLabel(int index) => Text(juegos_match3_objective_label(Raw, Unsigned(index, nameof(index))));

        /// <summary>The pieces, written as a level's "board".</summary>
        public string BoardText() => Text(juegos_match3_board_text(Raw));

        public string ToText() => Text(juegos_match3_to_text(Raw));
        public void Save(string path) => Check(juegos_match3_save(Raw, Utf8(path, nameof(path))));
        public Game Clone() => new Game(Made(juegos_match3_clone(Raw).id));
        public Level CloneLevel() => new Level(Made(juegos_match3_clone_level(Raw).id));

        private protected override void Destroy(ulong id) => juegos_match3_destroy(new JuegosMatch3 { id = id });

        private Outcome Play(uint kind, Move cells, int moves)
        {
            var action = new JuegosAction { kind = kind, cells = cells.Checked(), moves = Unsigned(moves, nameof(moves)) };
            return Played(juegos_match3_play(Raw, action, out var outcome), outcome);
        }

        private Outcome Played(JuegosStatus status, JuegosOutcome outcome) => new Outcome(Check(status, outcome));
    }
}

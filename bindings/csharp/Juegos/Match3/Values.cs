// Each struct holds C's struct and nothing else, so C writes straight into a span of them.
#nullable enable
using System;
using Juegos.Interop;
using static Juegos.Interop.Calls;
using static Juegos.Interop.Native;

namespace Juegos.Match3
{
    /// <summary>A swap of two cells. Under the rule "tap", a cell with itself is a tap.</summary>
    public readonly struct Move : IEquatable<Move>
    {
        internal readonly JuegosMove Raw;

        public Move(int x, int y, int toX, int toY) =>
            Raw = new JuegosMove { x = (uint)x, y = (uint)y, to_x = (uint)toX, to_y = (uint)toY };

        internal Move(JuegosMove raw) => Raw = raw;

        public (int X, int Y) From => ((int)Raw.x, (int)Raw.y);
        public (int X, int Y) To => ((int)Raw.to_x, (int)Raw.to_y);

        public static bool operator ==(Move left, Move right) => left.Equals(right);
        public static bool operator !=(Move left, Move right) => !left.Equals(right);
        public bool Equals(Move other) => From == other.From && To == other.To;
        public override bool Equals(object? obj) => obj is Move other && Equals(other);
        public override int GetHashCode() => (From, To).GetHashCode();
        public override string ToString() => $"({From.X},{From.Y})-({To.X},{To.Y})";

        internal JuegosMove Checked() => new JuegosMove
        {
            x = Unsigned(From.X, "x"), y = Unsigned(From.Y, "y"), to_x = Unsigned(To.X, "toX"), to_y = Unsigned(To.Y, "toY"),
        };
    }

    /// <summary>What stands on a cell. The default is no piece.</summary>
    public readonly struct Piece : IEquatable<Piece>
    {
        internal readonly JuegosPiece Raw;

        public Piece(PieceKind kind, CandyColor color = CandyColor.None) =>
            Raw = new JuegosPiece { kind = (byte)kind, color = (byte)color };

        internal Piece(JuegosPiece raw) => Raw = raw;

        public PieceKind Kind => (PieceKind)Raw.kind;
        public CandyColor Color => Kind is PieceKind.None or PieceKind.Bomb ? CandyColor.None : (CandyColor)Raw.color;

        public static bool operator ==(Piece left, Piece right) => left.Equals(right);
        public static bool operator !=(Piece left, Piece right) => !left.Equals(right);
        public bool Equals(Piece other) => Kind == other.Kind && Color == other.Color;
        public override bool Equals(object? obj) => obj is Piece other && Equals(other);
        public override int GetHashCode() => (Kind, Color).GetHashCode();
        public override string ToString() => $"{Kind} {Color}";
    }

    /// <summary>What an action came to.</summary>
    public readonly struct Outcome
    {
        private readonly JuegosOutcome raw;

        internal Outcome(JuegosOutcome raw) => this.raw = raw;

        public State State => (State)raw.state;
        public int Waves => (int)raw.waves;
        public long Points => (long)raw.points;
        public long Candies => (long)raw.candies;
        public bool Reshuffled => raw.reshuffled != 0;
    }

    /// <summary>One thing that an action did. Each StepKind says what it uses: (x, y) is Cell, and (to_x, to_y) is To.</summary>
    public readonly struct Step
    {
        private readonly JuegosStep raw;

        internal Step(JuegosStep raw) => this.raw = raw;

        public StepKind Kind =>
            raw.@event.kind is JUEGOS_EVENT_JELLY or JUEGOS_EVENT_CRATE ? StepKind.Wear : (StepKind)raw.@event.kind;

        public int Wave => (int)raw.@event.wave;
        public (int X, int Y) Cell => ((int)raw.@event.x, (int)raw.@event.y);
        public (int X, int Y) To => ((int)raw.@event.to_x, (int)raw.@event.to_y);

        /// <summary>An explosion's middle, where a placed piece was, or where what enters starts.</summary>
        public (int X, int Y)? Origin => raw.has_origin != 0 ? (raw.origin_x, raw.origin_y) : null;

        public Piece Piece => new Piece(raw.piece);
        public Obstacle Obstacle => new Obstacle(raw.obstacle);
        public CandyColor Color => (CandyColor)raw.@event.color;
        public int Number => (int)raw.@event.number;
        public long Points => (long)raw.@event.points;

        /// <summary>For StepKind.Progress, all that the objective has counted, and all that it asks for.</summary>
        public (long Done, long Asked) Progress => (raw.done, raw.asked);
    }

    /// <summary>How far a game is with one of its objectives.</summary>
    public readonly struct Objective
    {
        private readonly JuegosObjectiveProgress raw;

        internal Objective(JuegosObjectiveProgress raw) => this.raw = raw;

        public ObjectiveKind Kind => (ObjectiveKind)raw.kind;
        public CandyColor Color => (CandyColor)raw.color;
        public PieceKind Special => (PieceKind)raw.piece;

        /// <summary>The kind of obstacle that it asks for, or -1.</summary>
        public int Obstacle => raw.obstacle;

        public long Done => raw.done;
        public long Asked => raw.asked;
        public long Bonus => raw.bonus;
    }
}

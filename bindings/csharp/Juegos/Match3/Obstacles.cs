#nullable enable
using Juegos.Interop;

namespace Juegos.Match3
{
    /// <summary>The obstacles of a cell.</summary>
    public readonly struct Obstacles
    {
        private readonly JuegosObstacles raw;

        internal Obstacles(JuegosObstacles raw) => this.raw = raw;

        /// <summary>What lies beneath the piece.</summary>
        public Obstacle Under => new Obstacle(raw.under);

        /// <summary>What covers the piece or takes its place.</summary>
        public Obstacle Top => new Obstacle(raw.top);
    }

    /// <summary>An obstacle in a cell, or none if it has no layers.</summary>
    public readonly struct Obstacle
    {
        private readonly JuegosObstacle raw;

        internal Obstacle(JuegosObstacle raw) => this.raw = raw;

        /// <summary>Its index among Level.ObstacleKinds().</summary>
        public int Kind => raw.kind;

        public int Layers => raw.layers;

        /// <summary>Where this cell lies in the obstacle's block, from its top left.</summary>
        public (int X, int Y) Part => (raw.part_x, raw.part_y);
    }

    /// <summary>Enough to draw a kind of obstacle that the program has never heard of.</summary>
    public sealed class ObstacleKind
    {
        private readonly JuegosObstacleKind raw;

        internal ObstacleKind(JuegosObstacleKind raw, string name, string label) => (this.raw, Name, Label) = (raw, name, label);

        /// <summary>Its name in files and in calls.</summary>
        public string Name { get; }

        /// <summary>Its name for a player.</summary>
        public string Label { get; }

        public ObstaclePlace Place => (ObstaclePlace)raw.place;
        public ObstacleMotion Motion => (ObstacleMotion)raw.motion;
        public CandyColor Color => (CandyColor)raw.color;
        public (int Columns, int Rows) Size => ((int)raw.columns, (int)raw.rows);

        /// <summary>Such a kind is best drawn where it is not, as jam.</summary>
        public bool HitBySpill => raw.hit_by_spill != 0;
    }
}

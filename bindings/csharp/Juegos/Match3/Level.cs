#nullable enable
using System.Collections.Generic;
using Juegos.Interop;
using static Juegos.Interop.Calls;
using static Juegos.Interop.Native;

namespace Juegos.Match3
{
    /// <summary>A board and what it takes to win on it. Its JSON has the keys of a world file.</summary>
    public sealed unsafe class Level : NativeObject
    {
        /// <summary>A level with six colours and no objectives.</summary>
        public Level(string name, int rows, int columns, int minScore, int maxMoves)
            : this(juegos_level_create(
                Utf8(name, nameof(name)), Unsigned(rows, nameof(rows)), Unsigned(columns, nameof(columns)),
                Unsigned(minScore, nameof(minScore)), Unsigned(maxMoves, nameof(maxMoves))).id) { }

        internal Level(ulong id) : base(id) { }

        public string Name => Text(juegos_level_name(Raw));
        public int Rows => (int)Check(juegos_level_rows(Raw, out var rows), rows);
        public int Columns => (int)Check(juegos_level_columns(Raw, out var columns), columns);
        public long MinScore => Check(juegos_level_min_score(Raw, out var score), score);
        public int MaxMoves => (int)Check(juegos_level_max_moves(Raw, out var moves), moves);

        /// <summary>The scores that give two stars and three, if it has them.</summary>
        public (long Two, long Three)? Stars =>
            Check(juegos_level_star_scores(Raw, out var stars), stars).enabled != 0 ? (stars.two, stars.three) : null;

        internal JuegosLevel Raw => new JuegosLevel { id = NativeId };

        public static Level FromJson(string json) => new Level(juegos_level_from_json(Utf8(json, nameof(json))).id);

        /// <summary>The definition, with every key.</summary>
        public string ToJson() => Text(juegos_level_to_json(Raw));

        /// <summary>Changes any keys at once, as in {"rows": 9, "terrain": null}.</summary>
        public void Edit(string json) => Check(juegos_level_edit(Raw, Utf8(json, nameof(json))));

        /// <summary>One of the designer's own texts, such as a sheet's column of notes, or null.</summary>
        public string? Field(string name) => OptionalText(juegos_level_field(Raw, Utf8(name, nameof(name))));

        /// <summary>Its kinds of obstacle. Obstacle.Kind is an index among these.</summary>
        public IReadOnlyList<ObstacleKind> ObstacleKinds()
        {
            var kinds = new ObstacleKind[(int)Check(juegos_level_obstacle_kind_count(Raw, out var count), count)];
            for (uint index = 0; index < kinds.Length; index++)
            {
                Check(juegos_level_obstacle_kind(Raw, index, out var kind));
                string name = Text(juegos_level_obstacle_name(Raw, index));
                kinds[index] = new ObstacleKind(kind, name, Text(juegos_level_obstacle_describe(Raw, index)));
            }
            return kinds;
        }

        public string Describe() => Text(juegos_level_describe(Raw));
        public Level Clone() => new Level(Made(juegos_level_clone(Raw).id));

        private protected override void Destroy(ulong id) => juegos_level_destroy(new JuegosLevel { id = id });
    }
}

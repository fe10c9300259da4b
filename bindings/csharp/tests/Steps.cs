using System;
using System.Collections.Generic;
using System.Linq;
using Juegos.Match3;
using static Juegos.Tests.Program;

namespace Juegos.Tests
{
    internal static class Steps
    {
        private const int Columns = 7, Cells = Columns * 8;

        private const string Crowded = @"{""name"": ""a"", ""rows"": 8, ""columns"": 7, ""colors"": 4, ""min_score"": 9000,
            ""max_moves"": 25, ""specials"": true, ""rules"": [""squares"", ""tap"", ""finale""],
            ""terrain"": ""X....../......./......./...2.../......./......./.JDJ.../......."",
            ""obstacle"": [
                {""name"": ""cherry"", ""supply"": 3, ""at_once"": 2},
                {""name"": ""lock"", ""map"": ""......./......./......./......./.....1./......./......./.......""},
                {""name"": ""honey"", ""map"": ""......./......./......./......./......./......./......1/.....11""}]}";

        public static void RebuildTheBoard()
        {
            using var level = Level.FromJson(Crowded);
            var kinds = level.ObstacleKinds();
            Equal("cherry lock honey jelly crate", string.Join(" ", kinds.Select(kind => kind.Name)));
            var seen = new HashSet<StepKind>();
            for (ulong seed = 0; seed < 20; seed++)
            {
                using var game = new Game(level, seed);
                Equal((true, false), (game.IsHole(0, 0), game.IsHole(1, 0)));
                var picture = Read(game);
                long score = 0;
                for (int turn = 0; game.State == State.Playing; turn++)
                {
                    _ = turn switch
                    {
                        0 => game.SetObstacle(3, 1, "crate", 2),
                        1 => game.Hit((3, 1), (2, 6)),
                        2 => game.Shuffle(),
                        _ => game.Swap(game.Hint()),
                    };
                    var steps = new Step[game.StepCount];
                    game.ReadSteps(steps);
                    foreach (var step in steps) Apply(step, picture, kinds);
                    seen.UnionWith(steps.Select(step => step.Kind));
                    Equal(game.Score, score += steps.Sum(step => step.Points));
                    Equal((seed, turn, true), (seed, turn, Read(game).SequenceEqual(picture)));
                }
            }
            var wanted = new[] { StepKind.Slide, StepKind.Make, StepKind.Put, StepKind.Wear, StepKind.Spread, StepKind.Exit };
            Equal("", string.Join(" ", wanted.Except(seen)));
        }

        public static void MakeNoGarbage()
        {
            using var level = Level.FromJson(Crowded);
            using var game = new Game(level, 1);
            var (pieces, obstacles, steps, moves) = (new Piece[Cells], new Obstacles[Cells], new Step[9000], new Move[200]);
            (long Bytes, long Points) Play()
            {
                game.Restart();
                long before = GC.GetAllocatedBytesForCurrentThread(), points = 0;
                while (game.ReadLegalMoves(moves) > 0 && game.IsLegal(moves[0]))
                {
                    game.Swap(game.Hint());
                    game.ReadBoard(pieces);
                    game.ReadObstacles(obstacles);
                    foreach (var step in steps.AsSpan(0, game.ReadSteps(steps))) points += step.Points;
                }
                return (GC.GetAllocatedBytesForCurrentThread() - before, points);
            }
            Play(); // The first call of each function binds it.
            var (bytes, points) = Play();
            Equal((0L, game.Score, true), (bytes, points, points > 0));
        }

        private static (Piece Piece, Obstacle Under, Obstacle Top)[] Read(Game game)
        {
            var (pieces, obstacles) = (new Piece[Cells], new Obstacles[Cells]);
            game.ReadBoard(pieces);
            game.ReadObstacles(obstacles);
            return pieces.Zip(obstacles, (piece, cell) => (piece, cell.Under, cell.Top)).ToArray();
        }

        private static void Apply(Step step, (Piece Piece, Obstacle Under, Obstacle Top)[] picture, IReadOnlyList<ObstacleKind> kinds)
        {
            ref var here = ref picture[step.Cell.Y * Columns + step.Cell.X];
            ref var there = ref picture[step.To.Y * Columns + step.To.X];
            switch (step.Kind)
            {
                case StepKind.Swap or StepKind.Fall or StepKind.Slide:
                    (here.Piece, here.Top, there.Piece, there.Top) = (there.Piece, there.Top, here.Piece, here.Top);
                    break;
                case StepKind.Remove or StepKind.Discard:
                    here.Piece = default;
                    break;
                case StepKind.NewCandy or StepKind.Place or StepKind.Make or StepKind.Put:
                    here.Piece = step.Piece;
                    break;
                case StepKind.Exit:
                    here.Top = default;
                    break;
                case StepKind.Spread:
                    there.Top = step.Obstacle;
                    break;
                case StepKind.Wear or StepKind.SetObstacle or StepKind.NewObstacle:
                    (kinds[step.Obstacle.Kind].Place == ObstaclePlace.Under ? ref here.Under : ref here.Top) =
                        step.Obstacle.Layers > 0 ? step.Obstacle : default;
                    break;
            }
        }
    }
}

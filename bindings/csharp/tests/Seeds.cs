using System.Text.RegularExpressions;
using Juegos.Match3;
using static Juegos.Tests.Program;

namespace Juegos.Tests
{
    /// <summary>The games of tests/c/seeds.c, whose text has the hashes.</summary>
    internal static class Seeds
    {
        private const ulong Empty = 0xcbf29ce484222325;
        private static ulong hash = Empty;

        public static void GiveTheHashesOfC(string source)
        {
            PlayWorld("chocolatoso");
            PlayWorld("turron");
            Pinned("match-3", source);

            var cells = new Minesweeper.Cell[30 * 16];
            for (ulong seed = 0; seed < 20; seed++)
            {
                using var game = new Minesweeper.Game(30, 16, 60, seed, Minesweeper.StartRule.Opening);
                game.Reveal(15, 8);
                game.ReadBoard(cells);
                foreach (var cell in cells) Mix((ulong)cell);
            }
            Pinned("Minesweeper", source);

            for (int digits = 2; digits <= 19; digits++)
            {
                using var game = new Mastermind.Game(new Mastermind.Rules(digits), (ulong)digits);
                Mix(game.Secret);
            }
            Pinned("Mastermind", source);
        }

        private static void PlayWorld(string name)
        {
            var moves = new Move[3 * 32 * 32];
            using var world = World.BuiltIn(name);
            ulong seed = 0;
            foreach (var level in world.Levels)
            {
                using var game = new Game(level, seed++);
                for (int count; (count = game.ReadLegalMoves(moves)) > 0;)
                {
                    var outcome = game.Swap(moves[(hash >> 32) % (ulong)count]);
                    foreach (char letter in game.BoardText()) Mix(letter);
                    Mix((ulong)outcome.Points);
                }
            }
        }

        private static void Mix(ulong number) => hash = (hash ^ number) * 0x100000001b3;

        private static void Pinned(string game, string source)
        {
            Equal(Regex.Match(source, $@"pinned\(""{game}"", UINT64_C\((\d+)").Groups[1].Value, $"{hash}");
            hash = Empty;
        }
    }
}

using System;
using System.IO;
using System.Text;
using Juegos.Mastermind;
using Juegos.Match3;
using Juegos.Minesweeper;
using static Juegos.Tests.Program;
using Game = Juegos.Match3.Game;

namespace Juegos.Tests
{
    internal static class Games
    {
        public static void Mastermind()
        {
            using var game = Juegos.Mastermind.Game.FromSecret(new Rules(4, Preset.Classic, maxAttempts: 10), 123);
            var first = game.Guess("0321");
            Equal((4, 2, 6750UL, "0321"), (first.Present, first.Exact, first.Points, game.Format(first.Guess)));
            game.Save("código.toml");
            using var resumed = Juegos.Mastermind.Game.Load("código.toml");
            while (resumed.State == State.Playing) resumed.Guess(resumed.Hint());
            var attempts = new Attempt[resumed.AttemptCount];
            resumed.ReadAttempts(attempts);
            Equal((State.Won, first, true), (resumed.State, attempts[0], attempts[^1].Hinted));
            Equal((6750, 6, 10), ((int)resumed.Score, resumed.Rules.Symbols, resumed.Rules.MaxAttempts));
        }

        public static void Minesweeper()
        {
            using var game = new Minesweeper.Game(16, 9, 20, 1, StartRule.NoGuess);
            game.ToggleFlag(15, 0);
            Equal((Cell.Flag, 19, 16, 9), (game[15, 0], game.MinesLeft, game.Width, game.Height));
            game.ToggleFlag(15, 0);
            Equal(game.Reveal(4, 4).Opened, game.ReadLastOpened(new int[16 * 9]));
            using var resumed = Juegos.Minesweeper.Game.FromText(game.ToText());
            game.Paused = true;
            Refused(Status.WrongState, "paused", () => game.Chord(4, 4));
            while (resumed.State == State.Playing)
            {
                var (x, y, risk) = resumed.Hint();
                Equal((0.0, true), (risk, resumed.Reveal(x, y).Changed.Width > 0));
            }
            Equal(State.Won, resumed.State);
        }

        public static void Match3()
        {
            using var level = new Level("Guinda ñ", 7, 8, 90000, 9);
            level.Edit(@"{""stars"": [91000, 92000], ""fields"": {""nota"": ""🍒""},
                ""objective"": [{""kind"": ""candies"", ""color"": ""blue"", ""count"": 99, ""bonus"": 5}]}");
            using var copy = Level.FromJson(level.ToJson());
            Equal(("Guinda ñ", 7, 8, (91000L, 92000L)), (copy.Name, copy.Rows, copy.Columns, copy.Stars.Value));
            Equal(("🍒", (string)null), (copy.Field("nota"), copy.Field("otra")));

            using var game = new Game(copy, 5);
            string before = game.BoardText();
            Equal((true, false), (game.IsLegal(game.Hint()), game.IsLegal(new Move(0, 0, -1, 0))));
            long points = game.Swap(game.Hint()).Points;
            game.Undo();
            Equal((before, points), (game.BoardText(), game.Redo().Points));
            game.ExtraMoves(5);
            game.TakeMoves(2);
            game.Put(7, 6, new Piece(PieceKind.Bomb));
            using var resumed = Game.FromText(game.ToText());
            Equal((11, 1, PieceKind.Bomb), (resumed.MovesLeft, resumed.BoostersUsed, resumed[7, 6].Kind));
            var objectives = new Objective[1];
            resumed.ReadObjectives(objectives);
            Equal((ObjectiveKind.Candies, CandyColor.Blue, 99L), (objectives[0].Kind, objectives[0].Color, objectives[0].Asked));
        }

        public static void Campaign()
        {
            const string Sheet = "name,rows,columns,min_score,max_moves\nUno,7,7,1,9\nDos,7,7,1,9\n";
            using var world = World.FromBytes("mundo.csv", Encoding.UTF8.GetBytes(Sheet));
            using var campaign = new Campaign(world);
            Refused(Status.WrongState, "locked", () => campaign.Start(1, 0));
            using Game game = campaign.Start(0, 1), other = new Game(new Level("Otro", 5, 5, 1, 1), 0);
            game.Swap(game.Hint());
            Equal((0, -1, true), (campaign.IndexOf(game), campaign.IndexOf(other), campaign.Record(0, game)));
            campaign.Save("progreso.toml");
            using var resumed = Juegos.Match3.Campaign.Load(world, "progreso.toml");
            Equal((game.Score, 1, Standing.Open), (resumed.BestScore(0), resumed.Stars(0), resumed.StandingOf(1)));
            File.Delete("progreso.toml");
        }

        public static void BadInputNamesItsCause()
        {
            using var level = new Level("a", 7, 8, 9000, 9);
            using var game = new Game(level, 5);
            Refused(Status.OutOfRange, "77", () => level.Edit(@"{""rows"": 77}"));
            Refused(Status.BadFormat, "rowz", () => level.Edit(@"{""rowz"": 7}"));
            Refused(Status.OutOfRange, "`toX` is -1", () => game.Swap(new Move(0, 0, -1, 0)));
            Refused(Status.IllegalMove, "(2, 2)", () => game.Swap(new Move(0, 0, 2, 2)));
            Refused(Status.ShortBuffer, "56", () => game.ReadBoard(new Piece[55]));
            Refused(Status.ShortBuffer, "56", () => game.ReadBoard(Array.Empty<Piece>()));
            Refused(Status.IoError, "nada.toml", () => World.Load("nada.toml"));
            Refused(Status.InvalidText, "NUL", () => game.Save("a\0b"));
            Refused(Status.InvalidText, "surrogate", () => World.BuiltIn("\ud83c"));
            Throws<ArgumentNullException>(() => World.BuiltIn(null));
            Library.Language = Language.Spanish;
            Refused(Status.OutOfRange, "filas", () => level.Edit(@"{""rows"": 77}"));
            Refused(Status.OutOfRange, "negativo", () => game.ExtraMoves(-1));
            Library.Language = Language.English;
            Equal((7, 9), (level.Rows, game.MovesLeft));
        }
    }
}

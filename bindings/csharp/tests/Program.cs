using System;
using System.IO;

namespace Juegos.Tests
{
    internal static class Program
    {
        /// <summary>The argument is tests/c/seeds.c.</summary>
        private static void Main(string[] arguments)
        {
            Seeds.GiveTheHashesOfC(File.ReadAllText(arguments[0]));
            Console.WriteLine("ok: the hashes of C");
            foreach (var test in new Action[]
            {
                Games.Mastermind, Games.Minesweeper, Games.Match3, Games.Campaign, Games.BadInputNamesItsCause,
                Steps.RebuildTheBoard, Steps.MakeNoGarbage,
                Lifetimes.AWorldOwnsItsLevels, Lifetimes.FinalizersWaitForCallsAndErrorsKeepToTheirThread,
            })
            {
                test();
                Collect();
                Equal(0, Library.LiveHandles);
                Console.WriteLine($"ok: {test.Method.Name}");
            }
        }

        public static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }

        public static void Equal<T>(T expected, T actual)
        {
            if (!Equals(expected, actual)) throw new InvalidOperationException($"expected {expected}, got {actual}");
        }

        public static T Throws<T>(Action action) where T : Exception
        {
            try { action(); }
            catch (T error) { return error; }
            throw new InvalidOperationException($"expected a {typeof(T).Name}");
        }

        public static void Refused(Status status, string cause, Action action)
        {
            var error = Throws<JuegosException>(action);
            Equal((status, cause), (error.Status, error.Message.Contains(cause) ? cause : error.Message));
        }
    }
}

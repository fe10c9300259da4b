using System;
using System.Linq;
using System.Threading.Tasks;
using Juegos.Match3;
using static Juegos.Tests.Program;

namespace Juegos.Tests
{
    internal static class Lifetimes
    {
        public static void AWorldOwnsItsLevels()
        {
            var world = new World("Cereza");
            foreach (string name in "a b c".Split())
            {
                using var level = new Level(name, 5, 5, 1, 1);
                world.Levels.Add(level);
            }
            Level first = world.Levels[0], last = world.Levels[2];
            Refused(Status.AlreadyOwned, "world", () => world.Levels[1] = first);
            world.Levels[0] = new Level("d", 5, 5, 1, 1);
            last.Edit(@"{""name"": ""e""}");
            using var copy = World.FromToml(world.ToToml());
            Equal("dbe", string.Concat(copy.Levels.Select(level => level.Name)));
            world.Dispose();
            world.Dispose();
            Throws<ObjectDisposedException>(() => last.Describe());
            Equal("a", first.Name);
            first.Dispose();
            Throws<ObjectDisposedException>(() => new Game(first, 0).Dispose());
        }

        /// <summary>Nothing here is disposed, and each object's last use is a call that a collection may meet.</summary>
        public static void FinalizersWaitForCallsAndErrorsKeepToTheirThread()
        {
            var threads = Task.WhenAll(Enumerable.Range(0, 3).Select(thread => Task.Run(() =>
            {
                for (int rows = 100 + thread; rows < 1000; rows += 3)
                {
                    Equal(0L, new Game(World.BuiltIn("goma").Levels[0], 1).Clone().Score);
                    Refused(Status.OutOfRange, $" {rows},", () => new Level("a", 5, 5, 1, 1).Edit($@"{{""rows"": {rows}}}"));
                }
            })));
            while (!threads.Wait(1)) Collect();
        }
    }
}

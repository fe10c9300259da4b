#nullable enable
using System;
using Juegos.Interop;
using static Juegos.Interop.Calls;
using static Juegos.Interop.Native;

namespace Juegos.Match3
{
    /// <summary>A copy of a world, and which of its levels a player has passed.</summary>
    public sealed unsafe class Campaign : NativeObject
    {
        public Campaign(World world) : this(world.Made(juegos_campaign_create(world.Raw).id)) { }

        private Campaign(ulong id) : base(id) { }

        private JuegosCampaign Raw => new JuegosCampaign { id = NativeId };

        public static Campaign FromText(World world, string text) =>
            new Campaign(world.Made(juegos_campaign_from_text(world.Raw, Utf8(text, nameof(text))).id));

        /// <summary>A file that does not exist yet holds no progress.</summary>
        public static Campaign Load(World world, string path) =>
            new Campaign(world.Made(juegos_campaign_load(world.Raw, Utf8(path, nameof(path))).id));

        public Standing StandingOf(int index) => (Standing)RawStanding(index).kind;

        /// <summary>0 until the level is passed.</summary>
        public long BestScore(int index) => (long)RawStanding(index).best_score;

        public int Stars(int index) =>
            (int)Check(juegos_campaign_stars(Raw, Unsigned(index, nameof(index)), out var stars), stars);

        public Game Start(int index, ulong seed) =>
            new Game(Made(juegos_campaign_start(Raw, Unsigned(index, nameof(index)), seed).id));

        /// <summary>A win passes the level and opens the next. Tells whether it is a new best score.</summary>
        public bool Record(int index, Game game)
        {
            byte isBest;
            Check(juegos_campaign_record(Raw, Unsigned(index, nameof(index)), game.Raw, &isBest));
            GC.KeepAlive(game);
            return isBest != 0;
        }

        /// <summary>The level that a game, such as a resumed one, is of; -1 if it is of none.</summary>
        public int IndexOf(Game game)
        {
            Check(juegos_campaign_index_of(Raw, game.Raw, out nuint index));
            GC.KeepAlive(game);
            return unchecked((int)index);
        }

        public void Reset() => Check(juegos_campaign_reset(Raw));
        public string ToText() => Text(juegos_campaign_to_text(Raw));

        /// <summary>Merges the progress into a file, which other worlds may share.</summary>
        public void Save(string path) => Check(juegos_campaign_save(Raw, Utf8(path, nameof(path))));

        private protected override void Destroy(ulong id) => juegos_campaign_destroy(new JuegosCampaign { id = id });

        private JuegosStanding RawStanding(int index) =>
            Check(juegos_campaign_standing(Raw, Unsigned(index, nameof(index)), out var standing), standing);
    }
}

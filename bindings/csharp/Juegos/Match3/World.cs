#nullable enable
using System.Collections.Generic;
using System.Collections.ObjectModel;
using Juegos.Interop;
using static Juegos.Interop.Calls;
using static Juegos.Interop.Native;

namespace Juegos.Match3
{
    /// <summary>A name and one path of levels.</summary>
    public sealed unsafe class World : NativeObject
    {
        private LevelList? levels;

        public World(string name) : this(juegos_world_create(Utf8(name, nameof(name))).id) { }

        internal World(ulong id) : base(id) { }

        public string Name => Text(juegos_world_name(Raw));

        /// <summary>What progress and saved games are filed under. It comes from the file, or else the name.</summary>
        public string Identity
        {
            get => Text(juegos_world_identity(Raw));
            set => Check(juegos_world_set_identity(Raw, Utf8(value, nameof(Identity))));
        }

        /// <summary>The world's own levels, not copies. It frees them, until they are removed.</summary>
        public IList<Level> Levels => levels ??= new LevelList(this);

        internal JuegosWorld Raw => new JuegosWorld { id = NativeId };

        /// <summary>A world that comes with the library, such as "turron".</summary>
        public static World BuiltIn(string name) => new World(juegos_world_built_in(Utf8(name, nameof(name))).id);

        public static World FromJson(string json) => new World(juegos_world_from_json(Utf8(json, nameof(json))).id);
        public static World FromToml(string toml) => new World(juegos_world_from_toml(Utf8(toml, nameof(toml))).id);
        public static World Load(string path) => new World(juegos_world_load(Utf8(path, nameof(path))).id);

        /// <summary>As Load, for a .toml or .csv file that the engine has already read.</summary>
        public static World FromBytes(string fileName, byte[] bytes)
        {
            fixed (byte* items = bytes)
                return new World(juegos_world_from_bytes(Utf8(fileName, nameof(fileName)), items, (nuint)bytes.Length).id);
        }

        public string ToJson() => Text(juegos_world_to_json(Raw));
        public string ToToml() => Text(juegos_world_to_toml(Raw));
        public void Save(string path) => Check(juegos_world_save(Raw, Utf8(path, nameof(path))));
        public string Describe() => Text(juegos_world_describe(Raw));
        public World Clone() => new World(Made(juegos_world_clone(Raw).id));

        private protected override void Destroy(ulong id) => juegos_world_destroy(new JuegosWorld { id = id });

        /// <summary>Each change is made in C first, so a refused one leaves the list as it was.</summary>
        private sealed class LevelList : Collection<Level>
        {
            private readonly World world;

            public LevelList(World world)
            {
                this.world = world;
                world.Check(juegos_world_level_count(world.Raw, out nuint count));
                for (nuint index = 0; index < count; index++)
                    Items.Add(new Level(world.Made(juegos_world_level(world.Raw, index).id)) { Owner = world });
            }

            protected override void InsertItem(int index, Level item)
            {
                world.Check(juegos_world_insert_level(world.Raw, (nuint)index, item.Raw));
                item.Owner = world;
                base.InsertItem(index, item);
            }

            protected override void RemoveItem(int index)
            {
                world.Made(juegos_world_remove_level(world.Raw, (nuint)index).id);
                this[index].Owner = null;
                base.RemoveItem(index);
            }

            protected override void SetItem(int index, Level item)
            {
                if (item == this[index]) return;
                InsertItem(index, item);
                RemoveItem(index + 1);
            }

            protected override void ClearItems()
            {
                while (Count > 0) RemoveItem(Count - 1);
            }
        }
    }
}

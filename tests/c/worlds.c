// Worlds, levels and objectives: ownership, the path, and every field.
#include "expect.h"

static JuegosLevel named(const char *name) { return juegos_level_create(name, 7, 8, 1500, 12); }

// Walks the path both ways. Each level is named by one letter.
static void expect_path(JuegosWorld world, const char *letters) {
    size_t count = strlen(letters);
    GIVES(size_t, juegos_world_level_count, world, count);
    JuegosLevel forward = juegos_world_first_level(world), back = juegos_world_last_level(world);
    for (size_t i = 0; i < count; i++) {
        char name[] = {letters[i], '\0'};
        EXPECT(text_is(juegos_level_name(forward), name));
        EXPECT(forward.id == juegos_world_level(world, i).id);
        EXPECT(back.id == juegos_world_level(world, count - 1 - i).id);
        forward = juegos_level_next(forward);
        back = juegos_level_previous(back);
    }
    GIVES_NONE(forward);
    GIVES_NONE(back);
}

static void handles_follow_their_levels(void) {
    JuegosWorld world = juegos_world_create("w");
    JuegosLevel a = named("a"), b = named("b"), c = named("c");
    expect_path(world, "");
    OK(juegos_world_add_level(world, a));
    OK(juegos_world_add_level(world, b));
    OK(juegos_world_insert_level(world, 0, c));
    OK(juegos_world_move_level(world, 1, 2));
    FAILS(juegos_world_add_level(world, a), JUEGOS_ALREADY_OWNED, "already in a world");
    FAILS(juegos_world_move_level(world, 0, 3), JUEGOS_OUT_OF_RANGE, "no level 3");
    expect_path(world, "cba");
    EXPECT(juegos_level_next(b).id == a.id && juegos_level_world(a).id == world.id);

    JuegosWorld copy = juegos_world_clone(world);
    OK(juegos_level_destroy(b));
    OK(juegos_level_set_name(a, " z "));
    expect_path(world, "cz");
    expect_path(copy, "cba");
    EXPECT(juegos_world_remove_level(world, 0).id == c.id);
    GIVES_NONE(juegos_level_world(c));
    OK(juegos_world_destroy(world));
    FAILS(juegos_level_set_min_score(a, 1), JUEGOS_INVALID_HANDLE, "destroyed");
    OK(juegos_world_add_level(copy, c));
    expect_path(copy, "cbac");
    OK(juegos_world_destroy(copy));
}

static void changes_show_in_the_world(void) {
    JuegosWorld world = juegos_world_create("w");
    JuegosLevel level = named("a");
    JuegosObjective first = juegos_objective_create(JUEGOS_COLOR_RED, 3, 200);
    JuegosObjective second = juegos_objective_create(JUEGOS_COLOR_BLUE, 1, 0);
    OK(juegos_world_add_level(world, level));
    OK(juegos_level_add_objective(level, first));
    OK(juegos_level_add_objective(level, second));
    FAILS(juegos_level_add_objective(level, first), JUEGOS_ALREADY_OWNED, "already in a level");
    OK(juegos_objective_destroy(first));
    OK(juegos_objective_set_color(second, JUEGOS_COLOR_WHITE));
    OK(juegos_objective_set_count(second, 4));
    OK(juegos_objective_set_bonus(second, 50));
    OK(juegos_level_set_size(level, 5, 6));
    OK(juegos_level_set_colors(level, 3));
    OK(juegos_level_set_min_score(level, 900));
    OK(juegos_level_set_max_moves(level, 20));
    EXPECT(text_has(juegos_world_describe(world), "4 explosions of white, bonus 50"));

    uint8_t palette[3];
    OK(juegos_level_palette(level, palette, 3));
    EXPECT(palette[1] == JUEGOS_COLOR_ORANGE && palette[2] == JUEGOS_COLOR_WHITE);
    GIVES(uint32_t, juegos_level_rows, level, 5);
    GIVES(uint32_t, juegos_level_columns, level, 6);
    GIVES(uint32_t, juegos_level_colors, level, 3);
    GIVES(uint32_t, juegos_level_min_score, level, 900);
    GIVES(uint32_t, juegos_level_max_moves, level, 20);
    GIVES(size_t, juegos_level_objective_count, level, 1);
    GIVES(uint32_t, juegos_objective_color, second, JUEGOS_COLOR_WHITE);
    GIVES(uint32_t, juegos_objective_count, second, 4);
    GIVES(uint32_t, juegos_objective_bonus, second, 50);
    EXPECT(juegos_level_objective(level, 0).id == second.id);
    EXPECT(juegos_objective_level(second).id == level.id);

    JuegosObjective spare = juegos_objective_clone(second);
    GIVES_NONE(juegos_objective_level(spare));
    OK(juegos_objective_destroy(spare));

    JuegosLevel copy = juegos_level_clone(level);
    OK(juegos_world_destroy(world));
    FAILS(juegos_objective_destroy(second), JUEGOS_INVALID_HANDLE, "destroyed");
    OK(juegos_objective_destroy(juegos_level_remove_objective(copy, 0)));
    EXPECT(text_has(juegos_level_describe(copy), "No objectives"));
    OK(juegos_level_destroy(copy));
}

static void colors_have_names(void) {
    EXPECT(text_is(juegos_color_name(JUEGOS_COLOR_PURPLE), "purple"));
    GIVES(uint32_t, juegos_color_from_name, " Verde", JUEGOS_COLOR_GREEN);
    EXPECT(juegos_color_name(8) == NULL && failed_with(JUEGOS_OUT_OF_RANGE, "0 to 7"));
}

static void files_are_read_and_written_in_memory(void) {
    const char csv[] = "name;rows;columns;min_score;max_moves\r\n\x93" "Caf\xE9\x94 \x80;7;7;1;1\r\n";
    JuegosWorld world = juegos_world_from_bytes("Menta.CSV", (const uint8_t *)csv, strlen(csv));
    EXPECT(text_is(juegos_world_name(world), "Menta"));
    EXPECT(text_is(juegos_level_name(juegos_world_level(world, 0)), "“Café” €"));

    uint8_t bytes[200] = {0};
    size_t count;
    OK(juegos_world_to_bytes_count(world, "Menta.csv", &count));
    OK(juegos_world_to_bytes(world, "Menta.csv", bytes, sizeof bytes - 1));
    EXPECT(count == strlen((char *)bytes) && memcmp(bytes, "\xEF\xBB\xBFname;", 8) == 0);
    FAILS(juegos_world_to_bytes(world, "Menta.pdf", bytes, 200), JUEGOS_BAD_FORMAT, ".toml or .csv");
    OK(juegos_world_destroy(world));
}

int main(void) {
    files_are_read_and_written_in_memory();
    colors_have_names();
    handles_follow_their_levels();
    changes_show_in_the_world();
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

// Levels as JSON, and numbers that were negative before they became unsigned.
#include "expect.h"

int main(void) {
    JuegosLevel level = juegos_level_from_json(
        "{\"name\": \"Guinda\", \"rows\": 7, \"columns\": 7, \"min_score\": 1500, \"max_moves\": 12,"
        " \"objective\": [{\"kind\": \"candies\", \"color\": \"red\", \"count\": 20}]}");
    JuegosObjective objective = juegos_level_objective(level, 0);
    OK(juegos_level_edit(level, "{\"rows\": 9, \"move_bonus\": 50}"));
    GIVES(uint32_t, juegos_level_rows, level, 9);
    GIVES(uint32_t, juegos_objective_count, objective, 20);

    FAILS(juegos_level_edit(level, "{\"rows\": 99, \"colors\": 1}"), JUEGOS_OUT_OF_RANGE, "32\ncolors is 1");
    FAILS(juegos_level_edit(level, "{\"row\": 9}"), JUEGOS_BAD_FORMAT, "row: there is no such key");
    FAILS(juegos_level_edit(level, "{"), JUEGOS_BAD_FORMAT, "not JSON");
    OK(juegos_level_edit(level, "{\"objective\": []}"));
    FAILS(juegos_objective_set_count(objective, 1), JUEGOS_INVALID_HANDLE, "destroyed");

    EXPECT(JUEGOS_IS_NULL(juegos_level_create("a", 7, 7, (uint32_t)-1500, 12)));
    FAILS(juegos_last_status(), JUEGOS_OUT_OF_RANGE, "probably the negative number -1500");
    EXPECT(JUEGOS_IS_NULL(juegos_objective_create(JUEGOS_COLOR_RED, (uint32_t)-3, 0)));
    EXPECT(JUEGOS_IS_NULL(juegos_objective_create_jelly((uint32_t)-1)));
    FAILS(juegos_level_set_min_score(level, (uint32_t)-1), JUEGOS_OUT_OF_RANGE, "negative");

    JuegosWorld world = juegos_world_create("w");
    OK(juegos_world_add_level(world, level));
    char *json = juegos_world_to_json(world);
    JuegosWorld copy = juegos_world_from_json(json);
    EXPECT(text_is(juegos_world_to_json(copy), json));
    juegos_string_destroy(json);
    OK(juegos_world_set_identity(copy, "mine"));
    EXPECT(text_is(juegos_world_identity(copy), "mine"));
    OK(juegos_world_destroy(copy));
    OK(juegos_world_destroy(world));
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

// Messages and descriptions follow juegos_set_language, and errors say what to do.
#include "expect.h"

static void messages_in_spanish(void) {
    JuegosWorld world = juegos_world_create("w");
    JuegosLevel level = juegos_level_create("a", 77, 7, 1500, 12), foreign = {world.id};
    FAILS(juegos_world_add_level(world, level), JUEGOS_NULL_HANDLE,
          "de 3 a 32 (un error anterior; ahora el identificador JuegosLevel es nulo)");
    FAILS(juegos_level_destroy(foreign), JUEGOS_WRONG_HANDLE, "contiene el id de un JuegosWorld");
    FAILS(juegos_world_level_count(world, NULL), JUEGOS_NULL_POINTER, "`out` es NULL");
    FAILS(juegos_world_set_name(world, "Bomb\xf3n"), JUEGOS_INVALID_TEXT,
          "guarde el archivo fuente como UTF-8");
    FAILS(juegos_set_language(2), JUEGOS_OUT_OF_RANGE, "`language` es 2, pero debe ser de 0 a 1");
    GIVES_NULL(juegos_world_load("no.toml"), JUEGOS_IO_ERROR, "archivo");
    OK(juegos_world_destroy(world));
    FAILS(juegos_world_destroy(world), JUEGOS_INVALID_HANDLE, "ya fue destruido");
}

static void descriptions_follow_the_language(const char *explosions, const char *hint) {
    JuegosWorld world = juegos_world_create("w");
    JuegosLevel level = juegos_level_create("a", 7, 7, 1500, 12);
    JuegosObjective objective = juegos_objective_create(JUEGOS_COLOR_RED, 3, 200);
    OK(juegos_level_add_objective(level, objective));
    OK(juegos_world_add_level(world, level));
    EXPECT(text_has(juegos_objective_describe(objective), explosions));
    EXPECT(text_has(juegos_level_describe(level), explosions));
    EXPECT(text_has(juegos_world_describe(world), explosions));
    EXPECT(text_is(juegos_aid_describe(JUEGOS_AID_HINT), hint));
    EXPECT(text_has(juegos_world_to_csv(world), "red"));
    OK(juegos_world_destroy(world));
}

static void things_are_named_in_spanish(void) {
    EXPECT(text_is(juegos_color_describe(JUEGOS_COLOR_BLUE), "azul"));
    EXPECT(text_is(juegos_piece_describe(JUEGOS_PIECE_NONE), ""));
    EXPECT(text_is(juegos_piece_describe(JUEGOS_PIECE_COLUMN_STRIPED), "rayado (columna)"));
    EXPECT(text_is(juegos_piece_describe(JUEGOS_PIECE_BOMB), "bomba de color"));
    EXPECT(text_is(juegos_ground_describe(JUEGOS_GROUND_JELLY), "gelatina"));
    EXPECT(text_is(juegos_bot_describe(JUEGOS_BOT_GREEDY), "voraz"));
    EXPECT(!juegos_ground_describe(4) && failed_with(JUEGOS_OUT_OF_RANGE, "`kind` es 4"));
}

static void refused_swaps_tell_why(void) {
    JuegosLevel level = juegos_level_create("a", 3, 3, 100, 5);
    OK(juegos_level_set_board(level, "RRO/OOR/YGY"));
    JuegosMatch3 game = juegos_match3_create(level, 1);
    JuegosMove apart = {0, 0, 2, 2}, idle = {0, 2, 1, 2}, legal = {2, 0, 2, 1}, off = {0, 0, 3, 0};
    JuegosMove turned;
    uint32_t kind;
    FAILS(juegos_match3_swap(game, apart, NULL), JUEGOS_ILLEGAL_MOVE, "share a side");
    FAILS(juegos_match3_swap(game, idle, NULL), JUEGOS_ILLEGAL_MOVE, "lines up no three");
    EXPECT(!juegos_match3_check_swap(game, apart, &kind) && kind == JUEGOS_SWAP_NOT_ADJACENT);
    EXPECT(!juegos_match3_check_swap(game, idle, &kind) && kind == JUEGOS_SWAP_NO_LINE);
    EXPECT(!juegos_match3_check_swap(game, legal, &kind) && kind == JUEGOS_SWAP_LEGAL);
    FAILS(juegos_match3_check_swap(game, off, &kind), JUEGOS_OUT_OF_RANGE, "off the board");
    OK(juegos_match3_destroy(game));

    // Only the red candy at (2, 1) lines up.
    OK(juegos_level_set_board(level, "RRO/OBR/YGY"));
    game = juegos_match3_create(level, 1);
    OK(juegos_match3_oriented(game, legal, &turned));
    EXPECT(turned.x == 2 && turned.y == 1 && turned.to_x == 2 && turned.to_y == 0);
    OK(juegos_match3_destroy(game));
    OK(juegos_level_destroy(level));
}

static void a_huge_value_leaves_the_advice_in_the_message(void) {
    static char name[20001];
    uint32_t color;
    for (size_t i = 0; i < sizeof name - 1; i += 2) {
        memcpy(name + i, "ñ", 2);
    }
    FAILS(juegos_color_from_name(name, &color), JUEGOS_BAD_FORMAT, "is not a colour; use red");
    JuegosWorld null = {0};
    FAILS(juegos_world_set_name(null, "w"), JUEGOS_NULL_HANDLE, "is not a colour; use red");
}

int main(void) {
    EXPECT(juegos_language() == JUEGOS_LANGUAGE_ENGLISH);
    OK(juegos_set_language(JUEGOS_LANGUAGE_SPANISH));
    messages_in_spanish();
    things_are_named_in_spanish();
    EXPECT(juegos_language() == JUEGOS_LANGUAGE_SPANISH);
    descriptions_follow_the_language("3 explosiones", "una pista");

    OK(juegos_set_language(JUEGOS_LANGUAGE_ENGLISH));
    descriptions_follow_the_language("3 explosions", "a hint");
    GIVES_NULL(juegos_world_create("Bomb\xf3n"), JUEGOS_INVALID_TEXT, "save the source file as UTF-8");
    refused_swaps_tell_why();
    a_huge_value_leaves_the_advice_in_the_message();
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

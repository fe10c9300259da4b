// Obstacles, taps and edits, followed by their steps alone.
#include "expect.h"

enum { COLUMNS = 4, CELLS = 12, CAKE = 0, CAN = 1 };

static const char *const LEVEL =
    "{\"name\": \"Guinda\", \"rows\": 3, \"columns\": 4, \"min_score\": 99999, \"max_moves\": 9,"
    " \"rules\": [\"tap\"], \"board\": \"RROY^/..RB/..BO\", \"obstacle\": ["
    "  {\"name\": \"cake\", \"map\": \"..../33../33..\"},"
    "  {\"name\": \"can\", \"place\": \"over\", \"map\": \"..../..../...2\"}],"
    " \"objective\": [{\"kind\": \"obstacle\", \"obstacle\": \"cake\"},"
    "                 {\"kind\": \"specials\", \"special\": \"flyer\", \"count\": 1}]}";

static void kinds_are_read_by_their_properties(JuegosLevel level) {
    JuegosObstacleKind kind;
    GIVES(size_t, juegos_level_obstacle_kind_count, level, 2);
    OK(juegos_level_obstacle_kind(level, CAKE, &kind));
    EXPECT(kind.place == JUEGOS_PLACE_CELL && kind.columns == 2 && kind.hit_by_beside && !kind.exits);
    FAILS(juegos_level_obstacle_kind(level, 2, &kind), JUEGOS_OUT_OF_RANGE, "the level has 2");
    EXPECT(text_is(juegos_level_obstacle_name(level, CAN), "can"));
    EXPECT(text_is(juegos_level_obstacle_describe(level, CAKE), "cake"));
    EXPECT(text_has(juegos_level_obstacle_describe_properties(level, CAN), "holds a piece still"));
    EXPECT(text_has(juegos_level_obstacle_kinds_json(level), "\"size\":[2,2]"));
    EXPECT(text_has(juegos_obstacle_catalogue_json(), "\"name\":\"chute\""));
    FAILS(juegos_level_edit(level, "{\"obstacle\": [{\"name\": \"chery\"}]}"), JUEGOS_BAD_FORMAT, "catalogue");
}

// The first step of a kind, of the action just played.
static JuegosStep step_of(JuegosMatch3 game, uint32_t kind) {
    static JuegosStep steps[1000];
    OK(juegos_match3_steps(game, steps, 1000));
    size_t count = juegos_last_count(), found = 0;
    while (found < count && steps[found].event.kind != kind) found++;
    EXPECT(found < count);
    return steps[found];
}

static void a_tap_sends_a_flyer_to_the_cake(JuegosMatch3 game) {
    JuegosObstacles cells[CELLS];
    JuegosObjectiveProgress objectives[2];
    uint32_t verdict;
    OK(juegos_match3_obstacles(game, cells, CELLS));
    EXPECT(cells[2 * COLUMNS + 1].top.layers == 3 && cells[2 * COLUMNS + 1].top.part_y == 1);
    EXPECT(cells[CELLS - 1].top.kind == CAN && cells[0].top.layers == 0 && cells[0].under.layers == 0);
    OK(juegos_match3_check_swap(game, (JuegosMove){3, 1, 3, 2}, &verdict));
    EXPECT(verdict == JUEGOS_SWAP_COVERED);
    FAILS(juegos_match3_swap(game, (JuegosMove){0, 0, 0, 0}, NULL), JUEGOS_ILLEGAL_MOVE, "special");

    OK(juegos_match3_swap(game, (JuegosMove){3, 0, 3, 0}, NULL));
    EXPECT(step_of(game, JUEGOS_EVENT_TAP).event.color == JUEGOS_COLOR_NONE);
    EXPECT(step_of(game, JUEGOS_EVENT_FLIGHT).event.to_y == 2);
    JuegosStep wear = step_of(game, JUEGOS_EVENT_WEAR);
    EXPECT(wear.event.number == 2 && wear.obstacle.kind == CAKE && wear.obstacle.layers == 2);
    EXPECT(text_is(juegos_match3_obstacle_text(game, "cake"), "..../22../22.."));
    EXPECT(!juegos_match3_obstacle_text(game, "egg") && failed_with(JUEGOS_OUT_OF_RANGE, "no obstacle"));
    OK(juegos_match3_objective_progress(game, objectives, 2));
    EXPECT(objectives[0].obstacle == CAKE && objectives[0].done == 1 && objectives[0].asked == 3);
    EXPECT(objectives[1].piece == JUEGOS_PIECE_FLYER && objectives[1].done == 1);
}

static void edits_survive_saving_and_are_undone(JuegosMatch3 game) {
    JuegosPiece bomb = {JUEGOS_PIECE_BOMB, JUEGOS_COLOR_NONE}, unknown = {9, 0};
    JuegosPoint cells[] = {{0, 1}, {1, 2}, {4, 0}};
    JuegosAction history[5];
    FAILS(juegos_match3_put(game, 0, 0, unknown, NULL), JUEGOS_OUT_OF_RANGE, "`kind` is 9");
    FAILS(juegos_match3_hit(game, cells, 3, NULL), JUEGOS_OUT_OF_RANGE, "off the board");
    FAILS(juegos_match3_hit(game, NULL, 1, NULL), JUEGOS_NULL_POINTER, "cells");
    FAILS(juegos_match3_set_obstacle(game, 0, 1, "can", 1, NULL), JUEGOS_ILLEGAL_MOVE, "no room");
    FAILS(juegos_match3_set_obstacle(game, 0, 1, "cake", 256, NULL), JUEGOS_OUT_OF_RANGE, "0 to 7");
    OK(juegos_match3_put(game, 0, 0, bomb, NULL));
    OK(juegos_match3_set_obstacle(game, 1, 1, "cake", 7, NULL));
    OK(juegos_match3_hit(game, cells, 2, NULL));
    OK(juegos_match3_play(game, (JuegosAction){JUEGOS_ACTION_TAKE_MOVES, {0, 0, 0, 0}, 2}, NULL));

    char *text = juegos_match3_to_text(game);
    JuegosMatch3 resumed = juegos_match3_from_text(text);
    juegos_string_destroy(text);
    GIVES(uint32_t, juegos_match3_moves_left, resumed, 6);
    EXPECT(text_is(juegos_match3_obstacle_text(resumed, "cake"), "..../66../66.."));
    OK(juegos_match3_history(resumed, history, 5));
    EXPECT(history[2].kind == JUEGOS_ACTION_SET_OBSTACLE && history[2].cells.x == 1);
    EXPECT(text_has(juegos_match3_history_json(resumed), "\"layers\":7"));
    for (int undone = 0; undone < 5; undone++) OK(juegos_match3_undo(resumed));
    EXPECT(text_is(juegos_match3_board_text(resumed), "RROY^/..RB/..BO"));
    OK(juegos_match3_destroy(resumed));
}

int main(void) {
    JuegosLevel level = juegos_level_from_json(LEVEL);
    kinds_are_read_by_their_properties(level);
    JuegosMatch3 game = juegos_match3_create(level, 1);
    a_tap_sends_a_flyer_to_the_cake(game);
    edits_survive_saving_and_are_undone(game);
    OK(juegos_match3_destroy(game));
    OK(juegos_level_destroy(level));
    EXPECT(juegos_live_handles() == 0);
}

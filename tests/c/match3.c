// Playing, campaigns and world files.
#include "expect.h"

static const JuegosMove ONLY_MOVE = {2, 1, 2, 0};

static JuegosWorld two_levels(void) {
    JuegosWorld world = juegos_world_from_csv("world;name;rows;columns;min_score;max_moves\n"
                                              "w;a;3;3;100;5\nw;b;9;9;1.000;5\n");
    JuegosLevel first = juegos_world_first_level(world);
    EXPECT(juegos_level_board(first) == NULL && juegos_last_status() == JUEGOS_OK);
    FAILS(juegos_level_set_board(first, "ROY/OYR/YRO"), JUEGOS_BAD_FORMAT, "no legal move");
    OK(juegos_level_set_board(first, "RRO/OOR/YGY"));
    OK(juegos_level_add_objective(first, juegos_objective_create(JUEGOS_COLOR_RED, 1, 50)));
    return world;
}

static void a_game_outlives_its_world(void) {
    JuegosWorld world = two_levels();
    JuegosMatch3 game = juegos_match3_create(juegos_world_first_level(world), 1);
    JuegosMove moves[1], wrong = {0, 0, 0, 1};
    JuegosOutcome outcome;
    JuegosEvent events[500];
    size_t count;
    OK(juegos_world_destroy(world));

    GIVES(size_t, juegos_match3_legal_move_count, game, 1);
    OK(juegos_match3_legal_moves(game, moves, 1));
    EXPECT(memcmp(moves, &ONLY_MOVE, sizeof moves) == 0);
    FAILS(juegos_match3_swap(game, wrong, NULL), JUEGOS_ILLEGAL_MOVE, "no three");
    OK(juegos_match3_save(game, "game.toml"));
    OK(juegos_match3_swap(game, ONLY_MOVE, &outcome));
    OK(juegos_match3_event_count(game, &count));
    FAILS(juegos_match3_events(game, events, count - 1), JUEGOS_SHORT_BUFFER, "result needs");
    OK(juegos_match3_events(game, events, 500));
    EXPECT(events[1].kind == JUEGOS_EVENT_EXPLOSION && events[1].number == 3 && events[1].points == 60);
    EXPECT(events[count - 1].kind == JUEGOS_EVENT_END && events[count - 1].number == JUEGOS_STATE_WON);
    OK(juegos_match3_undo(game));
    JuegosObjectiveProgress progress;
    OK(juegos_match3_objective_progress(game, &progress, 1));
    EXPECT(progress.asked - progress.done == 1);

    JuegosMatch3 resumed = juegos_match3_load("game.toml");
    OK(juegos_match3_swap(resumed, ONLY_MOVE, NULL));
    GIVES(uint64_t, juegos_match3_score, resumed, outcome.points);
    GIVES(uint32_t, juegos_match3_moves_left, resumed, 4);
    OK(juegos_match3_destroy(game));
    OK(juegos_match3_destroy(resumed));
}

static void a_campaign(void) {
    JuegosWorld world = two_levels();
    JuegosCampaign campaign = juegos_campaign_create(world);
    JuegosStanding standing;
    bool is_best;
    GIVES_NULL(juegos_campaign_start(campaign, 1, 1), JUEGOS_WRONG_STATE, "locked");
    JuegosMatch3 game = juegos_campaign_start(campaign, 0, 1);
    OK(juegos_match3_swap(game, ONLY_MOVE, NULL));
    OK(juegos_campaign_record(campaign, 0, game, &is_best));
    OK(juegos_campaign_save(campaign, "progress.toml"));
    OK(juegos_world_save(world, "world.toml"));

    JuegosWorld loaded = juegos_world_load("world.toml");
    JuegosCampaign resumed = juegos_campaign_load(loaded, "progress.toml");
    OK(juegos_campaign_standing(resumed, 0, &standing));
    EXPECT(is_best && standing.kind == JUEGOS_STANDING_PASSED && standing.best_score >= 170);
    EXPECT(text_has(juegos_world_to_csv(loaded), "RRO/OOR/YGY,3,red,1,50"));
    GIVES_NULL(juegos_world_from_toml("format = 1\nnombre = 1"), JUEGOS_BAD_FORMAT, "line 2");
    OK(juegos_match3_destroy(game));
    OK(juegos_campaign_destroy(campaign));
    OK(juegos_campaign_destroy(resumed));
    OK(juegos_world_destroy(world));
    OK(juegos_world_destroy(loaded));
}

int main(void) {
    a_game_outlives_its_world();
    a_campaign();
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

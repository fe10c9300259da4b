// Specials, terrain, the newer objectives, stars and boosters.
#include "expect.h"

static const JuegosMove FOUR_IN_A_ROW = {2, 0, 2, 1};

static JuegosLevel rich_level(void) {
    JuegosLevel level = juegos_level_create("Rich", 3, 5, 100000, 5);
    OK(juegos_level_set_specials(level, true));
    OK(juegos_level_set_terrain(level, "JD.../1..../....X"));
    OK(juegos_level_set_board(level, "RRORY/.GRGB/OYG*."));
    OK(juegos_level_add_objective(level, juegos_objective_create_jelly(10)));
    OK(juegos_level_add_objective(level, juegos_objective_create_crates(20)));
    OK(juegos_level_add_objective(level, juegos_objective_create_candies(JUEGOS_COLOR_RED, 99, 30)));
    return level;
}

static void a_level_keeps_its_extras_and_refuses_bad_ones(void) {
    JuegosLevel level = rich_level();
    JuegosStarScores stars = {true, 500, 400};
    FAILS(juegos_level_set_star_scores(level, stars), JUEGOS_OUT_OF_RANGE, "three stars");
    stars.three = 600;
    OK(juegos_level_set_star_scores(level, stars));
    OK(juegos_level_star_scores(level, &stars));
    EXPECT(stars.enabled && stars.two == 500 && stars.three == 600);
    uint32_t won;
    EXPECT(juegos_level_stars_for(level, 599, &won) == JUEGOS_OK && won == 2);
    EXPECT(juegos_level_id(level) == NULL && juegos_last_status() == JUEGOS_OK);
    OK(juegos_level_set_id(level, " r-1 "));
    EXPECT(text_is(juegos_level_id(level), "r-1") && text_is(juegos_level_warnings(level), ""));
    FAILS(juegos_level_set_terrain(level, "JD.../1.Z../....X"), JUEGOS_BAD_FORMAT, "row 2, column 3");
    EXPECT(text_is(juegos_level_terrain(level), "JD.../1..../....X"));

    JuegosObjective jelly = juegos_level_objective(level, 0), candies = juegos_level_objective(level, 2);
    FAILS(juegos_objective_set_count(jelly, 3), JUEGOS_BAD_FORMAT, "takes no `count`");
    FAILS(juegos_objective_set_color(jelly, 0), JUEGOS_BAD_FORMAT, "takes no `color`");
    OK(juegos_objective_set_count(candies, 98));
    OK(juegos_objective_set_bonus(jelly, 11));
    OK(juegos_objective_set_color(candies, JUEGOS_COLOR_BLUE));
    GIVES(uint32_t, juegos_objective_kind, jelly, JUEGOS_OBJECTIVE_JELLY);
    GIVES(uint32_t, juegos_objective_count, candies, 98);
    EXPECT(text_is(juegos_objective_label(candies), "blue candies"));
    OK(juegos_level_destroy(level));
}

static void warnings_tell_their_cells(void) {
    JuegosLevel level = juegos_level_create("Odd", 3, 5, 100, 5);
    bool cells[15];
    OK(juegos_level_set_terrain(level, "...X1/...XX/...XJ"));
    EXPECT(text_has(juegos_level_warnings(level), "nothing can refill row 3, column 5"));
    FAILS(juegos_level_warning_cells(level, cells, 14), JUEGOS_SHORT_BUFFER, "needs 15");
    OK(juegos_level_warning_cells(level, cells, 15));
    for (size_t i = 0; i < 15; i++) EXPECT(cells[i] == (i == 4 || i == 14));
    OK(juegos_level_destroy(level));
}

static void steps_tell_what_a_move_made_and_wore(void) {
    JuegosLevel level = rich_level();
    JuegosMatch3 game = juegos_match3_create(level, 1);
    JuegosPiece pieces[15];
    JuegosGround grounds[15];
    uint8_t view[15];
    OK(juegos_match3_board(game, pieces, 15));
    OK(juegos_match3_terrain(game, grounds, 15));
    EXPECT(pieces[13].kind == JUEGOS_PIECE_BOMB && pieces[14].kind == JUEGOS_PIECE_NONE);
    EXPECT(grounds[1].kind == JUEGOS_GROUND_JELLY && grounds[1].layers == 2);
    OK(juegos_match3_view(game, view, 15));
    EXPECT(view[0] == JUEGOS_COLOR_RED && view[13] == JUEGOS_COLOR_NONE && view[14] == JUEGOS_COLOR_NONE);
    EXPECT(text_is(juegos_match3_board_text(game), "RRORY/.GRGB/OYG*."));

    JuegosStep steps[500];
    size_t count;
    OK(juegos_match3_swap(game, FOUR_IN_A_ROW, NULL));
    OK(juegos_match3_step_count(game, &count));
    OK(juegos_match3_steps(game, steps, 500));
    EXPECT(count > 13 && steps[1].event.kind == JUEGOS_EVENT_EXPLOSION && steps[1].origin_x == 1);
    EXPECT(steps[7].event.kind == JUEGOS_EVENT_JELLY && steps[7].event.number == 1);
    EXPECT(steps[8].event.kind == JUEGOS_EVENT_CRATE && steps[8].event.number == 0);
    EXPECT(steps[9].event.kind == JUEGOS_EVENT_MAKE && steps[9].piece.kind == JUEGOS_PIECE_COLUMN_STRIPED);

    JuegosObjectiveProgress goals[3];
    OK(juegos_match3_objective_progress(game, goals, 3));
    EXPECT(goals[0].asked == 3 && goals[0].done >= 2 && goals[1].done == 1 && goals[2].bonus == 30);
    EXPECT(text_is(juegos_match3_objective_label(game, 2), "red candies"));
    OK(juegos_match3_destroy(game));
    OK(juegos_level_destroy(level));
}

static void boosters_are_listed_undone_and_redone(void) {
    JuegosLevel level = rich_level();
    JuegosMatch3 game = juegos_match3_create(level, 1);
    JuegosAction more = {JUEGOS_ACTION_EXTRA_MOVES, {0, 0, 0, 0}, 3}, history[2];
    JuegosAction hammer = {JUEGOS_ACTION_HAMMER, {4, 2, 0, 0}, 0}, unknown = {9, {0, 0, 0, 0}, 0};
    FAILS(juegos_match3_play(game, hammer, NULL), JUEGOS_ILLEGAL_MOVE, "no piece at (4, 2)");
    FAILS(juegos_match3_play(game, unknown, NULL), JUEGOS_OUT_OF_RANGE, "`kind` is 9");
    hammer.cells.x = 3;
    OK(juegos_match3_play(game, hammer, NULL));
    OK(juegos_match3_play(game, more, NULL));
    OK(juegos_match3_undo(game));
    GIVES(uint32_t, juegos_match3_moves_left, game, 5);
    OK(juegos_match3_redo(game, NULL));
    GIVES(uint32_t, juegos_match3_moves_left, game, 8);
    OK(juegos_match3_history(game, history, 2));
    EXPECT(history[0].kind == JUEGOS_ACTION_HAMMER && history[0].cells.x == 3 && history[1].moves == 3);
    OK(juegos_match3_restart(game));
    GIVES(size_t, juegos_match3_history_count, game, 0);
    EXPECT(text_is(juegos_match3_terrain_text(game), "JD.../1..../....X"));
    OK(juegos_match3_destroy(game));
    OK(juegos_level_destroy(level));
}

static void a_built_in_world_is_played_for_stars(void) {
    GIVES_NULL(juegos_world_built_in("menta"), JUEGOS_OUT_OF_RANGE, "chocolatoso, goma, turron, cereza");
    EXPECT(text_is(juegos_world_built_in_name(3), "cereza") && !juegos_world_built_in_name(4));
    JuegosWorld world = juegos_world_built_in("turron");
    JuegosCampaign campaign = juegos_campaign_create(world);
    JuegosMatch3 game = juegos_campaign_start(campaign, 0, 1);
    JuegosMove hint;
    size_t index;
    uint32_t won, kept;
    while (juegos_match3_hint(game, &hint) == JUEGOS_OK) OK(juegos_match3_swap(game, hint, NULL));
    OK(juegos_campaign_index_of(campaign, game, &index));
    OK(juegos_campaign_record(campaign, index, game, NULL));
    OK(juegos_match3_stars(game, &won));
    OK(juegos_campaign_stars(campaign, 0, &kept));
    EXPECT(won >= 1 && kept == won);
    OK(juegos_campaign_reset(campaign));
    OK(juegos_campaign_stars(campaign, 0, &kept));
    EXPECT(kept == 0);
    OK(juegos_match3_destroy(game));
    OK(juegos_campaign_destroy(campaign));
    OK(juegos_world_destroy(world));
}

int main(void) {
    a_level_keeps_its_extras_and_refuses_bad_ones();
    warnings_tell_their_cells();
    steps_tell_what_a_move_made_and_wore();
    boosters_are_listed_undone_and_redone();
    a_built_in_world_is_played_for_stars();
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

// Games, layouts and best times.
#include "expect.h"

static const uint8_t MINES[] = {1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1};

static void a_game(void) {
    JuegosMinesweeper game = juegos_minesweeper_create_from_layout(4, 3, MINES, sizeof MINES);
    JuegosReveal reveal;
    uint8_t cells[12];
    OK(juegos_minesweeper_reveal(game, 0, 2, &reveal));
    EXPECT(reveal.state == JUEGOS_STATE_PLAYING && reveal.opened == 6 && reveal.changed.y == 1);
    OK(juegos_minesweeper_view_rect(game, reveal.changed, cells, 6));
    EXPECT(memcmp(cells, "\1\1\2\0\0\1", 6) == 0);

    OK(juegos_minesweeper_toggle_flag(game, 1, 0));
    OK(juegos_minesweeper_toggle_question(game, 3, 1));
    GIVES(int32_t, juegos_minesweeper_mines_left, game, 2);
    OK(juegos_minesweeper_chord(game, 1, 1, &reveal));
    OK(juegos_minesweeper_view(game, cells, sizeof cells));
    EXPECT(reveal.state == JUEGOS_STATE_LOST && cells[0] == JUEGOS_CELL_EXPLODED);
    EXPECT(cells[1] == JUEGOS_CELL_WRONG_FLAG && cells[7] == JUEGOS_CELL_QUESTION);
    FAILS(juegos_minesweeper_reveal(game, 3, 1, NULL), JUEGOS_GAME_OVER, "over");

    OK(juegos_minesweeper_undo(game));
    OK(juegos_minesweeper_set_paused(game, true));
    FAILS(juegos_minesweeper_reveal(game, 3, 1, NULL), JUEGOS_WRONG_STATE, "paused");
    OK(juegos_minesweeper_save(game, "game.toml"));
    OK(juegos_minesweeper_restart(game));
    GIVES(uint64_t, juegos_minesweeper_milliseconds, game, 0);

    JuegosMinesweeper resumed = juegos_minesweeper_load("game.toml");
    OK(juegos_minesweeper_cell(resumed, 1, 0, cells));
    EXPECT(cells[0] == JUEGOS_CELL_FLAG);
    GIVES(bool, juegos_minesweeper_is_paused, resumed, true);
    GIVES(uint32_t, juegos_minesweeper_aid, resumed, JUEGOS_AID_LAYOUT);
    OK(juegos_minesweeper_destroy(game));
    OK(juegos_minesweeper_destroy(resumed));
}

static void layouts(void) {
    JuegosLayout layout = juegos_layout_from_text("*..*\n....\n...*");
    JuegosMetrics metrics;
    uint8_t bytes[12];
    OK(juegos_layout_metrics(layout, &metrics));
    EXPECT(metrics.bbbv == 4 && metrics.openings == 1 && metrics.islands == 1);
    GIVES(size_t, juegos_layout_mbf_count, layout, 10);
    OK(juegos_layout_to_mbf(layout, bytes, 10));
    GIVES_NULL(juegos_layout_from_mbf(bytes, 9), JUEGOS_BAD_FORMAT, "cut off");
    OK(juegos_layout_save(layout, "board.mbf"));
    OK(juegos_layout_destroy(layout));

    layout = juegos_layout_load("board.mbf");
    OK(juegos_layout_cells(layout, bytes, sizeof bytes));
    EXPECT(memcmp(bytes, MINES, sizeof MINES) == 0);
    OK(juegos_layout_destroy(layout));
}

static void best_times(void) {
    uint32_t width, height, mines;
    OK(juegos_minesweeper_preset_size(JUEGOS_SIZE_LARGE, &width, &height));
    OK(juegos_minesweeper_preset_mines(JUEGOS_DIFFICULTY_HARD, width, height, &mines));
    EXPECT(width == 30 && height == 16 && mines == 99);

    JuegosMinesweeper game = juegos_minesweeper_create(width, height, 0, JUEGOS_START_SAFE, 1);
    JuegosBestTime slow = {width, height, 0, JUEGOS_START_SAFE, 99000, 1700000000, 1}, read;
    size_t place;
    GIVES_NONE(juegos_minesweeper_clone_layout(game));
    FAILS(juegos_minesweeper_record_time(game, "t.toml", "Ana", NULL), JUEGOS_WRONG_STATE, "not won");
    OK(juegos_minesweeper_reveal(game, 0, 0, NULL));
    OK(juegos_minesweeper_record_time(game, "t.toml", "Ana", NULL));
    OK(juegos_best_times_record("t.toml", "Íñigo", slow, &place));
    OK(juegos_minesweeper_add_aid(game, JUEGOS_AID_SEED));
    FAILS(juegos_minesweeper_record_time(game, "t.toml", "Ana", NULL), JUEGOS_WRONG_STATE, "seed");

    JuegosBestTimes times = juegos_best_times_load("t.toml");
    GIVES(size_t, juegos_best_times_count, times, 2);
    OK(juegos_best_times_time(times, 1, &read));
    EXPECT(place == 2 && read.milliseconds == 99000 && text_is(juegos_best_times_name(times, 1), "Íñigo"));
    OK(juegos_best_times_destroy(times));
    OK(juegos_minesweeper_destroy(game));
}

static void times_are_kept_as_text(void) {
    JuegosBestTimes times = juegos_best_times_create();
    JuegosBestTime slow = {2, 1, 1, JUEGOS_START_SAFE, 99000, 0, 0};
    JuegosMinesweeper game = juegos_minesweeper_create(2, 1, 1, JUEGOS_START_SAFE, 1);
    size_t place;
    FAILS(juegos_best_times_add_game(times, "Ana", game, NULL), JUEGOS_WRONG_STATE, "won");
    OK(juegos_minesweeper_reveal(game, 0, 0, NULL));
    OK(juegos_best_times_add_game(times, "Ana", game, NULL));
    OK(juegos_best_times_add(times, "Luis", slow, &place));

    char *text = juegos_best_times_to_text(times);
    JuegosBestTimes read = juegos_best_times_from_text(text);
    EXPECT(place == 2 && text_is(juegos_best_times_name(read, 1), "Luis"));
    juegos_string_destroy(text);
    OK(juegos_best_times_destroy(read));
    OK(juegos_best_times_destroy(times));
    OK(juegos_minesweeper_destroy(game));
}

static void a_reseeded_game_tells_what_a_reveal_opened(void) {
    JuegosMinesweeper game = juegos_minesweeper_create(16, 9, 10, JUEGOS_START_OPENING, 1);
    JuegosMinesweeper twin = juegos_minesweeper_create(16, 9, 10, JUEGOS_START_OPENING, 2);
    JuegosReveal reveal;
    uint32_t opened[16 * 9];
    uint8_t view[16 * 9], twin_view[16 * 9];
    OK(juegos_minesweeper_reseed(game, 2));
    OK(juegos_minesweeper_reveal(game, 4, 3, &reveal));
    OK(juegos_minesweeper_reveal(twin, 4, 3, NULL));
    FAILS(juegos_minesweeper_reseed(game, 3), JUEGOS_WRONG_STATE, "laid");
    OK(juegos_minesweeper_view(game, view, sizeof view));
    OK(juegos_minesweeper_view(twin, twin_view, sizeof twin_view));
    EXPECT(memcmp(view, twin_view, sizeof view) == 0);

    GIVES(size_t, juegos_minesweeper_last_opened_count, game, reveal.opened);
    OK(juegos_minesweeper_last_opened(game, opened, reveal.opened));
    for (uint32_t i = 0; i < reveal.opened; i++) {
        EXPECT(view[opened[i]] <= 8);
        view[opened[i]] = JUEGOS_CELL_HIDDEN;
    }
    OK(juegos_minesweeper_destroy(game));
    OK(juegos_minesweeper_destroy(twin));
}

static void a_lost_game_is_reviewed_and_counted(void) {
    const uint8_t mines[] = {1, 0, 0, 0};
    JuegosMinesweeper game = juegos_minesweeper_create_from_layout(4, 1, mines, 4);
    OK(juegos_minesweeper_reveal(game, 1, 0, NULL));
    GIVES(bool, juegos_minesweeper_must_guess, game, false);
    OK(juegos_minesweeper_reveal(game, 0, 0, NULL));
    GIVES(size_t, juegos_minesweeper_moves_count, game, 2);

    JuegosReview review = juegos_minesweeper_review(game);
    JuegosReviewedMove moves[2];
    JuegosReviewSummary summary;
    OK(juegos_review_moves(review, moves, 2));
    OK(juegos_review_summary(review, &summary));
    EXPECT(moves[1].verdict == JUEGOS_VERDICT_NEEDLESS_GUESS && moves[1].risk == 0.5);
    EXPECT(summary.clicks == 2 && summary.survival == 0.375);
    EXPECT(text_has(juegos_review_describe(review), "there was a safe cell"));

    JuegosResults results;
    OK(juegos_minesweeper_record_result(game, "statistics.toml"));
    JuegosStatistics statistics = juegos_statistics_load("statistics.toml");
    OK(juegos_statistics_results(statistics, 4, 1, 1, JUEGOS_START_SAFE, &results));
    EXPECT(results.games == 1 && results.losses_by_mistake == 1);
    OK(juegos_statistics_destroy(statistics));
    OK(juegos_review_destroy(review));
    OK(juegos_minesweeper_destroy(game));
}

int main(void) {
    a_lost_game_is_reviewed_and_counted();
    times_are_kept_as_text();
    a_reseeded_game_tells_what_a_reveal_opened();
    a_game();
    layouts();
    best_times();
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

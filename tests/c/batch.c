#include "expect.h"

enum { GAMES = 2, CELLS = 12 };

int main(void) {
    uint8_t cells[GAMES * 4 * CELLS], masks[GAMES * 2 * CELLS], ends[GAMES], view[CELLS];
    int64_t counters[GAMES * 2], actions[GAMES] = {0, 5};
    double rewards[GAMES];
    JuegosBatchBuffers buffers = {
        cells, sizeof cells, NULL, 0, masks, sizeof masks, rewards, GAMES, ends, GAMES,
    };

    // The second place plays the second game of the seed.
    JuegosBatch batch = juegos_batch_create_minesweeper(4, 3, 3, JUEGOS_START_SAFE, GAMES, 9);
    JuegosMinesweeper lone =
        juegos_minesweeper_create(4, 3, 3, JUEGOS_START_SAFE, juegos_game_seed(9, 1));
    JuegosReveal reveal;
    OK(juegos_batch_step(batch, actions, GAMES, 1, buffers));
    OK(juegos_minesweeper_reveal(lone, 1, 1, &reveal));
    OK(juegos_minesweeper_view(lone, view, CELLS));
    EXPECT(memcmp(cells + CELLS, view, CELLS) == 0 && rewards[1] == reveal.opened);
    EXPECT(masks[CELLS + 5] == 0 && ends[1] == JUEGOS_END_NOT_YET);

    // A refused call writes nothing.
    JuegosBatchBuffers tight = buffers;
    tight.ends_capacity = 1;
    FAILS(juegos_batch_step(batch, actions, GAMES, 1, tight), JUEGOS_SHORT_BUFFER, "`ends`");
    FAILS(juegos_batch_step(batch, NULL, GAMES, 1, buffers), JUEGOS_NULL_POINTER, "`actions`");
    actions[1] = CELLS;
    FAILS(juegos_batch_step(batch, actions, GAMES, 1, buffers), JUEGOS_OUT_OF_RANGE, "0 to 11");
    EXPECT(memcmp(cells + CELLS, view, CELLS) == 0);

    JuegosBatch copy = juegos_batch_clone(batch);
    OK(juegos_batch_reset(batch, 9));
    EXPECT(text_is(juegos_batch_describe(batch, 1), "####\n####\n####\n"));
    OK(juegos_batch_observe(copy, buffers));
    EXPECT(memcmp(cells + CELLS, view, CELLS) == 0);

    JuegosLevel level = juegos_level_create("Lote", 3, 4, 500, 7);
    JuegosBatch matching = juegos_batch_create_match3(level, GAMES, 1);
    JuegosBatchShape shape;
    GIVES_NULL(juegos_batch_create_match3(level, 0, 1), JUEGOS_OUT_OF_RANGE, "not 0");
    OK(juegos_batch_shape(matching, &shape));
    JuegosLevel levels[] = {level, juegos_level_create("Mayor", 5, 4, 500, 7)};
    GIVES_NULL(juegos_batch_create_match3_pool(levels, 2, JUEGOS_REWARD_POINTS, &shape, GAMES, 1),
               JUEGOS_OUT_OF_RANGE, "index 1 needs more rows");
    JuegosBatch pool = juegos_batch_create_match3_pool(levels, 2, JUEGOS_REWARD_POINTS, NULL, 1, 1);
    EXPECT(text_has(juegos_batch_saved_game(pool, 0), "match3 game"));
    OK(juegos_batch_destroy(pool));
    OK(juegos_level_destroy(levels[1]));
    OK(juegos_level_destroy(level));
    EXPECT(shape.planes == 4 && shape.rows == 3 && shape.columns == 4 && shape.choices == 24);
    FAILS(juegos_batch_observe(matching, buffers), JUEGOS_NULL_POINTER, "`counters`");
    buffers.counters = counters;
    buffers.counters_capacity = GAMES * shape.counters;
    OK(juegos_batch_observe(matching, buffers));
    EXPECT(counters[2] == 7 && counters[3] == 500 && cells[CELLS] == JUEGOS_PIECE_PLAIN);

    JuegosWinRate rate;
    OK(juegos_win_rate_from_counts(100, 50, &rate));
    EXPECT(rate.rate == 0.5 && rate.low > 0.403 && rate.low < 0.404);
    FAILS(juegos_win_rate_from_counts(3, 4, &rate), JUEGOS_OUT_OF_RANGE, "`wins` is 4");

    OK(juegos_minesweeper_destroy(lone));
    OK(juegos_batch_destroy(matching));
    OK(juegos_batch_destroy(copy));
    OK(juegos_batch_destroy(batch));
    FAILS(juegos_batch_reset(batch, 1), JUEGOS_INVALID_HANDLE, "JuegosBatch");
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

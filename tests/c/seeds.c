// A seed gives the same game on every platform and in every version. Each hash is FNV-1a.
#include <inttypes.h>

#include "expect.h"

static uint64_t hash;

static void begin(void) { hash = UINT64_C(0xcbf29ce484222325); }

static void mix(uint64_t number) { hash = (hash ^ number) * UINT64_C(0x100000001b3); }

static void pinned(const char *what, uint64_t expected) {
    if (hash != expected) {
        fprintf(stderr, "%s: the hash is %" PRIu64 "\n", what, hash);
        exit(EXIT_FAILURE);
    }
}

// Every board and score of a game of each level, whose moves are picked by the hash so far.
static void play_world(const char *name) {
    static JuegosMove moves[3 * 32 * 32];
    JuegosWorld world = juegos_world_built_in(name);
    uint64_t seed = 0;
    for (JuegosLevel level = juegos_world_first_level(world); !JUEGOS_IS_NULL(level);
         level = juegos_level_next(level)) {
        JuegosMatch3 game = juegos_match3_create(level, seed++);
        size_t count;
        while (juegos_match3_legal_move_count(game, &count) == JUEGOS_OK && count > 0) {
            JuegosOutcome outcome;
            OK(juegos_match3_legal_moves(game, moves, count));
            OK(juegos_match3_swap(game, moves[(hash >> 32) % count], &outcome));
            char *board = juegos_match3_board_text(game);
            for (const char *letter = board; *letter; letter++) mix((uint64_t)*letter);
            juegos_string_destroy(board);
            mix(outcome.points);
        }
        OK(juegos_match3_destroy(game));
    }
    OK(juegos_world_destroy(world));
}

int main(void) {
    begin();
    play_world("chocolatoso");
    play_world("turron");
    pinned("match-3", UINT64_C(2947054651819533182));

    begin();
    for (uint64_t seed = 0; seed < 20; seed++) {
        uint8_t view[30 * 16];
        JuegosMinesweeper game = juegos_minesweeper_create(30, 16, 60, JUEGOS_START_OPENING, seed);
        OK(juegos_minesweeper_reveal(game, 15, 8, NULL));
        OK(juegos_minesweeper_view(game, view, sizeof view));
        for (size_t cell = 0; cell < sizeof view; cell++) mix(view[cell]);
        OK(juegos_minesweeper_destroy(game));
    }
    pinned("Minesweeper", UINT64_C(15284032133811973601));

    begin();
    for (uint32_t digits = 2; digits <= 19; digits++) {
        JuegosMastermindRules rules;
        uint64_t secret;
        OK(juegos_mastermind_preset(JUEGOS_PRESET_DEFAULT, digits, &rules));
        JuegosMastermind game = juegos_mastermind_create(rules, digits);
        OK(juegos_mastermind_secret(game, &secret));
        mix(secret);
        OK(juegos_mastermind_destroy(game));
    }
    pinned("Mastermind", UINT64_C(8198401960003797427));
    return 0;
}

// While another thread moves, each call that fills an array still tells what it wrote.
#include <pthread.h>

#include "../expect.h"

static JuegosMatch3 game;

static void *play(void *unused) {
    for (int round = 0; round < 20000; round++) {
        JuegosMove move;
        OK(juegos_match3_hint(game, &move));
        OK(juegos_match3_swap(game, move, NULL));
        OK(juegos_match3_undo(game));
    }
    return unused;
}

int main(void) {
    JuegosLevel level = juegos_level_create("l", 9, 9, 1000000, 10);
    JuegosMove moves[200];
    pthread_t player;
    game = juegos_match3_create(level, 1);
    EXPECT(pthread_create(&player, NULL, play, NULL) == 0);
    for (int round = 0; round < 20000; round++) {
        EXPECT(juegos_match3_legal_moves(game, moves, 0) == JUEGOS_SHORT_BUFFER);
        EXPECT(juegos_last_count() > 0);
        memset(moves, 0xFF, sizeof moves);
        OK(juegos_match3_legal_moves(game, moves, 200));
        const unsigned char *end = (const unsigned char *)(moves + juegos_last_count());
        EXPECT(end[-1] != 0xFF && end[0] == 0xFF);
    }
    pthread_join(player, NULL);
    OK(juegos_match3_destroy(game));
    OK(juegos_level_destroy(level));
    return 0;
}

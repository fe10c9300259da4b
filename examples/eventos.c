// The model for a graphical front end: it reads the board once, and from then on keeps its own
// picture from each move's events alone. Where it changes a letter, you would start an animation.
// Its level is plain. examples/sdl does the same with specials and terrain, and draws it.
#include <inttypes.h>

#include "check.h"

enum { ROWS = 6, COLUMNS = 7 };
static const char LETTERS[] = "ROYGBPWC";
static char picture[ROWS][COLUMNS];
static uint64_t score;

static void apply(JuegosEvent event) {
    char *here = &picture[event.y][event.x], *there = &picture[event.to_y][event.to_x];
    char candy = *here;
    score += event.points;

    switch (event.kind) {
    case JUEGOS_EVENT_SWAP:
    case JUEGOS_EVENT_FALL:  // a swap with an empty cell
        *here = *there;
        *there = candy;
        break;
    case JUEGOS_EVENT_REMOVE:
        *here = ' ';
        break;
    case JUEGOS_EVENT_NEW_CANDY:
    case JUEGOS_EVENT_PLACE:
        *here = LETTERS[event.color];
        break;
    case JUEGOS_EVENT_EXPLOSION:
        printf("oleada %" PRIu32 ": %" PRIu32 " de %c\n", event.wave, event.number, LETTERS[event.color]);
        break;
    case JUEGOS_EVENT_OBJECTIVE:
        printf("objetivo cumplido\n");
        break;
    }
}

static void follow_last_move(JuegosMatch3 game) {
    size_t count;
    check(juegos_match3_event_count(game, &count));
    JuegosEvent *events = malloc(count * sizeof *events);
    check(juegos_match3_events(game, events, count));
    for (size_t i = 0; i < count; i++) {
        apply(events[i]);
    }
    free(events);
}

int main(void) {
    check(juegos_set_language(JUEGOS_LANGUAGE_SPANISH));
    JuegosLevel level = juegos_level_create("Eventos", ROWS, COLUMNS, 1000, 10);
    check(juegos_level_add_objective(level, juegos_objective_create(JUEGOS_COLOR_RED, 2, 100)));
    JuegosMatch3 game = juegos_match3_create(level, 7);
    check(juegos_level_destroy(level));  // the game has its own copy

    uint8_t colors[ROWS * COLUMNS];
    check(juegos_match3_view(game, colors, sizeof colors));
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        picture[i / COLUMNS][i % COLUMNS] = LETTERS[colors[i]];
    }

    JuegosOutcome outcome;
    do {
        JuegosMove move;  // here you would read the mouse
        check(juegos_match3_hint(game, &move));
        check(juegos_match3_swap(game, move, &outcome));
        follow_last_move(game);
        for (int y = 0; y < ROWS; y++) {
            printf("%.*s%c", COLUMNS, picture[y], y + 1 < ROWS ? '/' : '\n');
        }
    } while (outcome.state == JUEGOS_STATE_PLAYING);

    printf("%s con %" PRIu64 " puntos\n", outcome.state == JUEGOS_STATE_WON ? "Ganó" : "Perdió", score);
    check(juegos_match3_destroy(game));
    return 0;
}

// Plays the game with the mouse, and checks after each action that the board on screen is the
// engine's. Given a folder, it saves screenshots there.
#include "app.h"
#include "check.h"
#include "effects.h"

static App app;
static Board *const board = &app.level.board;
static const char *folder, *world_name;
static uint64_t kinds_seen;
static int actions;

#define expect(truth)  \
    ((truth) ? (void)0 \
             : (fprintf(stderr, "robot.c:%d: not %s\n", __LINE__, #truth), exit(EXIT_FAILURE)))

static void photograph(const char *name) {
    char path[4096];
    if (!folder) return;
    snprintf(path, sizeof path, "%s/%s-%s-%zu.bmp", folder, world_name, name, app.level_index + 1);
    app_frame(&app, .1f);
    SDL_RenderPresent(renderer);
    check_sdl(SDL_SaveBMP(SDL_GetWindowSurface(app.window), path) == 0);
}

static void click(Point where) {
    SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .x = (int)where.x, .y = (int)where.y}};
    SDL_PushEvent(&event);
    event.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&event);
    do app_frame(&app, 0);
    while (!app.input.pressed);
}

static void compare(void) {
    static Board engine;
    board_read(&engine, app.level.game);
    for (uint32_t y = 0; y < engine.rows; y++) {
        for (uint32_t x = 0; x < engine.columns; x++) {
            JuegosPiece piece = engine.sprites[y][x].piece;
            const Sprite *shown = &board->sprites[y][x];
            expect(shown->piece.kind == piece.kind && (!piece.kind || shown->piece.color == piece.color));
            expect(memcmp(&shown->top, &engine.sprites[y][x].top, sizeof shown->top) == 0);
            expect(piece.kind == JUEGOS_PIECE_NONE ||
                   distance(sprite_place(board, x, y), at(x, y)) == 0);
        }
    }
    expect(memcmp(board->under, engine.under, sizeof engine.under) == 0);
    expect(memcmp(board->objectives, engine.objectives,
                  engine.objective_count * sizeof *engine.objectives) == 0);
    expect(board->score == engine.score);
    board_free(&engine);
}

// Expects an action to be showing, and watches it to its end.
static void watch(void) {
    expect(!board_is_still(board));
    for (size_t i = 0; i < board->step_count; i++) kinds_seen |= 1ull << board->steps[i].event.kind;
    while (!board_is_still(board)) board_advance(board, .05f);
    compare();
    actions++;
}

static JuegosState state(void) {
    JuegosState state;
    check(juegos_match3_state(app.level.game, &state));
    return state;
}

static void wait_and_photograph(const char *name) {
    app_frame(&app, 2);
    photograph(name);
}

static void swap_with_the_mouse(int moves) {
    JuegosMove cells;
    while (moves-- && juegos_match3_hint(app.level.game, &cells) == JUEGOS_OK) {
        click(on_screen(board, at(cells.x, cells.y)));
        click(on_screen(board, at(cells.to_x, cells.to_y)));
        watch();
    }
}

// It draws no frame, which is quicker, and takes all the extra moves that it needs.
static void win(void) {
    while (state() != JUEGOS_STATE_WON) {
        JuegosAction action = {JUEGOS_ACTION_EXTRA_MOVES, .moves = 1};
        if (juegos_match3_hint(app.level.game, &action.cells) == JUEGOS_OK)
            action.kind = JUEGOS_ACTION_SWAP;
        check(juegos_match3_play(app.level.game, action, NULL));
        board_follow(board, app.level.game);
        watch();
    }
    effects_clear();
}

static void try_the_tools(void) {
    click(level_button_place(SHUFFLE_BUTTON));
    watch();
    click(level_button_place(UNDO_BUTTON));
    compare();
    click(level_button_place(HAMMER_BUTTON));
    click(on_screen(board, at(3, 2)));
    watch();
}

static void lose_and_go_on(void) {
    swap_with_the_mouse(1);
    expect(state() == JUEGOS_STATE_LOST);
    wait_and_photograph("lost");
    click(level_button_place(LEFT_ANSWER));
    watch();
    expect(state() == JUEGOS_STATE_PLAYING);
}

static void play_world(const char *name, bool with_tools) {
    JuegosWorld world = juegos_world_built_in(world_name = name);
    check(juegos_level_set_max_moves(juegos_world_first_level(world), 1));
    app_open(&app, world, 1, NULL);
    click(path_place(&app.path, 1));
    expect(JUEGOS_IS_NULL(app.level.game));  // it is locked

    for (size_t index = 0; index < app.path.level_count; index++) {
        while (path_place(&app.path, index).y > HEIGHT - 80) app.path.scroll += 56;
        photograph("path");
        click(path_place(&app.path, index));
        if (index == 0) lose_and_go_on();
        if (with_tools && index % 2) try_the_tools();
        swap_with_the_mouse(3);
        wait_and_photograph("level");
        win();
        wait_and_photograph("won");
        click(level_button_place(RIGHT_ANSWER));
    }
    app_close(&app);
}

int main(int argc, char **argv) {
    folder = argc > 1 ? argv[1] : NULL;
    play_world("turron", true);
    play_world("cereza", false);
    expect(juegos_live_handles() == 0);
    kinds_seen |= 1ull << JUEGOS_EVENT_STRIKE;  // only a program's own edits have it
    for (unsigned kind = 0; kind <= JUEGOS_EVENT_PUT; kind++) expect(kinds_seen >> kind & 1);
    printf("%d actions: the board on screen was always the engine's\n", actions);
    return 0;
}

#include "level.h"

#include <inttypes.h>

#include "art.h"
#include "check.h"
#include "effects.h"
#include "font.h"
#include "panel.h"

// The library plays any booster, and the allowance is the program's.
enum { BOOSTERS_PER_GAME = 1, EXTRA_MOVES = 3, SECONDS_TO_HINT = 5 };

void level_open(Level *level, JuegosMatch3 game) {
    *level = (Level){.game = game};
    board_read(&level->board, game);
    effects_clear();
}

void level_close(Level *level) {
    check(juegos_match3_destroy(level->game));
    board_free(&level->board);
    SDL_zerop(level);
}

static bool has_booster(const Level *level) {
    uint32_t used;
    check(juegos_match3_boosters_used(level->game, &used));
    return used < BOOSTERS_PER_GAME;
}

static bool play(Level *level, JuegosAction action) {
    JuegosStatus status = juegos_match3_play(level->game, action, NULL);
    if (status == JUEGOS_ILLEGAL_MOVE) return false;
    check(status);
    board_follow(&level->board, level->game);
    level->holding = level->hammer_raised = false;
    return true;
}

// A swap is two clicks or a drag, and a tap two clicks on one cell.
static void touch_board(Level *level, const Input *input) {
    SDL_Point cell, held = level->held;
    if (!(input->pressed || input->down) || !cell_at(&level->board, input->mouse, &cell)) return;
    if (input->pressed && level->hammer_raised) {
        play(level, (JuegosAction){JUEGOS_ACTION_HAMMER, .cells = {.x = cell.x, .y = cell.y}});
    } else if (level->holding && abs(cell.x - held.x) + abs(cell.y - held.y) == 1) {
        JuegosMove cells = {held.x, held.y, cell.x, cell.y};
        if (!play(level, (JuegosAction){JUEGOS_ACTION_SWAP, .cells = cells}))
            board_nudge(&level->board, cells);
        level->holding = false;
    } else if (input->pressed && level->holding && cell.x == held.x && cell.y == held.y) {
        play(level, (JuegosAction){JUEGOS_ACTION_SWAP, .cells = {cell.x, cell.y, cell.x, cell.y}});
        level->holding = false;
    } else if (input->pressed) {
        level->held = cell;
        level->holding = true;
    }
}

static void hint_when_idle(Level *level) {
    if (level->idle < SECONDS_TO_HINT) return;
    JuegosMove cells;
    check(juegos_match3_hint(level->game, &cells));
    board_nudge(&level->board, cells);
    level->idle -= 1.5f;
}

Point level_button_place(int button) {
    if (button >= LEFT_ANSWER) return at(WIDTH / 2 + (button == LEFT_ANSWER ? -96 : 96), 432);
    return at(905, 150 + button * 104 + (button >= UNDO_BUTTON ? 20 : 0));
}

static bool tool(const Input *input, int button, Ink ink, const char *icon, const char *name) {
    Point where = level_button_place(button);
    draw_text(at(where.x, where.y + 50), 9, 90, fade(PLUM, .6f), "%s", name);
    draw_text(at(where.x, where.y + 48), 9, 90, WHITE, "%s", name);
    return round_button(input, where, 27, ink, icon);
}

static LevelResult tools(Level *level, const Input *input) {
    size_t actions;
    check(juegos_match3_history_count(level->game, &actions));
    const Input *for_boosters = has_booster(level) ? input : NULL;
    Ink orange = rgb(0xFF8A1F), blue = rgb(0x2F94F0);
    if (level->hammer_raised) draw(glow, level_button_place(HAMMER_BUTTON), 130, CREAM);
    if (tool(for_boosters, HAMMER_BUTTON, orange, "⚒", say("martillo", "hammer"))) {
        level->hammer_raised = !level->hammer_raised;
    }
    if (tool(for_boosters, SHUFFLE_BUTTON, orange, "⇄", say("barajar", "shuffle"))) {
        play(level, (JuegosAction){.kind = JUEGOS_ACTION_SHUFFLE});
    }
    if (tool(actions ? input : NULL, UNDO_BUTTON, blue, "↶", say("deshacer", "undo"))) {
        check(juegos_match3_undo(level->game));
        board_read(&level->board, level->game);
    }
    return tool(input, PATH_BUTTON, blue, "←", say("camino", "path")) ? LEVEL_LEFT : LEVEL_GOES_ON;
}

static LevelResult ending(Level *level, const Input *input, bool won) {
    uint32_t stars;
    check(juegos_match3_stars(level->game, &stars));
    draw_veil(fade(PLUM, .7f * clamp(level->idle * 4)));
    draw_card(at(WIDTH / 2, 320), 430, 330);
    draw_text(at(WIDTH / 2, 200), 25, 370, PINK, "%s",
              won ? say("¡nivel superado!", "level passed!") : say("sin jugadas", "out of moves"));
    draw_stars(at(WIDTH / 2, 292), 96, fminf(level->idle * 3, stars));
    draw_text(at(WIDTH / 2, 356), 18, 370, PLUM, "%" PRIu64 " %s", level->board.score,
              say("puntos", "points"));
    if (won && !has_booster(level))
        draw_text(at(WIDTH / 2, 384), 10, 370, PINK, "%s", say("con un potenciador", "with a booster"));

    Point left = level_button_place(LEFT_ANSWER), right = level_button_place(RIGHT_ANSWER);
    if (!won && has_booster(level)) {
        char offer[32];
        snprintf(offer, sizeof offer, "+%d %s", EXTRA_MOVES, say("jugadas", "moves"));
        if (wide_button(input, left, rgb(0xFF8A1F), offer)) {
            play(level, (JuegosAction){JUEGOS_ACTION_EXTRA_MOVES, .moves = EXTRA_MOVES});
        }
    } else if (wide_button(input, left, rgb(0x2F94F0), say("otra vez", "again"))) {
        return LEVEL_AGAIN;
    }
    return wide_button(input, right, rgb(0x3DBE5B), say("al camino", "to the path")) ? LEVEL_LEFT
                                                                                     : LEVEL_GOES_ON;
}

LevelResult level_frame(Level *level, const Input *input) {
    JuegosState state;
    check(juegos_match3_state(level->game, &state));
    board_advance(&level->board, input->seconds);
    bool still = board_is_still(&level->board), playing = still && state == JUEGOS_STATE_PLAYING;
    level->idle = still ? level->idle + input->seconds : 0;

    panel_draw(&level->board, level->game);
    board_draw(&level->board, level->holding ? &level->held : NULL);
    LevelResult result = tools(level, playing ? input : &(Input){0});
    effects_draw(input->seconds);
    if (level->hammer_raised) draw_text(input->mouse, 36, 100, WHITE, "⚒");
    if (playing) {
        hint_when_idle(level);
        touch_board(level, input);
    }
    return still && !playing ? ending(level, input, state == JUEGOS_STATE_WON) : result;
}

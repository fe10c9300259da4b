#include "panel.h"

#include <inttypes.h>

#include "art.h"
#include "check.h"
#include "font.h"
#include "widgets.h"

enum { MIDDLE = 142, ROOM = 196, OBJECTIVES_ROOM = 250 };
#define BROWN rgb(0x9A6A55)

// A bar that fills towards the level's highest mark, with a star at each.
static void draw_score(JuegosMatch3 game, uint64_t score, float y) {
    JuegosStarScores stars;
    uint32_t min_score;
    check(juegos_match3_star_scores(game, &stars));
    check(juegos_match3_min_score(game, &min_score));
    draw_text(at(MIDDLE, y), 11, ROOM, BROWN, "%s", say("puntos", "score"));
    draw_text(at(MIDDLE, y + 27), 22, ROOM, PLUM, "%" PRIu64, score);

    const uint32_t marks[] = {min_score, stars.two, stars.three};
    float left = MIDDLE - ROOM / 2, full = 1.06f * SDL_max(SDL_max(min_score, stars.three), 1);
    float filled = 14 + (ROOM - 14) * clamp(score / full);
    draw_box(at(MIDDLE, y + 62), ROOM, 14, 7, rgb(0xEAD2B6));
    draw_box(at(left + filled / 2, y + 62), filled, 14, 7, PINK);
    for (int i = 0; i < 3; i++) {
        Ink tint = score >= marks[i] ? WHITE : fade(rgb(0x301040), .3f);
        if (marks[i]) draw(star, at(left + 14 + (ROOM - 14) * marks[i] / full, y + 61), 28, tint);
    }
}

static void draw_goal(SDL_Texture *emblem, Ink tint, float y, float height, const char *label,
                      uint64_t done, uint32_t asked) {
    float scale = height / 60;
    draw_box(at(MIDDLE, y), ROOM + 12, height - 6, 14, rgb(done >= asked ? 0xD5F0C0 : 0xF6E2C6));
    draw(emblem, at(MIDDLE - 76, y), 42 * scale, tint);
    draw_text(at(MIDDLE + 24, y + 14 * scale), 8 * scale, 144, BROWN, "%s", label);
    if (done >= asked) {
        draw_text(at(MIDDLE + 24, y - 8 * scale), 18 * scale, 144, rgb(0x2E9E48), "✓");
    } else {
        draw_text(at(MIDDLE + 24, y - 8 * scale), 16 * scale, 144, PLUM, "%" PRIu64 "/%" PRIu32, done,
                  asked);
    }
}

static SDL_Texture *emblem_of(const Board *board, JuegosObjectiveProgress objective, Ink *tint) {
    *tint = objective.obstacle < 0 ? WHITE : obstacle_ink(&board->kinds[objective.obstacle]);
    if (objective.obstacle >= 0) return obstacle_art(&board->kinds[objective.obstacle], 2);
    if (objective.piece) return piece_art((JuegosPiece){(uint8_t)objective.piece, JUEGOS_COLOR_RED});
    return piece_art((JuegosPiece){JUEGOS_PIECE_PLAIN, (uint8_t)objective.color});
}

void panel_draw(const Board *board, JuegosMatch3 game) {
    uint32_t moves, min_score;
    check(juegos_match3_moves_left(game, &moves));
    check(juegos_match3_min_score(game, &min_score));
    size_t goals = board->objective_count + (min_score > 0);
    float row = fminf(60, (float)OBJECTIVES_ROOM / SDL_max(goals, 1)), height = 312 + goals * row;
    float top = (HEIGHT - height) / 2;
    draw_card(at(MIDDLE, HEIGHT / 2), ROOM + 40, height);

    char *name = juegos_match3_level_name(game);
    draw_box(at(MIDDLE, top + 36), ROOM + 56, 42, 12, mix(PINK, PLUM, .4f));
    draw_box(at(MIDDLE, top + 32), ROOM + 56, 42, 12, PINK);
    draw_text(at(MIDDLE, top + 32), 15, ROOM + 24, WHITE, "%s", name);
    juegos_string_destroy(name);

    draw_box(at(MIDDLE, top + 127), 112, 112, 56, moves > 3 ? rgb(0x6A3D96) : rgb(0xE0354F));
    draw_text(at(MIDDLE, top + 117), 36, 76, WHITE, "%" PRIu32, moves);
    draw_text(at(MIDDLE, top + 153), 9, 76, CREAM, "%s", say("jugadas", "moves"));
    draw_score(game, board->score, top + 208);

    float y = top + 298 + row / 2;
    for (size_t i = 0; i < board->objective_count; i++, y += row) {
        JuegosObjectiveProgress objective = board->objectives[i];
        char *label = juegos_match3_objective_label(game, i);
        Ink tint;
        SDL_Texture *emblem = emblem_of(board, objective, &tint);
        draw_goal(emblem, tint, y, row, label, objective.done, objective.asked);
        juegos_string_destroy(label);
    }
    if (min_score) draw_goal(star, WHITE, y, row, say("puntos", "points"), board->score, min_score);
}

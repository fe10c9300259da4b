// Where the board's cells are on screen, and how they look.
#include "art.h"
#include "board.h"
#include "font.h"

static const Point CENTRE = {568, HEIGHT / 2};
static const float SIDE = 540;

float cell_size(const Board *board) {
    return floorf(fminf(72, SIDE / SDL_max(board->rows, board->columns)));
}

Point on_screen(const Board *board, Point cell) {
    float size = cell_size(board);
    return at(CENTRE.x + (cell.x - (board->columns - 1) / 2.f) * size,
              CENTRE.y + (cell.y - (board->rows - 1) / 2.f) * size);
}

bool cell_at(const Board *board, Point point, SDL_Point *cell) {
    Point first = on_screen(board, at(0, 0));
    *cell = (SDL_Point){(int)lroundf((point.x - first.x) / cell_size(board)),
                        (int)lroundf((point.y - first.y) / cell_size(board))};
    return SDL_PointInRect(cell, &(SDL_Rect){0, 0, (int)board->columns, (int)board->rows});
}

Point sprite_place(const Board *board, uint32_t x, uint32_t y) {
    const Sprite *sprite = &board->sprites[y][x];
    if (sprite->age >= sprite->duration || sprite->motion == GROW) return at(x, y);
    float t = sprite->age / sprite->duration;
    if (sprite->motion == NUDGE) return between(at(x, y), sprite->from, .3f * sinf(PI * t));
    return between(sprite->from, at(x, y), sprite->motion == DROP ? t * t : t * t * (3 - 2 * t));
}

// Boxes that overlap, one for each cell, give the board an outline that follows its holes.
static void draw_tray(const Board *board, float margin, float drop, Ink ink) {
    float size = cell_size(board) + 2 * margin;
    for (uint32_t y = 0; y < board->rows; y++) {
        for (uint32_t x = 0; x < board->columns; x++) {
            Point where = on_screen(board, at(x, y));
            if (!board->holes[y][x])
                draw_box(at(where.x, where.y + drop), size, size, margin + 2, ink);
        }
    }
}

// A block is drawn once, from its last cell.
static void draw_obstacle(const Board *board, JuegosObstacle obstacle, Point where, Ink light) {
    const JuegosObstacleKind *kind = &board->kinds[obstacle.kind];
    if (obstacle.part_x + 1u < kind->columns || obstacle.part_y + 1u < kind->rows) return;
    float size = cell_size(board);
    where = at(where.x - obstacle.part_x * size / 2, where.y - obstacle.part_y * size / 2);
    draw_turned(obstacle_art(kind, obstacle.layers), where, kind->columns * size, kind->rows * size, 0,
                fade(obstacle_ink(kind), light.a));
    if (obstacle.layers > (kind->place == JUEGOS_PLACE_UNDER ? 2 : 1))
        draw_text(where, size / 4, size, PLUM, "%d", obstacle.layers);
}

static void draw_ground(const Board *board, uint32_t x, uint32_t y) {
    JuegosObstacle under = board->under[y][x];
    Point where = on_screen(board, at(x, y));
    float size = cell_size(board);
    if (board->holes[y][x]) return;
    draw_box(where, size - 2, size - 2, size / 7, rgb((x + y) % 2 ? 0x472560 : 0x522D6D));
    bool is_dry = under.layers && under.kind == board->spilled;
    if (board->spilled >= 0 && !is_dry) draw_box(where, size - 4, size - 4, size / 5, rgb(0xB0203C));
    if (under.layers && !is_dry) draw_obstacle(board, under, where, WHITE);
}

static void draw_sprite(const Board *board, uint32_t x, uint32_t y, bool held) {
    const Sprite *sprite = &board->sprites[y][x];
    Point place = sprite_place(board, x, y), where = on_screen(board, place);
    float size = cell_size(board) * (held ? 1.1f : .94f),
          landed = (sprite->age - sprite->duration) / .18f;
    float squash = sprite->motion == DROP && landed > 0 ? size * .14f * sinf(PI * clamp(landed)) : 0;
    if (sprite->motion == GROW) size *= spring(sprite->age / sprite->duration);
    if (held) draw(glow, where, size * 1.5f, CREAM);
    Ink light = fade(WHITE, 1 + 1.6f * place.y);
    if (sprite->piece.kind != JUEGOS_PIECE_NONE)
        draw_turned(piece_art(sprite->piece), at(where.x, where.y + squash / 2), size + squash,
                    size - squash, 0, light);
    if (sprite->top.layers) draw_obstacle(board, sprite->top, where, light);
}

void board_draw(const Board *board, const SDL_Point *held) {
    draw_tray(board, 10, 5, rgb(0xC98F6B));
    draw_tray(board, 10, 0, CREAM);
    draw_tray(board, 5, 0, PLUM);
    for (uint32_t y = 0; y < board->rows; y++) {
        for (uint32_t x = 0; x < board->columns; x++) draw_ground(board, x, y);
    }
    for (uint32_t y = 0; y < board->rows; y++) {
        for (uint32_t x = 0; x < board->columns; x++)
            draw_sprite(board, x, y, held && held->x == (int)x && held->y == (int)y);
    }
}

// The board on screen. It reads the game once, and then follows each action by its steps alone.
#ifndef BOARD_H
#define BOARD_H

#include "canvas.h"
#include "juegos.h"

enum { MAX_SIDE = 32, MAX_KINDS = 10 };

// A piece, or an obstacle that takes its place, on its way to the cell that holds it. Places are in cells.
typedef struct {
    JuegosPiece piece;
    JuegosObstacle top;  // one that covers the piece, too
    enum { GLIDE, DROP, GROW, NUDGE } motion;
    Point from;
    float age, duration;
} Sprite;

typedef struct {
    uint32_t rows, columns;
    Sprite sprites[MAX_SIDE][MAX_SIDE];
    JuegosObstacle under[MAX_SIDE][MAX_SIDE];
    bool holes[MAX_SIDE][MAX_SIDE];
    JuegosObstacleKind kinds[MAX_KINDS];
    int spilled;  // the kind that is drawn where it is not, or -1
    uint64_t score;
    JuegosObjectiveProgress *objectives;
    size_t objective_count;

    JuegosStep *steps;
    size_t step_count, steps_shown;
    float wait;     // seconds until the next beat
    Point striker;  // where the hits now being shown come from
    Ink strike_ink;
} Board;

// A board starts zeroed, and can be read again, as after an undo.
void board_read(Board *board, JuegosMatch3 game);
void board_free(Board *board);

// Starts to show the game's last action. The board must be still.
void board_follow(Board *board, JuegosMatch3 game);
// Leans two pieces towards each other and back, for a hint or a refused swap.
void board_nudge(Board *board, JuegosMove cells);
void board_advance(Board *board, float seconds);
bool board_is_still(const Board *board);

// Where a cell's sprite is now, in cells.
Point sprite_place(const Board *board, uint32_t x, uint32_t y);
// The side of a cell, and the centre of one, on screen.
float cell_size(const Board *board);
Point on_screen(const Board *board, Point cell);
bool cell_at(const Board *board, Point point, SDL_Point *cell);

// `held` is the cell to single out, or NULL.
void board_draw(const Board *board, const SDL_Point *held);

#endif

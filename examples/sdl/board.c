// Steps become motion. No rule is repeated here: the steps say what is hit, what is made and what
// lands where.
#include "board.h"

#include "art.h"
#include "check.h"
#include "effects.h"

void board_free(Board *board) {
    free(board->objectives);
    free(board->steps);
    SDL_zerop(board);
}

static void read_kinds(Board *board, JuegosMatch3 game) {
    JuegosLevel level = juegos_match3_clone_level(game);
    size_t count;
    check(juegos_level_obstacle_kind_count(level, &count));
    board->spilled = -1;
    for (size_t kind = 0; kind < count; kind++) {
        check(juegos_level_obstacle_kind(level, kind, &board->kinds[kind]));
        if (board->kinds[kind].hit_by_spill) board->spilled = (int)kind;
    }
    check(juegos_level_destroy(level));
}

void board_read(Board *board, JuegosMatch3 game) {
    static JuegosObstacles obstacles[MAX_SIDE * MAX_SIDE];
    board_free(board);
    read_kinds(board, game);
    check(juegos_match3_obstacles(game, obstacles, SDL_arraysize(obstacles)));
    check(juegos_match3_rows(game, &board->rows));
    check(juegos_match3_columns(game, &board->columns));
    for (uint32_t y = 0; y < board->rows; y++) {
        for (uint32_t x = 0; x < board->columns; x++) {
            JuegosObstacles cell = obstacles[y * board->columns + x];
            JuegosGround ground;
            board->sprites[y][x] =
                (Sprite){.top = cell.top, .motion = GROW, .duration = .15f + .02f * (x + y)};
            check(juegos_match3_piece(game, x, y, &board->sprites[y][x].piece));
            check(juegos_match3_ground(game, x, y, &ground));
            board->holes[y][x] = ground.kind == JUEGOS_GROUND_HOLE;
            board->under[y][x] = cell.under;
        }
    }
    check(juegos_match3_score(game, &board->score));
    check(juegos_match3_objective_count(game, &board->objective_count));
    board->objectives = calloc(board->objective_count + 1, sizeof *board->objectives);
    check(juegos_match3_objective_progress(game, board->objectives, board->objective_count));
}

void board_follow(Board *board, JuegosMatch3 game) {
    free(board->steps);
    check(juegos_match3_step_count(game, &board->step_count));
    board->steps = calloc(board->step_count + 1, sizeof *board->steps);
    check(juegos_match3_steps(game, board->steps, board->step_count));
    board->steps_shown = 0;
}

bool board_is_still(const Board *board) {
    return board->steps_shown == board->step_count && board->wait <= 0;
}

static void linger(Board *board, float seconds) { board->wait = fmaxf(board->wait, seconds); }

static void send(Board *board, Sprite what, int motion, Point from, uint32_t x, uint32_t y) {
    float duration = motion == DROP ? .17f * sqrtf(y - from.y) : .2f + .04f * distance(from, at(x, y));
    board->sprites[y][x] = (Sprite){what.piece, what.top, motion, from, 0, duration};
    linger(board, duration);
}

void board_nudge(Board *board, JuegosMove cells) {
    Sprite *here = &board->sprites[cells.y][cells.x], *there = &board->sprites[cells.to_y][cells.to_x];
    *here = (Sprite){here->piece, here->top, NUDGE, at(cells.to_x, cells.to_y), 0, .35f};
    *there = (Sprite){there->piece, there->top, NUDGE, at(cells.x, cells.y), 0, .35f};
}

static Ink piece_ink(JuegosPiece piece) {
    return piece.kind == JUEGOS_PIECE_BOMB ? CREAM : candy_ink(piece.color);
}

static void show(Board *board, const JuegosStep *step) {
    JuegosEvent event = step->event;
    Sprite *sprite = &board->sprites[event.y][event.x];
    Sprite moved = {.piece = step->piece, .top = step->obstacle};
    Point cell = at(event.x, event.y),
          origin = step->has_origin ? at(step->origin_x, step->origin_y) : cell;
    Point where = on_screen(board, cell);
    float size = cell_size(board);
    board->score += event.points;

    switch (event.kind) {
    case JUEGOS_EVENT_SWAP: {
        Sprite other = board->sprites[event.to_y][event.to_x];
        send(board, *sprite, GLIDE, cell, event.to_x, event.to_y);
        send(board, other, GLIDE, at(event.to_x, event.to_y), event.x, event.y);
        break;
    }
    case JUEGOS_EVENT_HAMMER:
    case JUEGOS_EVENT_COMBO:
    case JUEGOS_EVENT_FLIGHT:
    case JUEGOS_EVENT_FIRE:
        board->striker = where;
        board->strike_ink = event.kind == JUEGOS_EVENT_FIRE ? piece_ink(step->piece) : GOLD;
        effect_flash(ring, where, size / 2, size * 4, WHITE);
        linger(board, .2f);
        break;
    case JUEGOS_EVENT_HIT:
        effect_beam(board->striker, where, size * .7f, board->strike_ink);
        effect_flash(glow, where, size * .6f, size * 1.7f, fade(CREAM, .8f));
        break;
    case JUEGOS_EVENT_EXPLOSION:
        effect_points(on_screen(board, origin), event.points);
        break;
    case JUEGOS_EVENT_BLAST:
        effect_points(board->striker, event.points);
        break;
    case JUEGOS_EVENT_REMOVE:
    case JUEGOS_EVENT_DISCARD:
        sprite->piece = (JuegosPiece){0};
        effect_flash(piece_art(step->piece), where, size * 1.15f, 0, WHITE);
        effect_flash(ring, where, size / 2, size * 1.3f, piece_ink(step->piece));
        effect_crumbs(where, piece_ink(step->piece), 5);
        linger(board, .24f);
        break;
    case JUEGOS_EVENT_JELLY:
    case JUEGOS_EVENT_CRATE:
    case JUEGOS_EVENT_WEAR:
    case JUEGOS_EVENT_EXIT: {
        const JuegosObstacleKind *kind = &board->kinds[step->obstacle.kind];
        JuegosObstacle *worn =
            kind->place == JUEGOS_PLACE_UNDER ? &board->under[event.y][event.x] : &sprite->top;
        effect_flash(obstacle_art(kind, worn->layers), where, size, size * 1.4f,
                     fade(obstacle_ink(kind), .7f));
        effect_crumbs(where, CREAM, 6);
        bool is_gone = event.kind == JUEGOS_EVENT_EXIT || step->obstacle.layers == 0;
        *worn = is_gone ? (JuegosObstacle){0} : step->obstacle;
        linger(board, .24f);
        break;
    }
    case JUEGOS_EVENT_MAKE:
    case JUEGOS_EVENT_PUT:
        moved.top = sprite->top;
        effect_flash(glow, where, size * 2.5f, size, WHITE);
        send(board, moved, GROW, cell, event.x, event.y);
        break;
    case JUEGOS_EVENT_PROGRESS:
        board->objectives[event.number].done = step->done;
        board->objectives[event.number].asked = step->asked;
        break;
    case JUEGOS_EVENT_FALL:
    case JUEGOS_EVENT_SLIDE:
        // One that has just slid in and falls on sets out from where it is still shown.
        send(board, moved, DROP, sprite_place(board, event.x, event.y), event.to_x, event.to_y);
        *sprite = (Sprite){0};
        break;
    case JUEGOS_EVENT_NEW_CANDY:
    case JUEGOS_EVENT_NEW_OBSTACLE:
        send(board, moved, DROP, origin, event.x, event.y);
        break;
    case JUEGOS_EVENT_SPREAD:
        send(board, moved, GLIDE, cell, event.to_x, event.to_y);
        break;
    case JUEGOS_EVENT_PLACE:
        send(board, moved, step->has_origin ? GLIDE : GROW, origin, event.x, event.y);
        break;
    case JUEGOS_EVENT_MOVE_BONUS:
        effect_points(on_screen(board, at((board->columns - 1) / 2.f, (board->rows - 1) / 2.f)),
                      event.points);
        linger(board, .7f);
        break;
    }
}

// Neighbouring steps of one beat are shown at once.
static enum { SWAP, STRIKE, BURST, SETTLE, REST } beat_of(const JuegosStep *step) {
    switch (step->event.kind) {
    case JUEGOS_EVENT_SWAP:
        return SWAP;
    case JUEGOS_EVENT_HAMMER:
    case JUEGOS_EVENT_COMBO:
    case JUEGOS_EVENT_FLIGHT:
    case JUEGOS_EVENT_FIRE:
    case JUEGOS_EVENT_HIT:
        return STRIKE;
    case JUEGOS_EVENT_FALL:
    case JUEGOS_EVENT_NEW_CANDY:
    case JUEGOS_EVENT_NEW_OBSTACLE:
    case JUEGOS_EVENT_SLIDE:
        return SETTLE;
    case JUEGOS_EVENT_DISCARD:
    case JUEGOS_EVENT_SPREAD:
    case JUEGOS_EVENT_FINALE:
    case JUEGOS_EVENT_PUT:
    case JUEGOS_EVENT_RESHUFFLE:
    case JUEGOS_EVENT_PLACE:
    case JUEGOS_EVENT_MOVE_BONUS:
        return REST;
    default:
        return BURST;
    }
}

// A slide waits for the piece above it to land.
static bool starts_a_beat(const JuegosStep *step) {
    return step->event.kind == JUEGOS_EVENT_SLIDE || beat_of(step) != beat_of(step - 1);
}

void board_advance(Board *board, float seconds) {
    for (uint32_t y = 0; y < board->rows; y++) {
        for (uint32_t x = 0; x < board->columns; x++) board->sprites[y][x].age += seconds;
    }
    board->wait -= seconds;
    if (board->wait > 0 || board->steps_shown == board->step_count) return;
    do {
        show(board, &board->steps[board->steps_shown++]);
    } while (board->steps_shown < board->step_count &&
             !starts_a_beat(&board->steps[board->steps_shown]));
}

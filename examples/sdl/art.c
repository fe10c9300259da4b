// A shape is a signed distance: negative inside, positive outside. So subtracting from one fattens
// and rounds it, the lesser of two is their union, and the greater is their intersection.
#include "art.h"

enum { PIXELS = 128, COLORS = 8, POWERS = JUEGOS_PIECE_FLYER - JUEGOS_PIECE_PLAIN + 1 };

SDL_Texture *sky, *glow, *ring, *star, *padlock;
static SDL_Texture *candies[POWERS * COLORS], *bomb, *jellies[2], *crates[3], *blobs[3];

Ink candy_ink(unsigned color) {
    const int inks[COLORS] = {0xF5334F, 0xFF8A1F, 0xFFDC2E, 0x46CF4B,
                              0x2FA4FF, 0xB558F6, 0xF4F1EC, 0x9A5B34};
    return rgb(inks[color]);
}

static float circle(Point p, float x, float y, float radius) { return distance(p, at(x, y)) - radius; }

static float box(Point p, float half_width, float half_height, float radius) {
    float x = fabsf(p.x) - half_width + radius, y = fabsf(p.y) - half_height + radius;
    return hypotf(fmaxf(x, 0), fmaxf(y, 0)) + fminf(fmaxf(x, y), 0) - radius;
}

// A star with a tip upwards. With `inner` at outer * cos(PI / tips), it is a polygon.
static float spikes(Point p, int tips, float outer, float inner) {
    float half = PI / tips, angle = fabsf(remainderf(atan2f(p.x, -p.y), 2 * half)),
          length = hypotf(p.x, p.y);
    Point q = at(length * cosf(angle), length * sinf(angle)),
          dent = at(inner * cosf(half), inner * sinf(half));
    return copysignf(to_segment(q, at(outer, 0), dent),
                     (q.x - outer) * dent.y - q.y * (dent.x - outer));
}

// Each colour has its own, for players who cannot tell them apart.
static float candy_shape(Point p, int color) {
    Point half = at(fabsf(p.x), p.y);
    float heart = 1;
    switch (color) {
    case JUEGOS_COLOR_RED:
        for (float t = 0; t < 1; t += .04f)
            heart =
                fminf(heart, circle(half, lerp(.35f, 0, t), lerp(-.27f, .63f, t), lerp(.44f, .1f, t)));
        return heart;
    case JUEGOS_COLOR_ORANGE:
        return spikes(at(p.x, p.y - .15f), 3, .64f, .32f) - .25f;
    case JUEGOS_COLOR_YELLOW:
        return spikes(at(p.x, p.y - .05f), 5, .74f, .36f) - .12f;
    case JUEGOS_COLOR_GREEN:
        return fminf(circle(at(half.x, fabsf(p.y)), .33f, .33f, .39f), circle(p, 0, 0, .5f));
    case JUEGOS_COLOR_BLUE:
        return spikes(at(p.x * 1.08f, p.y), 4, .68f, .48f) - .16f;
    case JUEGOS_COLOR_PURPLE:
        return spikes(p, 6, .66f, .572f) - .14f;
    case JUEGOS_COLOR_WHITE:
        return fabsf(circle(p, 0, 0, .5f)) - .27f;
    default:
        return box(p, .7f, .7f, .16f);
    }
}

// Lays ink over the picture, inside a shape.
static void fill(Ink *picture, float shape, Ink ink) {
    float cover = ink.a * clamp(.5f - shape * PIXELS / 3), alpha = cover + picture->a * (1 - cover);
    *picture = mix(*picture, ink, alpha > 0 ? cover / alpha : 1);
    picture->a = alpha;
}

static void shine(Ink *picture, Point p, float x, float y, float inside) {
    fill(picture, fmaxf(to_segment(p, at(x - .09f, y + .07f), at(x + .04f, y - .05f)) - .075f, inside),
         fade(WHITE, .8f));
}

static Ink paint_candy(Point p, int variant) {
    int color = variant % COLORS, kind = JUEGOS_PIECE_PLAIN + variant / COLORS;
    Ink picture = {0}, ink = candy_ink(color), dark = mix(ink, rgb(0x40102C), .55f),
        light = mix(ink, WHITE, .4f);
    if (kind == JUEGOS_PIECE_WRAPPED) {
        float twists = fmaxf(box(p, .96f, .5f, .1f), (fabsf(p.y) - fabsf(p.x) * 1.1f + .6f) * .7f),
              bag = box(p, .68f, .72f, .24f);
        fill(&picture, fminf(twists, bag) - .04f, WHITE);
        fill(&picture, twists + .02f, ink);
        fill(&picture, bag - .04f, WHITE);
        fill(&picture, bag + .02f, mix(ink, WHITE, .6f));
        p = at(p.x / .7f, p.y / .7f);
    }
    if (kind == JUEGOS_PIECE_FLYER) {
        fill(&picture, to_segment(at(fabsf(p.x), p.y), at(.3f, 0), at(.72f, -.55f)) - .24f, WHITE);
        p = at(p.x / .8f, p.y / .8f);
    }
    float body = candy_shape(p, color),
          top = fmaxf(body, candy_shape(at(p.x, p.y + .13f), color)) + .02f;
    fill(&picture, candy_shape(at(p.x, p.y - .07f), color) - .05f, fade(rgb(0x14061E), .35f));
    fill(&picture, body - .05f, dark);
    fill(&picture, body, mix(ink, dark, .38f));
    fill(&picture, top, mix(light, ink, clamp(p.y + .8f)));
    if (kind == JUEGOS_PIECE_ROW_STRIPED || kind == JUEGOS_PIECE_COLUMN_STRIPED) {
        float stripes = fabsf(remainderf(kind == JUEGOS_PIECE_ROW_STRIPED ? p.y : p.x, .38f)) - .085f;
        fill(&picture, fmaxf(stripes, body), color == JUEGOS_COLOR_WHITE ? PINK : WHITE);
    } else {
        shine(&picture, p, color == JUEGOS_COLOR_ORANGE || color == JUEGOS_COLOR_YELLOW ? -.14f : -.3f,
              color == JUEGOS_COLOR_BLUE ? -.22f : -.33f, top + .05f);
    }
    return picture;
}

static Ink paint_bomb(Point p, int sprinkles) {
    Ink picture = {0};
    fill(&picture, circle(p, 0, 0, .9f), CREAM);
    fill(&picture, circle(p, 0, 0, .84f),
         mix(rgb(0x7A4A30), rgb(0x24100C), clamp(distance(p, at(-.3f, -.35f)))));
    for (int i = 0; i < sprinkles; i++) {
        float reach = .72f * sqrtf((i + .5f) / sprinkles), turn = i * 2.4f;  // as a sunflower's seeds
        Point a = at(reach * cosf(turn), reach * sinf(turn)),
              tilt = at(.05f * cosf(i * 1.3f), .05f * sinf(i * 1.3f));
        fill(&picture,
             to_segment(p, at(a.x - tilt.x, a.y - tilt.y), at(a.x + tilt.x, a.y + tilt.y)) - .065f,
             candy_ink(i % 7));
    }
    return picture;
}

static Ink paint_jelly(Point p, int layers) {
    Ink picture = {0};
    float slab = box(p, .96f, .96f, .26f);
    fill(&picture, slab,
         layers == 1 ? fade(rgb(0xFF8FCB), .5f) : mix(rgb(0xFFC4E4), rgb(0xFF8CC6), (p.y + 1) / 2));
    fill(&picture, fabsf(slab + .03f) - .03f, fade(rgb(0xFFD9EE), .75f));
    if (layers == 2) fill(&picture, fabsf(slab + .17f) - .025f, fade(WHITE, .8f));
    fill(&picture, to_segment(p, at(-.76f, -.6f), at(-.6f, -.76f)) - .05f, fade(WHITE, .7f));
    return picture;
}

// Each layer darkens the wood and adds a brace.
static Ink paint_crate(Point p, int layers) {
    Ink picture = {0}, wood = mix(rgb(0xF0BC74), rgb(0xA8632F), (layers - 1) / 2.f),
        dark = rgb(0x55290F);
    float outside = box(p, .95f, .95f, .14f), boards = fabsf(outside + .16f) - .11f;
    if (layers > 1) boards = fminf(boards, to_segment(p, at(-.72f, .72f), at(.72f, -.72f)) - .12f);
    if (layers > 2) boards = fminf(boards, to_segment(p, at(-.72f, -.72f), at(.72f, .72f)) - .12f);
    fill(&picture, outside, mix(wood, dark, fabsf(remainderf(p.y - .23f, .46f)) < .025f ? .7f : .28f));
    fill(&picture, fmaxf(boards - .05f, outside), dark);
    fill(&picture, boards, mix(wood, WHITE, .1f - .1f * p.y));
    fill(&picture, circle(at(fabsf(p.x), fabsf(p.y)), .77f, .77f, .05f), dark);
    return picture;
}

// White, to be tinted: a slab, a ball and a grille.
static Ink paint_blob(Point p, int variant) {
    Ink picture = {0};
    float slab = box(p, .94f, .94f, .3f), bars = fabsf(remainderf(p.x, .6f)) - .05f,
          grille = fminf(fmaxf(bars, slab), fabsf(slab + .05f) - .05f),
          shapes[] = {slab, circle(p, 0, 0, .78f), grille};
    fill(&picture, shapes[variant] - .04f, rgb(0x605060));
    fill(&picture, shapes[variant], mix(WHITE, rgb(0xB8B0B8), (p.y + 1) / 2));
    return picture;
}

static Ink paint_padlock(Point p, int unused) {
    (void)unused;
    float body = fminf(box(at(p.x, p.y - .3f), .7f, .55f, .18f),
                       fabsf(box(at(p.x, p.y + .1f), .42f, .65f, .42f)) - .11f);
    return fade(WHITE, .5f - fmaxf(body, .11f - to_segment(p, at(0, .2f), at(0, .45f))) * 16);
}

static Ink paint_light(Point p, int is_ring) {
    float reach = hypotf(p.x, p.y),
          strength = clamp(is_ring ? 1 - fabsf(reach - .85f) * 8 : 1.3f * (1 - reach));
    return fade(WHITE, strength * strength * (3 - 2 * strength));
}

// Dusk over three rows of hills.
static Ink paint_sky(Point p, int hills) {
    Ink picture =
        mix(mix(rgb(0x45267E), rgb(0xC2529B), clamp(p.y + 1)), rgb(0xFFB07C), clamp(p.y * 1.7f));
    for (int i = 0; i < hills; i++) {
        float crest = .42f + .18f * i + .07f * sinf(p.x * (3.4f + i) + 2.1f * i);
        picture = mix(picture, mix(rgb(0xE0709C), rgb(0x7B3486), i / (hills - 1.f)),
                      clamp((p.y - crest) * 200));
    }
    return picture;
}

void art_open(void) {
    for (int i = 0; i < POWERS * COLORS; i++) candies[i] = bake(paint_candy, i, PIXELS);
    for (int i = 0; i < 2; i++) jellies[i] = bake(paint_jelly, i + 1, PIXELS);
    for (int i = 0; i < 3; i++) crates[i] = bake(paint_crate, i + 1, PIXELS);
    for (int i = 0; i < 3; i++) blobs[i] = bake(paint_blob, i, PIXELS);
    bomb = bake(paint_bomb, 21, PIXELS);
    glow = bake(paint_light, false, PIXELS);
    ring = bake(paint_light, true, PIXELS);
    padlock = bake(paint_padlock, 0, 48);
    sky = bake(paint_sky, 3, 512);
    star = candies[JUEGOS_COLOR_YELLOW];
}

SDL_Texture *piece_art(JuegosPiece piece) {
    return piece.kind == JUEGOS_PIECE_BOMB
               ? bomb
               : candies[(piece.kind - JUEGOS_PIECE_PLAIN) * COLORS + piece.color];
}

static bool is_wooden(const JuegosObstacleKind *kind) {
    return kind->hit_by_beside && !kind->hit_by_bomb && kind->columns * kind->rows == 1;
}

SDL_Texture *obstacle_art(const JuegosObstacleKind *kind, unsigned layers) {
    if (kind->place == JUEGOS_PLACE_UNDER) return jellies[layers > 1];
    if (kind->place == JUEGOS_PLACE_OVER) return blobs[2];
    if (kind->motion != JUEGOS_MOTION_FIXED) return blobs[1];
    return is_wooden(kind) ? crates[SDL_clamp(layers, 1u, 3u) - 1] : blobs[0];
}

Ink obstacle_ink(const JuegosObstacleKind *kind) {
    if (kind->color != JUEGOS_COLOR_NONE) return candy_ink(kind->color);
    if (kind->exits) return rgb(0xD01040);
    if (kind->spreads) return GOLD;
    if (kind->source) return rgb(0x5FD0C0);
    if (kind->columns * kind->rows > 1) return rgb(0xFFC4E4);
    if (obstacle_art(kind, 1) != blobs[0]) return WHITE;
    return rgb(kind->hit_by_beside ? 0xB0A8A0 : kind->hit_by_blast ? 0x6C8CB8 : 0x706078);
}

// The game's pictures, painted when it starts.
#ifndef ART_H
#define ART_H

#include "canvas.h"
#include "juegos.h"

extern SDL_Texture *sky, *glow, *ring, *star, *padlock;

void art_open(void);
Ink candy_ink(unsigned color);
SDL_Texture *piece_art(JuegosPiece piece);
// Any kind of obstacle, by its properties: a picture, and the ink to tint it with.
SDL_Texture *obstacle_art(const JuegosObstacleKind *kind, unsigned layers);
Ink obstacle_ink(const JuegosObstacleKind *kind);

#endif

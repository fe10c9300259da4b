# make run [WORLD=cereza]  play a built-in world, or a world file
# make check               let a robot play without a window
# LIBRARY=path/libjuegos.a uses a library that is already built.

ROOT = ../..
BUILD = $(ROOT)/target/sdl
OWN_LIBRARY = target/release/libjuegos.a
LIBRARY = $(ROOT)/$(OWN_LIBRARY)
CFLAGS ?= -O2 -g
GAME = app.c art.c board.c board_view.c canvas.c effects.c font.c level.c panel.c path.c widgets.c

.PHONY: run check $(ROOT)/$(OWN_LIBRARY)

run: $(BUILD)/main
	$< $(WORLD)

check: $(BUILD)/robot
	SDL_VIDEODRIVER=dummy $<

$(BUILD)/%: %.c $(GAME) $(wildcard *.h) $(LIBRARY)
	mkdir -p $(BUILD)
	$(CC) -std=c11 -Wall -Wextra -pedantic $(CFLAGS) -I.. -I$(ROOT)/include $$(sdl2-config --cflags) \
	    $< $(GAME) $(LIBRARY) $$(sdl2-config --libs) -lpthread -ldl -lm -o $@

$(ROOT)/$(OWN_LIBRARY):
	$(MAKE) -C $(ROOT) $(OWN_LIBRARY)

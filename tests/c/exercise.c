// Wins a game of examples/buscaminas.c, whose board is known because its seed is chosen here.
#include "expect.h"

#define juegos_random_seed() 7
#define main exercise
#include "buscaminas.c"
#undef main

int main(void) {
    uint8_t mines[81];
    JuegosLayout layout = juegos_layout_generate(9, 9, 10, JUEGOS_START_SAFE, 0, 0, 7);
    OK(juegos_layout_cells(layout, mines, sizeof mines));
    OK(juegos_layout_destroy(layout));

    // Only the cells that are still hidden when their turn comes are typed.
    JuegosMinesweeper game = juegos_minesweeper_create(9, 9, 10, JUEGOS_START_SAFE, 7);
    FILE *typed = fopen("typed.txt", "w");
    fprintf(typed, "4\n1\n1\nf 9 9\nf 9\n9\n0 0\n");
    for (uint32_t cell = 0; cell < 81; cell++) {
        uint8_t seen;
        OK(juegos_minesweeper_cell(game, cell % 9, cell / 9, &seen));
        if (!mines[cell] && seen == JUEGOS_CELL_HIDDEN) {
            OK(juegos_minesweeper_reveal(game, cell % 9, cell / 9, NULL));
            fprintf(typed, "%u\n%u\n", cell % 9 + 1, cell / 9 + 1);
        }
    }
    fprintf(typed, " \nÍñigo\n2\n");
    fclose(typed);
    OK(juegos_minesweeper_destroy(game));

    remove(TIMES_FILE);
    EXPECT(freopen("typed.txt", "r", stdin) && freopen("screen.txt", "w+", stdout));
    exercise();
    static char screen[1 << 16];
    rewind(stdout);
    EXPECT(fread(screen, 1, sizeof screen - 1, stdout) > 0);
    const char *shown[] = {"de 1 a 3", "  F\n", "Escriba la columna", "¡Ganó! Tiempo", "el nombre está vacío", "s  Íñigo\n"};
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++) {
        EXPECT(strstr(screen, shown[i]));
    }
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

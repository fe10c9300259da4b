// The Minesweeper exercise, in Spanish: three sizes, three difficulties, the time, a name and the
// best times, which it keeps in tiempos.toml.
#include "check.h"

enum { MOST_CELLS = 30 * 16, TIMES_SHOWN = 10 };
static const char TIMES_FILE[] = "tiempos.toml";

typedef struct {
    uint32_t width, height, mines;
} Board;

// The end of the input ends the program.
static const char *ask(const char *question) {
    static char line[512];
    printf("%s", question);
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin)) {
        exit(EXIT_SUCCESS);
    }
    return line;
}

// The player counts from 1, and the library from 0.
static uint32_t ask_index(const char *question, uint32_t count) {
    unsigned number;
    while (sscanf(ask(question), "%u", &number) != 1 || number < 1 || number > count) {
        printf("Escriba un número de 1 a %u.\n", count);
    }
    return number - 1;
}

static Board choose_board(void) {
    Board board;
    uint32_t size = ask_index("Tamaño [1 pequeño, 2 mediano, 3 grande]: ", 3);
    check(juegos_minesweeper_preset_size(size, &board.width, &board.height));
    uint32_t difficulty = ask_index("Dificultad [1 fácil, 2 normal, 3 difícil]: ", 3);
    check(juegos_minesweeper_preset_mines(difficulty, board.width, board.height, &board.mines));
    return board;
}

static void draw(JuegosMinesweeper game, Board board) {
    static const char symbols[] = ".12345678-F?*#X";
    uint8_t cells[MOST_CELLS];
    check(juegos_minesweeper_view(game, cells, sizeof cells));

    printf("\n  ");
    for (uint32_t x = 0; x < board.width; x++) {
        printf("%3u", x + 1);
    }
    for (uint32_t y = 0; y < board.height; y++) {
        printf("\n%2u", y + 1);
        for (uint32_t x = 0; x < board.width; x++) {
            printf("%3c", symbols[cells[y * board.width + x]]);
        }
    }
    printf("\n");
}

static void take_turn(JuegosMinesweeper game, Board board) {
    unsigned x, y;
    const char *line = ask("Leer x (o f x, para una bandera): ");
    bool flag = sscanf(line, " f %u", &x) == 1;
    int given = sscanf(line, flag ? " f %u %u" : "%u %u", &x, &y);
    if (given < 1 || x < 1 || x > board.width || (given == 2 && (y < 1 || y > board.height))) {
        printf("Escriba la columna, de 1 a %u, y luego la fila, de 1 a %u.\n", board.width, board.height);
        return;
    }
    uint32_t row = given == 2 ? y - 1 : ask_index("Leer y: ", board.height);
    check(flag ? juegos_minesweeper_toggle_flag(game, x - 1, row)
               : juegos_minesweeper_reveal(game, x - 1, row, NULL));
    draw(game, board);
}

static void keep_time(JuegosMinesweeper game) {
    uint64_t milliseconds;
    JuegosStatus status;
    check(juegos_minesweeper_milliseconds(game, &milliseconds));
    printf("¡Ganó! Tiempo: %.1f s\n", (double)milliseconds / 1000);
    do {
        status = juegos_minesweeper_record_time(game, TIMES_FILE, ask("Su nombre: "), NULL);
        if (status != JUEGOS_OK) {
            printf("No se guardó: %s\n", juegos_last_error());
        }
    } while (status == JUEGOS_INVALID_TEXT);
}

// The file has the times of every board, each board's from the fastest.
static void show_best_times(Board board) {
    JuegosBestTimes times = juegos_best_times_load(TIMES_FILE);
    size_t count;
    int place = 0;
    check(juegos_best_times_count(times, &count));
    printf("Mejores tiempos\n");
    for (size_t i = 0; i < count && place < TIMES_SHOWN; i++) {
        JuegosBestTime time;
        check(juegos_best_times_time(times, i, &time));
        if (time.width == board.width && time.height == board.height && time.mines == board.mines) {
            char *name = juegos_best_times_name(times, i);
            printf("%2d. %7.1f s  %s\n", ++place, (double)time.milliseconds / 1000, name);
            juegos_string_destroy(name);
        }
    }
    check(juegos_best_times_destroy(times));
}

static void play(Board board) {
    JuegosMinesweeper game = juegos_minesweeper_create(board.width, board.height, board.mines,
                                                       JUEGOS_START_SAFE, juegos_random_seed());
    JuegosState state = JUEGOS_STATE_PLAYING;
    draw(game, board);
    while (state == JUEGOS_STATE_PLAYING) {
        take_turn(game, board);
        check(juegos_minesweeper_state(game, &state));
    }
    if (state == JUEGOS_STATE_WON) {
        keep_time(game);
        show_best_times(board);
    } else {
        printf("Pisó una mina.\n");
    }
    check(juegos_minesweeper_destroy(game));
}

int main(void) {
    check(juegos_set_language(JUEGOS_LANGUAGE_SPANISH));
    printf("Buscaminas\n");
    do {
        play(choose_board());
    } while (ask_index("¿Otra partida? [1 sí, 2 no]: ", 2) == 0);
    return 0;
}

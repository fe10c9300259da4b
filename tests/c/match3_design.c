// A designer's sheet: rows in and out, fields, targets and tuning.
#include "expect.h"

enum { ROWS = 3, COLUMNS = 8 };

static const char *const CELLS[ROWS * COLUMNS] = {
    "Nombre", "Filas", "Columnas", "Puntos", "Jugadas", "Tasa objetivo", "Notas",    "Colres",
    "Tilo",   "7",     "7",        "100",    "10",      "90%",           "tutorial", NULL,
    "Ruda",   "7",     "7",        "90000",  "10",      "40%",           NULL,       "5",
};

static void sheets(JuegosWorld world) {
    size_t rows, columns;
    char *cells[ROWS * COLUMNS];
    OK(juegos_world_required_columns_in(CELLS, ROWS, COLUMNS, &columns));
    EXPECT(columns == 5);
    EXPECT(text_has(juegos_world_warnings(world), "H1: \"Colres\" looks like"));
    OK(juegos_world_to_rows_count(world, "Hierbas", &rows, &columns));
    EXPECT(rows == ROWS && columns == COLUMNS);
    FAILS(juegos_world_to_rows(world, "Hierbas", cells, 3), JUEGOS_SHORT_BUFFER, "needs 24");
    OK(juegos_world_to_rows(world, "Hierbas", cells, ROWS * COLUMNS));
    for (size_t i = 0; i < ROWS * COLUMNS; i++) EXPECT(text_is(cells[i], CELLS[i] ? CELLS[i] : ""));
    GIVES_NULL(juegos_world_from_rows("w", NULL, 1, 1), JUEGOS_NULL_POINTER, "cells");
    GIVES_NULL(juegos_world_from_rows("w", CELLS, 1, COLUMNS), JUEGOS_BAD_FORMAT, "no row below");

    char *json = juegos_world_to_cells(world, "Hierbas");
    JuegosWorld typed = juegos_world_from_cells("Hierbas", json);
    EXPECT(text_has(json, "[\"Tilo\",7.0,7.0,100.0,") && !JUEGOS_IS_NULL(typed));
    OK(juegos_world_destroy(typed));
    GIVES_NULL(juegos_world_from_cells("w", "[[{}]]"), JUEGOS_BAD_FORMAT, "not rows of cells");
}

static void fields(JuegosLevel level) {
    EXPECT(text_is(juegos_level_field(level, "Notas"), "tutorial"));
    OK(juegos_level_set_field(level, "Estado", "listo"));
    OK(juegos_level_set_field(level, "Notas", NULL));
    EXPECT(text_is(juegos_level_field_name(level, 0), "Estado"));
    EXPECT(!juegos_level_field_name(level, 1) && !juegos_level_field(level, "Notas"));
    EXPECT(juegos_last_status() == JUEGOS_OK);
    FAILS(juegos_level_set_field(level, "", "x"), JUEGOS_INVALID_TEXT, "empty");

    GIVES(double, juegos_level_target_win_rate, level, 0.9);
    FAILS(juegos_level_set_target_win_rate(level, 35), JUEGOS_OUT_OF_RANGE, "from 0 to 1");
    OK(juegos_level_set_target_win_rate(level, -1));
    GIVES(double, juegos_level_target_win_rate, level, -1);
    OK(juegos_level_set_fixed(level, true));
    GIVES(bool, juegos_level_fixed, level, true);
}

static void tuning(JuegosWorld world) {
    uint32_t flags;
    JuegosAnalysis analysis = juegos_world_analyze_json(world, "{\"games\": 100}", NULL);
    EXPECT(text_has(juegos_analysis_to_json(analysis), "\"master\":{\"win_rate\":0.0,"));
    OK(juegos_analysis_flags(analysis, 1, &flags));
    EXPECT(flags == (JUEGOS_LEVEL_IMPOSSIBLE | JUEGOS_LEVEL_CLIFF | JUEGOS_LEVEL_OFF_TARGET));
    JuegosWinRate rate;
    OK(juegos_analysis_win_rate(analysis, 1, &rate));
    EXPECT(rate.games == 100 && rate.wins == 0);
    OK(juegos_analysis_destroy(analysis));

    char *report;
    const char *options = "{\"change\": \"goals\", \"stars\": true, \"games\": 400}";
    JuegosStarScores stars;
    JuegosWorld tuned = juegos_world_tune(world, options, NULL, &report);
    OK(juegos_level_star_scores(juegos_world_last_level(tuned), &stars));
    EXPECT(stars.enabled && text_has(report, "\"target\":0.4,\"reach\":\"nearest\""));
    GIVES(uint32_t, juegos_level_max_moves, juegos_world_last_level(tuned), 10);
    OK(juegos_world_destroy(tuned));
    GIVES_NULL(juegos_world_tune(world, "{\"game\": 1}", NULL, NULL), JUEGOS_BAD_FORMAT, "game");
    GIVES_NULL(juegos_world_tune(world, "{\"games\": 0}", NULL, NULL), JUEGOS_OUT_OF_RANGE, "one game");
}

int main(void) {
    JuegosWorld world = juegos_world_from_rows("Hierbas", CELLS, ROWS, COLUMNS);
    sheets(world);
    fields(juegos_world_first_level(world));
    tuning(world);
    OK(juegos_world_destroy(world));
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

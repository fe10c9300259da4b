// The solvers, the level analysis and their callbacks.
#include "expect.h"

// Calls the library from inside the work, and cancels once some of it is done.
static bool destroy_and_cancel(uint64_t done, uint64_t total, void *world) {
    OK(juegos_world_destroy(*(JuegosWorld *)world));
    ((JuegosWorld *)world)->id = 0;
    return total > 0 && done == 0;
}

static void mastermind(void) {
    JuegosMastermindRules rules;
    JuegosStrategy strategy;
    JuegosFeedback none = {0, 0}, all = {4, 4};
    uint64_t code;
    OK(juegos_mastermind_preset(JUEGOS_PRESET_CLASSIC, 4, &rules));
    OK(juegos_mastermind_strategy(rules, JUEGOS_METHOD_KNUTH, NULL, &strategy));
    EXPECT(strategy.total == 5801 && strategy.max_guesses == 5 && strategy.distribution[4] == 694);

    JuegosSolver solver = juegos_solver_create(rules, 1);
    OK(juegos_solver_best_guess(solver, JUEGOS_METHOD_KNUTH, NULL, &code));
    OK(juegos_solver_add_clue(solver, code, none));
    GIVES(uint64_t, juegos_solver_remaining, solver, 256);
    OK(juegos_solver_add_clue(solver, code, all));
    FAILS(juegos_solver_next_guess(solver, NULL, &code), JUEGOS_CONTRADICTION, "contradict");
    OK(juegos_solver_remove_clue(solver, 0));
    OK(juegos_solver_consistent_code(solver, NULL, &code));
    EXPECT(code == 11);
    OK(juegos_solver_set_budget(solver, 0));
    FAILS(juegos_solver_consistent_code(solver, NULL, &code), JUEGOS_OVER_BUDGET, "undecided");
    OK(juegos_solver_destroy(solver));
}

static void remaining_codes(void) {
    JuegosMastermindRules rules;
    JuegosFeedback swapped = {7, 5};
    uint64_t codes[21];
    size_t count;
    OK(juegos_mastermind_preset(JUEGOS_PRESET_DEFAULT, 7, &rules));
    JuegosSolver solver = juegos_solver_create(rules, 1);
    OK(juegos_solver_add_clue(solver, 1234567, swapped));
    GIVES(uint64_t, juegos_solver_remaining, solver, 21);
    FAILS(juegos_solver_remaining_codes(solver, NULL, NULL, codes, 20), JUEGOS_SHORT_BUFFER, "needs 21");
    OK(juegos_solver_remaining_codes(solver, NULL, &count, codes, 21));
    EXPECT(count == 21 && codes[0] == 1234576 && codes[20] == 7234561);
    OK(juegos_solver_destroy(solver));
}

static void trees(void) {
    JuegosMastermindRules rules = {2, 2, JUEGOS_RULE_LEADING_ZERO, 0};
    JuegosFeedback answers[] = {{1, 1}, {2, 0}, {0, 0}}, branches[2];
    JuegosStrategy strategy;
    uint64_t guess;
    size_t count;
    JuegosTree built = juegos_tree_create(rules, JUEGOS_METHOD_KNUTH, NULL, NULL);
    char *json = juegos_tree_to_text(built);
    JuegosTree tree = juegos_tree_from_text(json);
    juegos_string_destroy(json);
    OK(juegos_tree_destroy(built));

    OK(juegos_tree_strategy(tree, &strategy));
    OK(juegos_tree_rules(tree, &rules));
    EXPECT(strategy.total == 8 && strategy.max_guesses == 3 && rules.symbols == 2);
    OK(juegos_tree_branch_count(tree, NULL, 0, &count));
    OK(juegos_tree_branches(tree, NULL, 0, branches, 2));
    OK(juegos_tree_next_guess(tree, answers, 2, &guess));
    EXPECT(count == 2 && branches[1].exact == 1 && guess == 10);
    FAILS(juegos_tree_next_guess(tree, answers, 3, &guess), JUEGOS_CONTRADICTION, "contradict");
    EXPECT(text_has(juegos_tree_to_dot(tree), "digraph"));
    GIVES_NULL(juegos_tree_from_text("{}"), JUEGOS_BAD_FORMAT, "`format`");
    GIVES_NULL(juegos_tree_load("no/such.json"), JUEGOS_IO_ERROR, "such.json");
    OK(juegos_tree_destroy(tree));
}

static void optimal_trees(void) {
    JuegosMastermindRules rules = {4, 5, JUEGOS_RULE_LEADING_ZERO, 0};
    JuegosStrategy strategy;
    uint64_t bound;
    JuegosTree tree = juegos_tree_create(rules, JUEGOS_METHOD_OPTIMAL, NULL, &bound);
    OK(juegos_tree_strategy(tree, &strategy));
    EXPECT(strategy.total == 2463 && bound == 2463);
    OK(juegos_tree_destroy(tree));
    OK(juegos_tree_destroy(juegos_tree_create_optimal(rules, 0, NULL, &bound)));
    EXPECT(bound < 2463);
    rules.max_attempts = 2;
    tree = juegos_tree_create_optimal(rules, JUEGOS_STRATEGY_DEFAULT_BUDGET, NULL, NULL);
    GIVES_NULL(tree, JUEGOS_CONTRADICTION, "no strategy");
}

static void minesweeper(void) {
    JuegosPosition position = juegos_position_from_text("5x1x2\nH1F1H\n");
    JuegosMinesweeper game = juegos_minesweeper_create(9, 9, 25, JUEGOS_START_NO_GUESS, 1);
    JuegosReveal reveal;
    JuegosHint hint;
    JuegosWinRate rate;
    double risks[5];
    OK(juegos_position_odds(position, risks, 5));
    EXPECT(risks[0] == 1 && risks[1] == -1 && risks[2] == 0);
    OK(juegos_position_hint_with(position, JUEGOS_EFFORT_HIGH, &hint));
    EXPECT(hint.x == 2 && hint.risk == 0);
    FAILS(juegos_minesweeper_hint_with(game, 2, &hint), JUEGOS_OUT_OF_RANGE, "effort");
    OK(juegos_position_destroy(position));

    OK(juegos_minesweeper_set_budget(game, 1));
    FAILS(juegos_minesweeper_reveal(game, 4, 4, NULL), JUEGOS_OVER_BUDGET, "no no-guess board");
    OK(juegos_minesweeper_set_budget(game, 1000000));
    do {
        OK(juegos_minesweeper_hint(game, &hint));
        OK(juegos_minesweeper_reveal(game, hint.x, hint.y, &reveal));
        EXPECT(hint.risk == 0);
    } while (reveal.state != JUEGOS_STATE_WON);
    OK(juegos_minesweeper_destroy(game));
    OK(juegos_minesweeper_autoplay(9, 9, 10, JUEGOS_START_NO_GUESS, 20, 1, NULL, &rate));
    EXPECT(rate.wins == 20 && rate.high == 1);
    OK(juegos_minesweeper_autoplay_with(9, 9, 10, JUEGOS_START_NO_GUESS, JUEGOS_EFFORT_HIGH, 5, 1, NULL, &rate));
    EXPECT(rate.wins == 5);
}

static void match3(void) {
    JuegosWorld world = juegos_world_from_csv("world,name,rows,columns,min_score,max_moves\nw,a,7,7,900,99");
    JuegosWork work = {1, destroy_and_cancel, &world};
    uint32_t bot = JUEGOS_BOT_GREEDY, flags;
    JuegosBotReport report;
    uint32_t moves;

    JuegosAnalysis analysis = juegos_world_analyze(world, &bot, 1, 50, 1, NULL);
    OK(juegos_analysis_flags(analysis, 0, &flags));
    OK(juegos_analysis_report(analysis, 0, bot, &report));
    EXPECT(flags == JUEGOS_LEVEL_TRIVIAL && report.win_rate.wins == 50 && report.moves_to_spare > 80);
    FAILS(juegos_analysis_report(analysis, 0, JUEGOS_BOT_EXPERT, &report), JUEGOS_OUT_OF_RANGE, "expert");
    OK(juegos_analysis_destroy(analysis));

    JuegosWorld result = juegos_world_tune(world, "{\"win_rate\": [0.5, 0.5]}", NULL, NULL);
    OK(juegos_level_max_moves(juegos_world_first_level(result), &moves));
    EXPECT(moves < 10);
    OK(juegos_world_destroy(result));
    GIVES_NULL(juegos_world_analyze(world, &bot, 1, UINT32_MAX, 1, &work), JUEGOS_CANCELLED, "cancelled");
}

int main(void) {
    mastermind();
    remaining_codes();
    trees();
    optimal_trees();
    minesweeper();
    match3();
    EXPECT(juegos_live_handles() == 0);
    return 0;
}

// Mastermind with four digits, in Spanish. Type a guess, or 0 to give up.
#include <inttypes.h>

#include "check.h"

int main(void) {
    check(juegos_set_language(JUEGOS_LANGUAGE_SPANISH));
    JuegosMastermindRules rules;
    check(juegos_mastermind_preset(JUEGOS_PRESET_DEFAULT, 4, &rules));
    JuegosMastermind game = juegos_mastermind_create(rules, juegos_random_seed());
    JuegosState state = JUEGOS_STATE_PLAYING;
    JuegosAttempt attempt;
    char line[100];

    while (state == JUEGOS_STATE_PLAYING) {
        printf("Adivine mi número de 4 dígitos (con 0 se rinde): ");
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) {
            break;
        }
        if (juegos_mastermind_guess_text(game, line, &attempt) != JUEGOS_OK) {
            printf("No cuenta: %s\n", juegos_last_error());
            continue;
        }
        check(juegos_mastermind_state(game, &state));
        if (state != JUEGOS_STATE_LOST) {
            printf("Presentes: %d. En su lugar: %d. Puntos: %" PRIu64 ".\n",
                   attempt.feedback.present, attempt.feedback.exact, attempt.points);
        }
    }

    uint64_t secret;
    check(juegos_mastermind_secret(game, &secret));
    printf("%s %" PRIu64 ".\n", state == JUEGOS_STATE_WON ? "¡Adivinó! Era" : "Era", secret);
    check(juegos_mastermind_destroy(game));
    return 0;
}

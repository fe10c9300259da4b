// A student goes from check.h to juegos.hpp, and keeps both.
#include <sstream>

#include "check.h"
#include "juegos.hpp"

using juegos::check;

int main() {
    JuegosFeedback feedback;
    check(juegos_mastermind_score_guess(4192, 9012, 4, &feedback));
    std::ostringstream shown;
    shown << feedback.present << ' ' << feedback.exact;
    uint64_t points;
    check(juegos_mastermind_attempt_points(4, 1, feedback, &points));
    try {
        check(juegos_mastermind_score_guess(1, 1, 99, &feedback));
    } catch (const juegos::Error &) {
        return shown.str() == "3 1" && points == 4500 && sizeof feedback == 2 ? 0 : 1;
    }
    return 1;
}

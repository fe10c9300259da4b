// The examples' one way to stop: with the library's own message.
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

#include "juegos.h"

// A call that fails to give a handle gives a null one, which the next call refuses with the cause
// in its message. So checking the statuses is enough.
#ifdef __cplusplus
template <class = void>  // so that it yields to the `check` of juegos.hpp where both are in sight
#endif
static inline void check(JuegosStatus status) {
    if (status != JUEGOS_OK) {
        fprintf(stderr, "error: %s\n", juegos_last_error());
        exit(EXIT_FAILURE);
    }
}

#endif

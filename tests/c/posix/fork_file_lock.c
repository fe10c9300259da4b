// An idle child, forked while another thread records times, does not keep their file locked.
#include "child.h"

#include <time.h>

enum { CHILDREN = 10 };

static void record(void) {
    JuegosBestTime time = {9, 9, 10, JUEGOS_START_SAFE, 5000, 0, 0};
    OK(juegos_best_times_record("times.toml", "Ana", time, NULL));
}

static void *keep_recording(void *unused) {
    while (!stop(false)) {
        record();
    }
    return unused;
}

int main(void) {
    pthread_t recorder;
    int ends[2];
    char byte;
    alarm(PATIENCE);
    EXPECT(pipe(ends) == 0 && pthread_create(&recorder, NULL, keep_recording, NULL) == 0);
    for (int i = 0; i < CHILDREN; i++) {
        nanosleep(&(struct timespec){0, 3000000}, NULL);
        if (fork() == 0) {
            // Idle until the parent closes the pipe.
            close(ends[1]);
            EXPECT(read(ends[0], &byte, 1) == 0);
            execlp("true", "true", (char *)NULL);
            _exit(EXIT_FAILURE);
        }
    }
    stop(true);
    EXPECT(pthread_join(recorder, NULL) == 0);
    record();
    close(ends[1]);
    for (int i = 0; i < CHILDREN; i++) {
        EXPECT(wait(NULL) > 0);
    }
    return 0;
}

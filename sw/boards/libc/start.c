/* What a user's program expects around main(). It is linked with --wrap=main. */
#include <stdlib.h>
#include <unistd.h>

#include "boards/board.h"

extern void (*const board_constructors_start[])(void), (*const board_constructors_end[])(void);

int __real_main(void);
int __wrap_main(void);

int __wrap_main(void)
{
    for (void (*const *next)(void) = board_constructors_start; next < board_constructors_end; next++)
        (*next)();
    exit(__real_main()); /* flushes stdout */
}

__attribute__((weak)) void _exit(int status)
{
    board_exit(status);
}

/* Sends the C library's standard output to the UART. A program may replace each of these. */
#include <stddef.h>
#include <stdio.h>
#include <sys/stat.h>

#include "boards/board.h"

#define WEAK __attribute__((weak))

static void put(char character)
{
    board_print((const char[]){character, 0});
}

#ifdef __PICOLIBC__

static int put_to(char character, FILE *file)
{
    (void)file;
    put(character);
    return (unsigned char)character;
}

static FILE uart = FDEV_SETUP_STREAM(put_to, NULL, NULL, _FDEV_SETUP_WRITE);
WEAK FILE *const stdout = &uart;
WEAK FILE *const stderr = &uart;

#else /* newlib */

enum { HEAP_BYTES = 8 << 10 };

WEAK int _write(int file, const char *text, int len)
{
    (void)file;
    for (int i = 0; i < len; i++)
        put(text[i]);
    return len;
}

WEAK void *_sbrk(ptrdiff_t more)
{
    static _Alignas(max_align_t) char heap[HEAP_BYTES];
    static ptrdiff_t used;
    if (more > HEAP_BYTES - used)
        return (void *)-1;
    used += more;
    return heap + used - more;
}

WEAK int _fstat(int file, struct stat *status)
{
    (void)file;
    *status = (struct stat){.st_mode = S_IFCHR};
    return 0;
}

WEAK int _isatty(int file)
{
    (void)file;
    return 1;
}

static int unsupported(void)
{
    return -1;
}

int _read(void) WEAK __attribute__((alias("unsupported")));
int _lseek(void) WEAK __attribute__((alias("unsupported")));
int _close(void) WEAK __attribute__((alias("unsupported")));
int _getpid(void) WEAK __attribute__((alias("unsupported")));
int _kill(void) WEAK __attribute__((alias("unsupported")));

#endif

/* pqm4 and PQClean each have a header like this one. */
#ifndef RANDOMBYTES_H
#define RANDOMBYTES_H

#include <stddef.h>
#include <stdint.h>

/* Returns 0 once `out` is full. */
int randombytes(uint8_t *out, size_t len);

#endif

/* Stands for the software hash that a program has before it is ported. */
#ifndef OWN_SHAKE_H
#define OWN_SHAKE_H

#include <stddef.h>
#include <stdint.h>

void own_shake256(uint8_t digest[32], const uint8_t *message, size_t len);

#endif

/* Included first in each file of the server: its stack pointer becomes a plain variable. */
#include <string.h>

#include "apps/server/server.h"

#define register extern
#define __asm__(name)
#include "apps/server/meter.h"
#undef register
#undef __asm__

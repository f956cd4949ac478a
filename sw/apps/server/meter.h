/* Measures one library call: its cycles, its stack and its attempts. */
#ifndef SPICULE_SERVER_METER_H
#define SPICULE_SERVER_METER_H

#include <stdbool.h>

#include "server.h"

/* The measurements that follow go to `out`. */
void meter_attach(reply *out, bool measure_stack);

register uint32_t *stack_pointer __asm__("sp");

void meter_start(uint32_t *stack);
int meter_stop(int status);

/* Has the value of `call`. */
#define METERED(call) (meter_start(stack_pointer), meter_stop(call))

#endif

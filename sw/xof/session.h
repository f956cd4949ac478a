/* Brackets every use of sw/xof. The functions in between return no errors: a failure is remembered,
 * they go on in bounded time with meaningless data, and the session's end reports it. So nothing
 * that they produced may leave the library unless that returns SPICULE_OK. */
#ifndef SPICULE_XOF_SESSION_H
#define SPICULE_XOF_SESSION_H

#include "xof/sponge.h"

/* Takes the lock and probes the accelerator, for a session that may use the samplers. A handler that
 * has interrupted another session gets SPICULE_ERROR_BUSY. After an error, call nothing else. */
int spicule_xof_open(void);

/* SPICULE_OK if nothing has failed since spicule_xof_open(). Lets a long loop give up early. */
int spicule_xof_status(void);

/* Fails the session with SPICULE_ERROR_ACCELERATOR. It exists only with an accelerator. */
void spicule_xof_fail(void);

/* Wipes what the session left in the accelerator, and checks that it is alive and unfaulted. */
int spicule_xof_close(void);

typedef void spicule_xof_work(const void *job);

/* The most stack that spicule_xof_run() and its work may take, outside a handler. */
#define SPICULE_XOF_WORK_STACK_BYTES (sizeof(spicule_hash) + SPICULE_SPONGE_STACK_BYTES + 64)

/* A whole session in which `work` uses only the sponge. In a handler that has interrupted another
 * session, it sets that one's hash aside meanwhile. */
int spicule_xof_run(spicule_xof_work *work, const void *job);

#endif

/* Sessions on the accelerator. One owns it at a time. An exception handler may borrow the sponge
 * from it, and from another handler: a handler ends before the code that it interrupted goes on. */
#include "xof/session.h"

#include <stdatomic.h>

#include <spicule/hooks.h>
#include <spicule/status.h>

#include "arch/wipe.h"
#include "common/compiler.h"
#include "xof/accelerator/context.h"
#include "xof/accelerator/device.h"

#define SAMPLING (SPICULE_OFFLOAD == SPICULE_OFFLOAD_SAMPLE)
#define SOUND_MASK (SPICULE_STATUS_ALIVE_MASK | SPICULE_STATUS_FAULT_MASK)

static volatile struct {
    atomic_bool owned;
    bool borrowed;
    int8_t error; /* the first, or SPICULE_OK */
} session;

bool spicule_accelerator_fail(int error)
{
    if (session.error == SPICULE_OK)
        session.error = (int8_t)error;
    ACCELERATOR->zeroize = 1;
    return false;
}

bool spicule_accelerator_is_borrowed(void)
{
    return session.borrowed;
}

/* Alive, unfaulted, and with none of the `forbidden` status bits. */
ALWAYS_INLINE bool is_sound(uint32_t forbidden)
{
    return status_is(SOUND_MASK | forbidden, SPICULE_STATUS_ALIVE_VALUE) &&
           session.error == SPICULE_OK;
}

/* A higher level, more slots or an unused part do no harm. */
ALWAYS_INLINE bool is_suitable(uint32_t id)
{
    const uint32_t parts = (SPICULE_DMA ? SPICULE_ID_DMA_MASK : 0) |
                           (SPICULE_GAUSSIAN ? SPICULE_ID_GAUSSIAN_MASK : 0);
    return (id & (SPICULE_ID_MAGIC_MASK | SPICULE_ID_VERSION_MASK | parts)) ==
               (SPICULE_ID_MAGIC_VALUE | SPICULE_ID_VERSION_VALUE | parts) &&
           (id & SPICULE_ID_OFFLOAD_MASK) >> SPICULE_ID_OFFLOAD_SHIFT >= SPICULE_OFFLOAD &&
           (!SAMPLING || (id & SPICULE_ID_SLOTS_MASK) >> SPICULE_ID_SLOTS_SHIFT >= SPICULE_SLOTS);
}

bool spicule_accelerator_poll(const volatile uint32_t *reg, uint32_t mask, uint32_t want)
{
    if (is_sound(0))
        for (uint32_t polls = MAX_POLLS; polls; polls--)
            if ((*reg & mask) == want)
                return true;
    return spicule_accelerator_fail(SPICULE_ERROR_ACCELERATOR);
}

ALWAYS_INLINE void unlock(void)
{
    if (!is_handler_mode())
        spicule_unlock();
}

ALWAYS_INLINE void disown(void)
{
    atomic_store_explicit(&session.owned, false, memory_order_release);
    unlock();
}

/* With no session open, whatever is there was left by a reset or a failure. */
OWN_FRAME int start_afresh(void)
{
    ACCELERATOR->zeroize = 1;
    ACCELERATOR->enable = 1;
    session.error = SPICULE_OK;
    if (is_sound(SPICULE_STATUS_LIVE_MASK))
        return SPICULE_OK;
    disown();
    return SPICULE_ERROR_ACCELERATOR;
}

ALWAYS_INLINE int own(void)
{
    if (!is_suitable(ACCELERATOR->id))
        return SPICULE_ERROR_ACCELERATOR;
    if (!is_handler_mode())
        spicule_lock();
    if (atomic_exchange_explicit(&session.owned, true, memory_order_acquire)) {
        unlock();
        return SPICULE_ERROR_BUSY;
    }
    return is_sound(SPICULE_STATUS_LIVE_MASK | SPICULE_STATUS_LOADED_MASK) ? SPICULE_OK
                                                                           : start_afresh();
}

/* Wipes the sponge, and perhaps the samplers. Returns the session's result. */
ALWAYS_INLINE int finish(bool samplers)
{
    if (status_is(SOUND_MASK, SPICULE_STATUS_ALIVE_VALUE)) {
        ACCELERATOR->stop = 1;
        if (samplers)
            ACCELERATOR->wipe = 1;
        if (is_sound(SPICULE_STATUS_LIVE_MASK | (samplers ? SPICULE_STATUS_LOADED_MASK : 0)))
            return SPICULE_OK;
    }
    spicule_accelerator_fail(SPICULE_ERROR_ACCELERATOR);
    return session.error;
}

/* The interrupted session may have failed, or be about to start afresh. Either way it must find the
 * fault still raised, and this one need not fail with it. A failure here fails both. */
OWN_FRAME int borrow(spicule_xof_work *work, const void *job)
{
    const bool was_borrowed = session.borrowed;
    const int8_t earlier_error = session.error;
    const bool was_faulted = ACCELERATOR->status & SPICULE_STATUS_FAULT_MASK;
    session.borrowed = true;
    session.error = SPICULE_OK;
    if (was_faulted)
        ACCELERATOR->enable = 1;

    sponge_context context;
    spicule_context_save(&context);
    work(job);
    const int status = finish(false);
    spicule_context_restore(&context);

    if (was_faulted)
        ACCELERATOR->zeroize = 1;
    if (earlier_error != SPICULE_OK)
        session.error = earlier_error;
    session.borrowed = was_borrowed;
    return status;
}

int spicule_xof_open(void)
{
    return own();
}

int spicule_xof_status(void)
{
    barrier(); /* reads of slots come first, and may fault */
    return is_sound(0) ? SPICULE_OK : SPICULE_ERROR_ACCELERATOR;
}

void spicule_xof_fail(void)
{
    spicule_accelerator_fail(SPICULE_ERROR_ACCELERATOR);
}

int spicule_xof_close(void)
{
    barrier();
    const int status = finish(SAMPLING);
    disown();
    return status;
}

int spicule_xof_run(spicule_xof_work *work, const void *job)
{
    int status = own();
    if (status == SPICULE_OK) {
        work(job);
        status = finish(false);
        disown();
    } else if (status == SPICULE_ERROR_BUSY && is_handler_mode()) {
        /* Erases the saved context too. The caller's own wipe would not reach that deep. */
        status = spicule_leave(borrow(work, job),
                               sizeof(sponge_context) + SPICULE_XOF_WORK_STACK_BYTES);
    }
    return status;
}

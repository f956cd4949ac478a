#include "xof/accelerator/dma.h"

#include <spicule/hooks.h>
#include <spicule/status.h>

#include "common/data_cache.h"
#include "xof/accelerator/device.h"
#include "xof/session.h"

#if SPICULE_DMA

enum { STRETCH_BYTES = 1024 };

static bool is_done(void)
{
    return ACCELERATOR->dma_status & SPICULE_DMA_STATUS_DONE_MASK;
}

/* Waits, for a bounded time, until the transfer has ended or is a stretch further than `*left`.
 * The loop touches no RAM, for which it would contend with the DMA. */
static bool advances(uint32_t *left)
{
    const uint32_t goal = *left > STRETCH_BYTES ? *left - STRETCH_BYTES : 0;
    if (spicule_xof_status() == SPICULE_OK) {
        for (uint32_t polls = MAX_POLLS; polls; polls--) {
            const uint32_t now = ACCELERATOR->dma_length;
            if (now < goal || is_done()) {
                *left = now;
                return true;
            }
        }
    }
    return spicule_accelerator_fail(SPICULE_ERROR_ACCELERATOR);
}

/* The bound is on progress, so it holds for any length, and however long the hook sleeps. */
static bool transfer(uint32_t command, const void *data, size_t len)
{
#if UINTPTR_MAX > UINT32_MAX
    if ((uintptr_t)data + len > UINT32_MAX)
        return spicule_accelerator_fail(SPICULE_ERROR_DMA);
#endif
    uint32_t left = (uint32_t)len;
    barrier();
    ACCELERATOR->dma_address = (uint32_t)(uintptr_t)data;
    ACCELERATOR->dma_length = left;
    ACCELERATOR->dma_control = command;
    for (;;) {
        if (!is_handler_mode())
            spicule_wait();
        if (is_done())
            break;
        if (!advances(&left))
            return false;
    }
    if (spicule_xof_status() != SPICULE_OK)
        return spicule_accelerator_fail(SPICULE_ERROR_ACCELERATOR);
    if (ACCELERATOR->dma_status & SPICULE_DMA_STATUS_ERROR_MASK)
        return spicule_accelerator_fail(SPICULE_ERROR_DMA);
    ACCELERATOR->dma_control = SPICULE_DMA_CONTROL_COMMAND_STOP; /* lowers the interrupt */
    barrier();
    return true;
}

bool spicule_dma_absorb(const uint8_t *in, size_t len)
{
    return wait_for_sponge() && transfer(SPICULE_DMA_CONTROL_COMMAND_ABSORB, in, len) &&
           wait_for_sponge();
}

bool spicule_dma_copy(int32_t *out, unsigned slot, size_t len)
{
    const uint32_t source = slot << SPICULE_DMA_CONTROL_SLOT_SHIFT;
    const bool copied = spicule_xof_status() == SPICULE_OK &&
                        transfer(SPICULE_DMA_CONTROL_COMMAND_COPY | source, out, len);
    forget_cached_data();
    return copied;
}

/* It asks again each time: a higher handler that finds the transfer still draining resumes it. */
bool spicule_dma_pause(void)
{
    uint32_t polls = MAX_POLLS;
    for (; ACCELERATOR->dma_status & SPICULE_DMA_STATUS_ABSORBING_MASK; polls--) {
        if (!polls)
            return spicule_accelerator_fail(SPICULE_ERROR_ACCELERATOR);
        ACCELERATOR->dma_control = SPICULE_DMA_CONTROL_COMMAND_STOP;
    }
    return polls != MAX_POLLS;
}

void spicule_dma_resume(void)
{
    ACCELERATOR->dma_control = SPICULE_DMA_CONTROL_COMMAND_ABSORB;
}

#endif

/* <spicule/hooks.h> on Zephyr's kernel. */
#define DT_DRV_COMPAT spicule_keccak

#include <spicule/hooks.h>
#include <zephyr/devicetree.h>
#include <zephyr/init.h>
#include <zephyr/irq.h>
#include <zephyr/kernel.h>

static K_MUTEX_DEFINE(mutex);

/* The library itself tells a handler from a thread only on Cortex-M. */
static bool in_thread(void)
{
    return !k_is_in_isr() && !k_is_pre_kernel();
}

void spicule_lock(void)
{
    if (in_thread())
        k_mutex_lock(&mutex, K_FOREVER);
}

void spicule_unlock(void)
{
    if (in_thread())
        k_mutex_unlock(&mutex);
}

#if DT_INST_PROP(0, has_dma) && DT_INST_IRQ_HAS_IDX(0, 0)

static K_SEM_DEFINE(finished, 0, 1);

static void on_interrupt(const void *unused)
{
    ARG_UNUSED(unused);
    irq_disable(DT_INST_IRQN(0)); /* The line stays high until the driver lowers it. */
    k_sem_give(&finished);
}

void spicule_wait(void)
{
    if (in_thread()) {
        irq_enable(DT_INST_IRQN(0));
        k_sem_take(&finished, K_MSEC(10));
    }
}

static int connect_interrupt(void)
{
    IRQ_CONNECT(DT_INST_IRQN(0), DT_INST_IRQ(0, priority), on_interrupt, NULL, 0);
    return 0;
}

SYS_INIT(connect_interrupt, PRE_KERNEL_1, CONFIG_KERNEL_INIT_PRIORITY_DEFAULT);

#endif

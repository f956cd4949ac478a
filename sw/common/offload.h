/* The build sets SPICULE_OFFLOAD to one of these levels. Each includes the ones before it. */
#ifndef SPICULE_COMMON_OFFLOAD_H
#define SPICULE_COMMON_OFFLOAD_H

#define SPICULE_OFFLOAD_NONE 0
#define SPICULE_OFFLOAD_PERMUTE 1
#define SPICULE_OFFLOAD_SPONGE 2
#define SPICULE_OFFLOAD_SAMPLE 3

#ifndef SPICULE_OFFLOAD
#error "define SPICULE_OFFLOAD"
#endif

/* 1 if the driver is to use the accelerator's DMA. */
#ifndef SPICULE_DMA
#define SPICULE_DMA 0
#endif

#if SPICULE_DMA && SPICULE_OFFLOAD < SPICULE_OFFLOAD_SPONGE
#error "the DMA needs a sponge in hardware"
#endif

/* 1 if the accelerator has HAETAE's samplers, and the driver is to use them. */
#ifndef SPICULE_GAUSSIAN
#define SPICULE_GAUSSIAN 0
#endif

#if SPICULE_GAUSSIAN && SPICULE_OFFLOAD < SPICULE_OFFLOAD_SAMPLE
#error "HAETAE's samplers need the offload level `sample`"
#endif

#endif

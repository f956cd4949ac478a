/* Erasing a secret in a way that a compiler cannot drop. */
#ifndef SPICULE_WIPE_H
#define SPICULE_WIPE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Any alignment and length; fastest on whole words. */
void spicule_wipe(void *data, size_t len);

#ifdef __cplusplus
}
#endif

#endif

/* What the audit's programs share. The includer defines `buffers`, with the arrays `sig` and `secret`,
 * and returns `first_surprise`: the line of a call that did not go as planned, modulo 256 under
 * Valgrind. */
#ifndef SPICULE_AUDIT_EXPECT_H
#define SPICULE_AUDIT_EXPECT_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "audit.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const uint8_t message[64] = "public", context[] = "audit";
static int first_surprise;

#define EXPECT(condition) expect(condition, __LINE__)
#define SUCCEEDS(call) EXPECT(AUDITED(call) == SPICULE_OK)
#define REFUSES_KEY(call) EXPECT(AUDITED(call) == SPICULE_ERROR_KEY)
#define SIGNS(call) (SUCCEEDS(call), audit_result(buffers.sig, sizeof buffers.sig))
#define fresh_secret(odd, number) fill_secret(buffers.secret, sizeof buffers.secret, odd, number)

static void expect(bool condition, int line)
{
    if (!condition && !first_surprise)
        first_surprise = line;
}

static const uint8_t *fill_secret(uint8_t *secret, size_t len, size_t odd, uint32_t number)
{
    memset(secret, 0x5a, len);
    memcpy(secret + odd, &number, sizeof number);
    audit_free_secret(secret, len);
    return secret + odd;
}

#endif

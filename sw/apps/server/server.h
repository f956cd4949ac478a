/* A request from the host, the reply to it, and the functions that turn one into the other. */
#ifndef SPICULE_SERVER_SERVER_H
#define SPICULE_SERVER_SERVER_H

#include <stddef.h>
#include <stdint.h>

#include "protocol.h"

typedef struct {
    request_header header;
    uint32_t length[FIELD_COUNT];
    uint8_t key[KEY_CAPACITY];
    uint8_t message[MESSAGE_CAPACITY];
    uint8_t context[CONTEXT_CAPACITY];
    uint8_t randomness[RANDOMNESS_CAPACITY];
    uint8_t signature[SIGNATURE_CAPACITY];
} request;

typedef struct {
    reply_header header;
    uint8_t output[OUTPUT_CAPACITY];
    signing_attempt attempts[ATTEMPT_CAPACITY];
} reply;

/* Each returns the reply's status, and sets its output_bytes before it writes any output.
 * `stream` is the one hash that stays open from request to request. */
int serve_signatures(reply *out, const request *in, spicule_hash *stream);
int serve_hash(reply *out, const request *in, spicule_hash *stream);
int serve_chain(reply *out, const request *in);
int serve_kernel_times(reply *out, const request *in);

/* A whole hash by the library's one-call functions. SHA-3 takes only its own `out_len`. */
int hash_at_once(uint32_t function, uint8_t *out, size_t out_len, const uint8_t *msg,
                 size_t msg_len);

#endif

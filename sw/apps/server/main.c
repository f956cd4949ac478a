/* Serves the host's requests, one after another, until it is told to quit. */
#include <stdbool.h>

#include "arch/wipe.h"
#include "boards/board.h"
#include "meter.h"
#include "server.h"

#define EXIT_OUT_OF_STEP 2

static request in;
static reply out;
static spicule_hash stream;

static const struct {
    uint8_t *data;
    uint32_t capacity;
} fields[FIELD_COUNT] = {
    [FIELD_KEY] = {in.key, sizeof in.key},
    [FIELD_MESSAGE] = {in.message, sizeof in.message},
    [FIELD_CONTEXT] = {in.context, sizeof in.context},
    [FIELD_RANDOMNESS] = {in.randomness, sizeof in.randomness},
    [FIELD_SIGNATURE] = {in.signature, sizeof in.signature},
};

static uint32_t part_that_fits(unsigned field, uint32_t length)
{
    return length < fields[field].capacity ? length : fields[field].capacity;
}

/* False if a field is too long. It is read to its end even so, to stay in step with the host. */
static bool receive_fields(void)
{
    bool all_fit = true;
    board_read(in.length, sizeof in.length);
    for (unsigned field = 0; field < FIELD_COUNT; field++) {
        all_fit &= in.length[field] <= fields[field].capacity;
        for (uint32_t left = in.length[field], part; left > 0; left -= part) {
            part = part_that_fits(field, left);
            board_read(fields[field].data, part);
        }
    }
    return all_fit;
}

static int serve(void)
{
    switch (in.header.operation) {
    case OPERATION_QUIT:
        return SPICULE_OK;
    case OPERATION_KEYGEN:
    case OPERATION_PUBLIC_KEY:
    case OPERATION_SIGN:
    case OPERATION_VERIFY:
    case OPERATION_MU_INIT_PRIVATE:
    case OPERATION_MU_INIT_PUBLIC:
        return serve_signatures(&out, &in, &stream);
    case OPERATION_HASH:
    case OPERATION_HASH_INIT:
    case OPERATION_CSHAKE_INIT:
    case OPERATION_HASH_UPDATE:
    case OPERATION_HASH_SQUEEZE:
    case OPERATION_HASH_FINAL:
        return serve_hash(&out, &in, &stream);
    case OPERATION_HASH_CHAIN:
        return serve_chain(&out, &in);
    case OPERATION_KERNEL_TIMES:
        return serve_kernel_times(&out, &in);
    default:
        return SERVER_ERROR_REQUEST;
    }
}

static void send_reply(int status)
{
    reply_header header = out.header;
    header.marker = REPLY_MARKER;
    header.status = (uint32_t)status;
    if (status != SPICULE_OK) {
        header.output_bytes = 0;
    }
    board_write(&header, sizeof header);
    board_write(out.output, header.output_bytes);
    board_write(out.attempts, header.attempts * sizeof out.attempts[0]);
}

static void forget_request(void)
{
    for (unsigned field = 0; field < FIELD_COUNT; field++) {
        spicule_wipe(fields[field].data, part_that_fits(field, in.length[field]));
    }
    spicule_wipe(out.output, out.header.output_bytes);
    spicule_wipe(&out.header, sizeof out.header);
}

int main(void)
{
    do {
        board_read(&in.header, sizeof in.header);
        if (in.header.marker != REQUEST_MARKER) {
            board_print("The request is garbled.\n");
            return EXIT_OUT_OF_STEP;
        }
        meter_attach(&out, in.header.measure_stack != 0);
        const bool well_formed = receive_fields() && in.header.output_bytes <= OUTPUT_CAPACITY;
        const int status = well_formed ? serve() : SERVER_ERROR_REQUEST;
        /* A stream that has lost a piece must never give a digest. */
        if (status != SPICULE_OK || in.header.operation == OPERATION_QUIT) {
            spicule_wipe(&stream, sizeof stream);
        }
        send_reply(status);
        forget_request();
    } while (in.header.operation != OPERATION_QUIT);
    return 0;
}

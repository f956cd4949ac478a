/* The server answers each request with a well-formed reply, and then keeps nothing of it.
 * Input: the bytes from the host. */
#include <setjmp.h>

#include "fuzz.h"

#define main server_main
#include "apps/server/main.c"

uint32_t board_stack_limit[64], *stack_pointer = board_stack_limit + 64;
uint8_t board_library_data_start[1], board_library_data_end[1];
uint8_t board_library_bss_start[1], board_library_bss_end[1];

static input from_host;
static jmp_buf host_is_silent;
static size_t reply_bytes_due;

static bool is_erased(void *data, size_t len)
{
    static const uint8_t erased[sizeof(request)];
    return memcmp(data, erased, len) == 0;
}

void board_read(void *data, size_t len)
{
    assert(reply_bytes_due == 0);
    if (data == &in.header)
        assert(is_erased(in.key, sizeof in.key) && is_erased(in.randomness, sizeof in.randomness) &&
               is_erased(out.output, sizeof out.output));
    if (len > from_host.left)
        longjmp(host_is_silent, 1);
    memcpy(data, take(&from_host, len).next, len);
}

void board_write(const void *data, size_t len)
{
    if (reply_bytes_due > 0 || len == 0) {
        assert(len <= reply_bytes_due);
        reply_bytes_due -= len;
        return;
    }
    const reply_header *header = data;
    assert(len == sizeof *header && header->marker == REPLY_MARKER);
    assert(header->output_bytes <= (header->status == SPICULE_OK ? OUTPUT_CAPACITY : 0));
    assert(header->attempts <= ATTEMPT_CAPACITY);
    reply_bytes_due = header->output_bytes + header->attempts * sizeof(signing_attempt);
}

void board_print(const char *)
{
}

uint32_t board_cycles(void)
{
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    from_host = (input){data, size};
    memset(&in, 0, sizeof in);
    memset(&out, 0, sizeof out);
    memset(&stream, 0, sizeof stream);
    if (!setjmp(host_is_silent))
        server_main();
    return 0;
}

/* The board's end of the serial line passes on the sound frames, in order, up to the first that is
 * not. Input: any number of a byte, a length in two bytes and a body. If the byte is even, the body
 * is framed with its CRC, which a fuzzer could not guess. Otherwise it goes on the line as it is. */
#include <setjmp.h>

#include "fuzz.h"

#define BOARD_SETTINGS "board=none"
#include "boards/serial/link.c"

static jmp_buf stopped;
static input line;

uint8_t serial_get(void)
{
    if (!line.left)
        longjmp(stopped, 1);
    return (uint8_t)take_number(&line, 1);
}

void serial_put(uint8_t)
{
}

void board_restart(void)
{
    longjmp(stopped, 1);
}

bool board_counts_cycles(void)
{
    return true;
}

enum { MOST_INPUT = 1 << 14 };

/* A frame of three input bytes takes at most ten on the line. */
static uint8_t wire[4 * MOST_INPUT + 16], sound[MOST_INPUT], delivered[MOST_INPUT];
static size_t wire_len, sound_len, delivered_len;

static void put_escaped(uint8_t byte)
{
    if (byte == SLIP_END || byte == SLIP_ESCAPE) {
        wire[wire_len++] = SLIP_ESCAPE;
        byte = byte == SLIP_END ? SLIP_ESCAPED_END : SLIP_ESCAPED_ESCAPE;
    }
    wire[wire_len++] = byte;
}

static void put_frame(input body)
{
    uint32_t crc = CRC_START;
    wire[wire_len++] = SLIP_END;
    for (size_t i = 0; i < body.left; i++) {
        crc = crc_step(crc, body.next[i]);
        put_escaped(body.next[i]);
    }
    for (unsigned i = 0; i < CRC_BYTES; i++)
        put_escaped((uint8_t)(~crc >> 8 * i));
    wire[wire_len++] = SLIP_END;
}

/* Fills `wire` and `sound`. Returns whether raw bytes may hold further sound frames. */
static bool transmit(input in)
{
    enum { SOUND, BROKEN, UNKNOWN } state = SOUND;
    wire_len = sound_len = 0;
    for (uint8_t number = 0; in.left; number++) {
        const bool framed = take_number(&in, 1) % 2 == 0;
        input body = take(&in, take_number(&in, 2));
        if (framed) {
            put_frame(body);
        } else {
            memcpy(wire + wire_len, body.next, body.left);
            wire_len += body.left;
        }
        if (state != SOUND)
            continue;
        if (framed && body.left >= HEADER_BYTES && take_number(&body, 1) == KIND_DATA &&
            take_number(&body, 1) == number && body.left <= PAYLOAD_CAPACITY) {
            memcpy(sound + sound_len, body.next, body.left);
            sound_len += body.left;
        } else {
            state = framed ? BROKEN : UNKNOWN;
        }
    }
    return state == UNKNOWN;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > MOST_INPUT)
        return -1;
    const bool may_be_more = transmit((input){data, size});
    line = (input){wire, wire_len};
    unread_bytes = delivered_len = frames_sent = frames_received = 0;
    if (!setjmp(stopped))
        for (;; delivered_len++)
            board_read(&delivered[delivered_len], 1);
    assert(may_be_more ? delivered_len >= sound_len : delivered_len == sound_len);
    assert(memcmp(delivered, sound, sound_len) == 0);
    return 0;
}

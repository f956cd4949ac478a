/* board_read() and board_write() over a UART, in the frames of sim/spicule/device/frames.py. */
#include <string.h>

#include "arch/wipe.h"
#include "frames.h"
#include "link.h"

enum { KIND, NUMBER, HEADER_BYTES, CRC_BYTES = 4 };

#define CRC_START 0xffffffffu
#define CRC_POLYNOMIAL 0xedb88320u
#define CRC_RESIDUE 0xdebb20e3u /* of any bytes followed by their CRC */

static uint8_t received[HEADER_BYTES + PAYLOAD_CAPACITY + CRC_BYTES];
static uint8_t *unread;
static size_t unread_bytes;
static uint8_t frames_sent, frames_received;
static uint32_t sent_crc;
static bool is_open;

/* No table, since the bytes may be secret. */
static uint32_t crc_step(uint32_t crc, uint8_t byte)
{
    crc ^= byte;
    for (unsigned bit = 0; bit < 8; bit++) {
        crc = crc >> 1 ^ (CRC_POLYNOMIAL & -(crc & 1));
    }
    return crc;
}

static void send_bytes(const void *data, size_t len)
{
    for (const uint8_t *next = data; len > 0; len--, next++) {
        sent_crc = crc_step(sent_crc, *next);
        if (*next == SLIP_END || *next == SLIP_ESCAPE) {
            serial_put(SLIP_ESCAPE);
            serial_put(*next == SLIP_END ? SLIP_ESCAPED_END : SLIP_ESCAPED_ESCAPE);
        } else {
            serial_put(*next);
        }
    }
}

static void begin_frame(uint8_t kind)
{
    const uint8_t header[] = {kind, frames_sent++};
    serial_put(SLIP_END);
    sent_crc = CRC_START;
    send_bytes(header, sizeof header);
}

static void end_frame(void)
{
    const uint32_t crc = ~sent_crc;
    send_bytes(&crc, sizeof crc);
    serial_put(SLIP_END);
    serial_put(SLIP_END);
}

static void send_frame(uint8_t kind, const void *payload, size_t len)
{
    begin_frame(kind);
    send_bytes(payload, len);
    end_frame();
}

/* Fills `received`. False if the frame is damaged. */
static bool receive_frame(void)
{
    uint32_t crc = CRC_START;
    size_t len = 0;
    bool escaped = false, intact = true;
    for (uint8_t byte; (byte = serial_get()) != SLIP_END || len == 0;) {
        if (byte == SLIP_END || byte == SLIP_ESCAPE) {
            escaped = byte == SLIP_ESCAPE;
            continue;
        }
        if (escaped) {
            intact &= byte == SLIP_ESCAPED_END || byte == SLIP_ESCAPED_ESCAPE;
            byte = byte == SLIP_ESCAPED_END ? SLIP_END : SLIP_ESCAPE;
            escaped = false;
        }
        crc = crc_step(crc, byte);
        if (len < sizeof received) {
            received[len++] = byte;
        } else {
            intact = false;
        }
    }
    unread = received + HEADER_BYTES;
    unread_bytes = len - HEADER_BYTES - CRC_BYTES;
    return intact && len >= HEADER_BYTES + CRC_BYTES && crc == CRC_RESIDUE;
}

static void send_identity(const uint8_t nonce[NONCE_BYTES])
{
    const uint8_t facts[] = {LINK_VERSION, board_counts_cycles()};
    begin_frame(KIND_IDENTITY);
    send_bytes(nonce, NONCE_BYTES);
    send_bytes(facts, sizeof facts);
    send_bytes(BOARD_SETTINGS, sizeof BOARD_SETTINGS - 1);
    end_frame();
}

/* Anything but the next piece of the stream ends the conversation, and all its secrets. */
static void refill(void)
{
    spicule_wipe(received, sizeof received);
    send_frame(KIND_READY, NULL, 0);
    const bool intact = receive_frame();
    if (intact && received[KIND] == KIND_DATA && received[NUMBER] == frames_received++) {
        is_open = true;
        return;
    }
    if (intact && received[KIND] == KIND_HELLO && unread_bytes == NONCE_BYTES) {
        send_identity(unread);
    } else {
        send_frame(KIND_GARBLED, NULL, 0);
    }
    board_restart();
}

void board_read(void *data, size_t len)
{
    for (uint8_t *next = data; len > 0;) {
        if (unread_bytes == 0) {
            refill();
        }
        const size_t part = len < unread_bytes ? len : unread_bytes;
        memcpy(next, unread, part);
        next += part, len -= part;
        unread += part, unread_bytes -= part;
    }
}

void board_write(const void *data, size_t len)
{
    for (const uint8_t *next = data; len > 0;) {
        const size_t part = len < PAYLOAD_CAPACITY ? len : PAYLOAD_CAPACITY;
        send_frame(KIND_DATA, next, part);
        next += part, len -= part;
    }
}

bool link_is_open(void)
{
    return is_open;
}

void link_report_fault(const char *cause, uint32_t pc)
{
    begin_frame(KIND_FAULT);
    send_bytes(&pc, sizeof pc);
    for (; *cause; cause++) {
        send_bytes(cause, 1);
    }
    end_frame();
}

// The far end of the SoC's UART, bit by bit: 8N1, to and from a file descriptor.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cstdint>

namespace spicule {

class SerialPort {
public:
    explicit SerialPort(int descriptor) : descriptor_(descriptor) {
        fcntl(descriptor_, F_SETFL, O_NONBLOCK);
    }

    // Takes this cycle's level of the SoC's TX, and returns that of its RX.
    bool clock(bool tx) {
        listen(tx);
        return talk();
    }

private:
    static constexpr unsigned kBit = SOC_CYCLES_PER_BIT, kFrame = 10 * kBit;

    // Samples each bit in its middle. Like a real line, it drops what nobody takes.
    void listen(bool level) {
        if (heard_cycles_ == 0 && level) return;
        if (heard_cycles_++ % kBit != kBit / 2) return;
        if (heard_cycles_ < kFrame - kBit) {
            heard_ = static_cast<uint8_t>(heard_ >> 1 | level << 7);
            return;
        }
        heard_cycles_ = 0;
        if (level) [[maybe_unused]] const ssize_t count = write(descriptor_, &heard_, 1);
    }

    bool talk() {
        if (told_cycles_ == kFrame) {
            uint8_t byte;
            told_ = read(descriptor_, &byte, 1) == 1 ? 1u << 9 | byte << 1 : ~0u;
            told_cycles_ = 0;
        }
        return told_ >> told_cycles_++ / kBit & 1;
    }

    const int descriptor_;
    unsigned heard_cycles_ = 0, told_cycles_ = 0, told_ = ~0u;
    uint8_t heard_ = 0;
};

}  // namespace spicule

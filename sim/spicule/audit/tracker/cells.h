// Flash and RAM, as large as any simulated board's, in which each bit is public or secret.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

namespace audit {

struct Cell {
    uint8_t bits, secret;
    uint32_t writer;  // The address of an instruction.
};

class Memory {
public:
    static constexpr uint32_t kFlashBytes = 1 << 20, kRamBase = 0x20000000, kRamBytes = 256 << 10;

    static bool holds(uint32_t address) {
        return address - kRamBase < kRamBytes || address < kFlashBytes;
    }

    Cell &operator[](uint32_t address) {
        if (address - kRamBase < kRamBytes) return ram_[address - kRamBase];
        if (address < kFlashBytes) return flash_[address];
        throw std::runtime_error("an access leaves flash and RAM");
    }

    uint32_t secret_bytes(uint32_t address, uint32_t length) {
        uint32_t count = 0;
        for (uint32_t i = 0; i < length; i++) count += (*this)[address + i].secret != 0;
        return count;
    }

private:
    std::vector<Cell> flash_ = std::vector<Cell>(kFlashBytes), ram_ = std::vector<Cell>(kRamBytes);
};

}  // namespace audit

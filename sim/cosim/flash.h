// The stalls of a flash with wait states. See docs/timing-model.md.
//
// One port reads a line in 1 + wait states cycles. Code and constants each keep their latest line,
// the line after the code's is read ahead, and a cache may hold lines of both.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace spicule {

class Flash {
public:
    struct Settings {
        unsigned wait_states, line_bytes, cache_bytes;  // The sizes are powers of two, or no cache.
    };

    explicit Flash(const Settings &settings)
        : wait_states_(settings.wait_states),
          line_shift_(static_cast<unsigned>(__builtin_ctz(settings.line_bytes))),
          sets_(settings.cache_bytes / settings.line_bytes / kWays, {kNone, kNone, kNone, kNone}) {}

    bool is_slow() const { return wait_states_ != 0; }

    // The stall of an instruction that could otherwise issue in cycle `now`.
    unsigned fetch(uint32_t address, unsigned bytes, uint64_t now) {
        unsigned stall = 0;
        for (uint32_t line = line_of(address); line <= line_of(address + bytes - 1); line++)
            if (line != code_line_) stall += enter(line, now + stall);
        return stall;
    }

    // The stall of a load. It goes first, and so delays the read ahead.
    unsigned load(uint32_t address, unsigned bytes, uint64_t now) {
        unsigned stall = 0;
        for (uint32_t line = line_of(address); line <= line_of(address + bytes - 1); line++) {
            if (line == data_line_) continue;
            data_line_ = line;
            if (use_cache(line)) continue;
            if (ahead_ready_ > now + stall) ahead_ready_ += 1 + wait_states_;
            stall += wait_states_;
        }
        return stall;
    }

private:
    static constexpr unsigned kWays = 4;
    static constexpr uint32_t kNone = UINT32_MAX - 1;  // Neither a line nor the one before a line.

    uint32_t line_of(uint32_t address) const { return address >> line_shift_; }

    unsigned enter(uint32_t line, uint64_t now) {
        const uint64_t ready = line == code_line_ + 1 ? ahead_ready_ : now + wait_states_;
        const unsigned stall = use_cache(line) || ready < now ? 0 : static_cast<unsigned>(ready - now);
        code_line_ = line;
        ahead_ready_ = now + stall + 1 + wait_states_;
        return stall;
    }

    // Whether the cache held the line. Afterwards it does, in place of the least recently used.
    bool use_cache(uint32_t line) {
        if (sets_.empty()) return false;
        auto &set = sets_[line & (sets_.size() - 1)];
        const auto way = std::find(set.begin(), set.end() - 1, line);
        const bool hit = *way == line;
        std::copy_backward(set.begin(), way, way + 1);
        set.front() = line;
        return hit;
    }

    const unsigned wait_states_, line_shift_;
    std::vector<std::array<uint32_t, kWays>> sets_;  // Each with its latest line first.
    uint32_t code_line_ = kNone, data_line_ = kNone;
    uint64_t ahead_ready_ = 0;
};

}  // namespace spicule

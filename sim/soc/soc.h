// The Verilated SoC, a cycle at a time.
#pragma once

#include <cstdint>

#include "Vsoc.h"
#include "Vsoc___024root.h"
#include "cosim/memory.h"
#include "cosim/transfer.h"
#include "cosim/waves.h"

namespace spicule {

// What a Wishbone port shows in the present cycle.
struct BusCycle {
    bool active, write, acknowledged;
    uint32_t word_address;
    unsigned lanes;
    uint32_t written, read;

    uint32_t address() const { return word_address + (write ? __builtin_ctz(lanes | 16) : 0); }

    // The bus reads whole words.
    Transfer transfer() const {
        if (!write) return {word_address, 4, false, read};
        const unsigned bytes = __builtin_popcount(lanes);
        return {address(), bytes, true, written >> 8 * (address() % 4) & ~0u >> (32 - 8 * bytes)};
    }
};

#define CPU(signal) inside_.soc__DOT__VexRiscv__DOT__##signal
#define SPICULE_BUS_CYCLE(port)                                                                    \
    BusCycle {                                                                                     \
        top_.port##_cyc && top_.port##_stb, top_.port##_we != 0, top_.port##_ack != 0,             \
            top_.port##_adr * 4, top_.port##_sel, top_.port##_dat_w, top_.port##_dat_r             \
    }

class Soc {
public:
    // Just out of reset, from a random state that `seed` fixes. `waves` names an FST file.
    Soc(int seed, const std::string &waves) : top_(randomized(seed)), inside_(*top_.rootp) {
        top_.serial_rx = 1;
        top_.sys_clk = top_.accelerator_clk = 0;
        top_.sys_rst = 1;
        top_.eval();
        for (unsigned i = 0; i < kResetCycles; i++) pulse(true);
        top_.sys_rst = 0;
        top_.eval();
        waves_.open(top_, waves);
    }

    // The accelerator promises that an edge changes nothing while it is not busy and not addressed.
    void clock() {
        pulse(Waves::kWanted || top_.accelerator_busy || top_.accelerator_cyc);
        cycle_++;
    }

    uint64_t cycle() const { return cycle_; }
    void close_waves() { waves_.close(); }

    Memory rom() const { return memory(SOC_ROM_BASE, inside_.soc__DOT__rom); }
    Memory ram() const { return memory(SOC_RAM_BASE, inside_.soc__DOT__sram); }

    // Whether the instruction at pc() retires in this cycle.
    bool retires() const { return CPU(lastStageIsFiring); }
    uint32_t pc() const { return CPU(lastStagePc); }
    uint32_t instruction() const { return CPU(lastStageInstruction); }
    const uint32_t *registers() const { return CPU(RegFilePlugin_regFile).data(); }

    bool traps() const { return CPU(CsrPlugin_interruptJump) || CPU(CsrPlugin_hadException); }
    bool sleeps() const { return CPU(CsrPlugin_inWfi); }
    uint32_t enabled_interrupts() const { return CPU(_zz_CsrPlugin_csrMapping_readDataInit); }

    BusCycle fetch_bus() const { return SPICULE_BUS_CYCLE(fetch); }
    BusCycle data_bus() const { return SPICULE_BUS_CYCLE(data); }
    BusCycle accelerator_bus() const { return SPICULE_BUS_CYCLE(accelerator); }
    bool accelerator_busy() const { return top_.accelerator_busy; }

    bool serial_tx() const { return top_.serial_tx; }
    void set_serial_rx(bool level) { top_.serial_rx = level; }

private:
    static constexpr unsigned kResetCycles = 4;

    template <typename Words> static Memory memory(uint32_t base, Words &words) {
        return {{base, sizeof words}, reinterpret_cast<uint8_t *>(words.data())};
    }

    VerilatedContext *randomized(int seed) {
        context_.threads(1);
        context_.randReset(2);
        context_.randSeed(seed);
        return &context_;
    }

    void pulse(bool accelerator_too) {
        waves_.before_edge(cycle_);
        top_.sys_clk = 1;
        top_.accelerator_clk = accelerator_too;
        top_.eval();
        waves_.after_edge(cycle_);
        top_.sys_clk = top_.accelerator_clk = 0;
        top_.eval();
    }

    VerilatedContext context_;
    Vsoc top_;
    Vsoc___024root &inside_;
    Waves waves_;
    uint64_t cycle_ = 0;
};

#undef CPU
#undef SPICULE_BUS_CYCLE

}  // namespace spicule

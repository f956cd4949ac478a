// Follows Renode's CPU through the program and counts its cycles.
//
// Renode announces a block of instructions before it runs them. They are charged late: when one of
// them touches memory, or when the next block begins and shows whether the last one branched.
#pragma once

#include <vector>

#include "code.h"
#include "cortex_m.h"
#include "flash.h"
#include "m55_pipeline.h"

namespace spicule {

class Core {
public:
    Core(cortex_m::Cpu cpu, const Memory &flash, const Memory &ram);

    uint64_t cycles() const { return cycles_; }
    bool can_run(uint32_t pc) const { return flash_.holds(pc) || ram_.holds(pc); }

    void begin_block(uint32_t pc, uint32_t instructions);

    // The instruction at `pc` has touched memory. False if it may not do so at that alignment.
    bool access(uint32_t pc, uint32_t address, unsigned bytes) {
        reach(pc);
        if (flash_port_.is_slow() && flash_.holds(address))
            charge(flash_port_.load(address, bytes, cycles_));
        if (is_m55()) return access_on_m55(address, bytes);
        const unsigned extra = cortex_m::extra_transfers(address, bytes);
        if (extra == 0) return true;
        charge(extra);
        return before_->kind != Kind::Multiple;
    }

    // The cycle in which the instruction at `pc` puts its next address on the bus.
    uint64_t begin_transfer(uint32_t pc);

    // The same for an address in memory, whose cost `access` counts.
    uint64_t begin_memory_transfer(uint32_t pc);

    // Adds to the latest instruction.
    void charge(uint64_t cycles) {
        cycles_ += cycles;
        latest_->cycles += cycles;
    }

    // A synchronous exception cuts the block short at `pc`.
    void abandon_block(uint32_t pc);
    void enter_exception(uint32_t return_address);
    void return_from_exception();

    std::vector<ProfileEntry> profile() const;

private:
    bool is_m55() const { return cpu_ == cortex_m::Cpu::M55; }

    // During some 32-bit instructions Renode's PC points at the second halfword.
    void reach(uint32_t pc) {
        while (pending_ && next_pc_ <= pc) issue(pc);
    }

    // In an IT block, a load or store has run only if Renode reported its access.
    void issue(uint32_t accessing_pc) {
        Site &site = code_->at(next_pc_);
        const Instruction &instruction = site.instruction;
        const Instruction *effect = &instruction;
        latest_in_it_block_ = it_remaining_ != 0;
        if (latest_in_it_block_) {
            it_remaining_--;
            if (instruction.transfers && accessing_pc - next_pc_ >= instruction.size)
                effect = instruction.size == 2 ? &kSkippedNarrow : &cortex_m::kNothing;
        } else {
            it_remaining_ = instruction.block_length;
        }
        latest_ = &site;
        if (flash_port_.is_slow() && code_ == &flash_)
            charge(flash_port_.fetch(next_pc_, instruction.size, cycles_));
        charge(is_m55() ? m55_.issue(effect == &instruction ? code_->operation(site) : kSkipped)
                        : cortex_m::cycles(cpu_, *before_, *effect));
        before_ = effect;
        next_pc_ += instruction.size;
        pending_--;
        transfers_done_ = 0;
    }

    void finish_block() { reach(kNowhere); }
    void arrive_at(uint32_t pc);
    bool access_on_m55(uint32_t address, unsigned bytes);

    static constexpr uint32_t kNowhere = UINT32_MAX;
    static constexpr Instruction kSkippedNarrow{Kind::Other, Target::None, 2};
    static constexpr m55::Operation kSkipped{};

    const cortex_m::Cpu cpu_;
    Code flash_, ram_;
    Flash flash_port_;
    Code *code_ = &flash_;
    Site reset_{};
    Site *latest_ = &reset_;
    const Instruction *before_ = &cortex_m::kNothing;
    uint64_t cycles_ = 0;
    uint32_t next_pc_ = 0, pending_ = 0;
    unsigned transfers_done_ = 0, it_remaining_ = 0;
    bool latest_in_it_block_ = false, returning_ = false;
    std::vector<unsigned> interrupted_it_blocks_;
    m55::Pipeline m55_;
};

}  // namespace spicule

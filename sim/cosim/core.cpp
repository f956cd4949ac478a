#include "core.h"

#include <utility>

#include "host.h"

namespace spicule {
namespace {

Flash::Settings flash_settings() {
    const auto number = [](const char *name) {
        return static_cast<unsigned>(std::stoul(setting(name)));
    };
    return {number("FLASH_WAIT_STATES"), number("FLASH_LINE_BYTES"), number("FLASH_CACHE_BYTES")};
}

}  // namespace

Core::Core(cortex_m::Cpu cpu, const Memory &flash, const Memory &ram)
    : cpu_(cpu), flash_(flash, is_m55()), ram_(ram, is_m55()), flash_port_(flash_settings()) {}

void Core::begin_block(uint32_t pc, uint32_t instructions) {
    finish_block();
    arrive_at(pc);
    if (std::exchange(returning_, false)) charge(cortex_m::kExceptionReturn);
    pending_ = instructions;
}

void Core::arrive_at(uint32_t pc) {
    if (!can_run(pc)) return;
    code_ = flash_.holds(pc) ? &flash_ : &ram_;
    const Target target = before_->target;
    const bool conditional = before_->conditional || latest_in_it_block_;
    const bool taken = pc != next_pc_ || !conditional;
    if (target != Target::None && (taken || is_m55())) {
        const bool unaligned = pc % 4 && code_->at(pc).instruction.size == 4;
        charge(is_m55() ? m55_.branch(next_pc_, taken, unaligned)
                        : cortex_m::refill(target, unaligned));
        before_ = &cortex_m::kNothing;
    }
    next_pc_ = pc;
}

uint64_t Core::begin_transfer(uint32_t pc) {
    reach(pc);
    if (is_m55()) charge(m55_.port_transfer(transfers_done_));
    return begin_memory_transfer(pc);
}

uint64_t Core::begin_memory_transfer(uint32_t pc) {
    reach(pc);
    const unsigned done = transfers_done_++;
    return cycles_ - (is_m55() ? m55_.address_lead(done) : cortex_m::address_lead(*before_, done));
}

bool Core::access_on_m55(uint32_t address, unsigned bytes) {
    const bool tightly_coupled = can_run(address);
    if (tightly_coupled) charge(m55_.access(address, bytes));
    return (address & (bytes - 1)) == 0 || m55_.latest().access == m55::Access::Scalar;
}

void Core::abandon_block(uint32_t pc) {
    while (pending_ && next_pc_ < pc) issue(kNowhere);
    pending_ = 0;
}

void Core::enter_exception(uint32_t return_address) {
    finish_block();
    arrive_at(return_address);
    charge(std::exchange(returning_, false) ? cortex_m::kTailChain : cortex_m::kExceptionEntry);
    before_ = &cortex_m::kNothing;
    m55_.flush();
    interrupted_it_blocks_.push_back(std::exchange(it_remaining_, 0));
}

void Core::return_from_exception() {
    finish_block();
    before_ = &cortex_m::kNothing;
    m55_.flush();
    returning_ = true;
    if (interrupted_it_blocks_.empty()) return;
    it_remaining_ = interrupted_it_blocks_.back();
    interrupted_it_blocks_.pop_back();
}

std::vector<ProfileEntry> Core::profile() const {
    std::vector<ProfileEntry> entries;
    flash_.append_profile(entries);
    ram_.append_profile(entries);
    return entries;
}

}  // namespace spicule

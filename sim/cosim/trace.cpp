#include "trace.h"

#include <algorithm>
#include <utility>

#include "xof/accelerator/registers.h"

namespace spicule {
namespace {

constexpr uint64_t kCyclesBetweenSends = 1 << 20;

// Two looks at the accelerator's status that lie further apart have useful work between them.
constexpr uint64_t kLongestPollCycles = 64;

bool is_poll(const Transfer &transfer) {
    const uint16_t offset = static_cast<uint16_t>(transfer.address);
    return !transfer.write && (offset == offsetof(spicule_registers, status) ||
                               offset == offsetof(spicule_registers, valid) ||
                               offset == offsetof(spicule_registers, dma_length) ||
                               offset == offsetof(spicule_registers, dma_status));
}

}  // namespace

Trace::Trace(Host &host) : host_(host) {
    uint32_t count;
    host.receive_all(&count, sizeof count);
    starts_.resize(count + 1);
    host.receive_all(starts_.data() + 1, count * sizeof count);
}

void Trace::move(uint64_t cycle, uint32_t pc, uint32_t sp, uint32_t link) {
    if (std::exchange(resuming_, false)) {
        auto task = interrupted_.extract(sp);
        frames_ = task ? std::move(task.mapped()) : std::vector<Frame>{};
    }
    const auto next = std::upper_bound(starts_.begin(), starts_.end(), pc);
    const auto function = static_cast<uint32_t>(next - starts_.begin() - 1);
    const bool is_new = !unwind_to(function, pc, sp);
    if (is_new) push(function, sp, link);

    body_ = starts_[function] + 1;
    body_size_ = (next == starts_.end() ? 0 : *next) - body_;
    return_address_ = frames_.back().return_address;
    if (stack_ == frames_.back().stack) return;
    if (cycle <= poll_limit_) left_since_poll_.emplace_back(stack_, cycle);
    stack_ = frames_.back().stack;
    records_.push_back({is_new && pc < body_ ? Kind::Call : Kind::Run, stack_, cycle, 0});
}

// Stacks grow downwards, so a frame is over once the stack pointer is above where it began. That
// covers longjmp too. A tail call stays under its caller, and ends with it.
bool Trace::unwind_to(uint32_t function, uint32_t pc, uint32_t sp) {
    while (!frames_.empty() && frames_.back().sp < sp) frames_.pop_back();
    const bool at_start = pc == starts_[function];
    for (size_t depth = frames_.size(); depth; depth--) {
        const Frame &frame = frames_[depth - 1];
        if (at_start && frame.sp != sp) break;  // Otherwise it may be a loop back to the start.
        const bool has_returned = !at_start && frame.sp == sp && frame.return_address == pc;
        if (frame.function != function || has_returned) continue;
        frames_.resize(depth);
        return true;
    }
    return false;
}

void Trace::push(uint32_t function, uint32_t sp, uint32_t link) {
    const uint32_t caller = frames_.empty() ? 0 : frames_.back().stack;
    const auto [entry, is_new] = stacks_.try_emplace({caller, function}, stacks_.size() + 1);
    if (is_new) records_.push_back({Kind::Stack, caller, function, 0});
    frames_.push_back({entry->second, function, sp, link});
}

void Trace::enter_handler(uint64_t cycle, uint32_t pc, uint32_t sp, uint32_t link) {
    arrive(cycle, pc, sp, link);
    interrupted_[sp] = std::exchange(frames_, {});
    body_size_ = 0;
    poll_limit_ = 0;
}

void Trace::leave_handler() {
    resuming_ = true;
    body_size_ = 0;
}

// A look at the status of a working accelerator was in vain if another follows at once.
void Trace::access(uint64_t cycle, const Transfer &transfer, uint64_t stall, uint64_t bus_cycles) {
    if (is_poll(transfer) && cycle <= poll_limit_) {
        for (const auto &[stack, end] : left_since_poll_) wait_in(stack, polled_, end);
        waits(polled_, cycle);
    }
    left_since_poll_.clear();
    polled_ = cycle;
    const bool may_repeat = is_poll(transfer) && busy_.second > cycle;
    poll_limit_ = may_repeat ? cycle + kLongestPollCycles + bus_cycles : 0;
    waits(cycle, cycle + stall);
}

void Trace::wait_in(uint32_t stack, uint64_t start, uint64_t end) {
    start = std::max(start, wait_.second);
    if (start >= end) return;
    if (wait_.stack != stack) close(wait_);
    wait_.stack = stack;
    extend(wait_, start, end);
}

void Trace::extend(Record &interval, uint64_t start, uint64_t end) {
    if (start != interval.second) {
        close(interval);
        interval.first = start;
    }
    interval.second = end;
}

void Trace::close(Record &interval) {
    if (interval.first != interval.second) records_.push_back(interval);
    interval.first = interval.second;
}

void Trace::send(uint64_t cycle) {
    close(busy_);
    close(wait_);
    records_.push_back({Kind::Now, 0, cycle, 0});
    host_.send(Event::Trace, records_.data(), records_.size() * sizeof(Record));
    records_.clear();
    next_send_ = cycle + kCyclesBetweenSends;
}

}  // namespace spicule

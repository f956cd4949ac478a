// Where the cycles go: the CPU's call stack over time, and the accelerator's work beside it.
// It knows nothing of the instruction set. sim/spicule/simulator/trace.py reads the records.
#pragma once

#include <map>
#include <vector>

#include "host.h"
#include "transfer.h"

namespace spicule {

class Trace {
public:
    // Reads from the host the count and the ascending addresses of the program's functions.
    explicit Trace(Host &host);

    // The CPU is about to run the code at `pc`. `link` is the register of return addresses.
    void arrive(uint64_t cycle, uint32_t pc, uint32_t sp, uint32_t link) {
        if (pc - body_ >= body_size_ || pc == return_address_) move(cycle, pc, sp, link & ~1u);
        if (cycle >= next_send_) send(cycle);
    }

    // A handler has a call stack of its own. It may return to any task that was interrupted.
    void enter_handler(uint64_t cycle, uint32_t pc, uint32_t sp, uint32_t link);
    void leave_handler();

    // The accelerator works in this cycle.
    void works(uint64_t cycle) { extend(busy_, cycle, cycle + 1); }

    // An access to the accelerator, which held the CPU for `stall` cycles. `bus_cycles` is what the
    // bus adds to each.
    void access(uint64_t cycle, const Transfer &transfer, uint64_t stall, uint64_t bus_cycles);

    // The CPU does nothing but wait for the accelerator.
    void waits(uint64_t start, uint64_t end) { wait_in(stack_, start, end); }

    // Hands the host all that has happened up to `cycle`.
    void send(uint64_t cycle);

private:
    enum class Kind : uint32_t {
        Stack,  // The next number stands for `stack` with a call of function number `first`.
        Call,   // `stack` runs from cycle `first`, because its last function was called,
        Run,    // or for another reason.
        Busy,   // From cycle `first` to `second`.
        Wait,   // The same, in `stack`.
        Now,    // The records are complete up to cycle `first`.
    };

    struct Record {
        Kind kind;
        uint32_t stack;
        uint64_t first, second;
    };

    struct Frame {
        uint32_t stack, function, sp, return_address;  // The last two as they were on entry.
    };

    void move(uint64_t cycle, uint32_t pc, uint32_t sp, uint32_t link);
    bool unwind_to(uint32_t function, uint32_t pc, uint32_t sp);
    void push(uint32_t function, uint32_t sp, uint32_t link);
    void wait_in(uint32_t stack, uint64_t start, uint64_t end);
    void extend(Record &interval, uint64_t start, uint64_t end);
    void close(Record &interval);

    Host &host_;
    std::vector<uint32_t> starts_;  // Function 0 is the code below the first one.
    std::vector<Frame> frames_;
    std::map<uint32_t, std::vector<Frame>> interrupted_;        // By their stack pointer.
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> stacks_;  // Stack 0 is empty.
    std::vector<Record> records_;
    Record busy_{Kind::Busy, 0, 0, 0}, wait_{Kind::Wait, 0, 0, 0};
    uint32_t stack_ = 0, body_ = 0, body_size_ = 0, return_address_ = 0;
    bool resuming_ = false;
    uint64_t next_send_ = 0;
    // The cycles of the latest look at the status and of the last that would repeat it, and the
    // stacks that have ended between the two.
    uint64_t polled_ = 0, poll_limit_ = 0;
    std::vector<std::pair<uint32_t, uint64_t>> left_since_poll_;
};

}  // namespace spicule

// Runs rom.bin on the whole SoC, and talks to the host as the co-simulation library does.
// It only watches: apart from the host link's transfers, every effect comes from the RTL.
#include <fstream>
#include <optional>
#include <utility>
#include <vector>

#include "boards/litex/registers.h"
#include "cosim/bus_trace.h"
#include "cosim/run.h"
#include "serial_port.h"
#include "soc.h"

namespace spicule {
namespace {

constexpr uint32_t kOpcode = 0x7f, kLoad = 0x03, kStore = 0x23, kMret = 0x30200073;
constexpr unsigned kRa = 1, kSp = 2, kPc = 32;
constexpr uint64_t kWatchPeriod = 1 << 16;  // No instruction takes this many cycles.
constexpr Window kAccelerator{SOC_ACCELERATOR_BASE, SOC_ACCELERATOR_BYTES};
constexpr Window kHostLink{HOST_LINK_BASE, sizeof(host_link)};
constexpr Window kRegisters{CSR_BASE, 0x10000};

class Harness final : public Run {
public:
    explicit Harness(Soc &soc) : Run(kHostLink.base, soc.rom(), soc.ram()), soc_(soc) {
        std::ifstream("rom.bin").read(reinterpret_cast<char *>(rom_.bytes), rom_.window.size);
        if (profiling_) profile_.resize((rom_.window.size + ram_.window.size) / 4);
        if (const int port = std::stoi(setting("SERIAL")); port >= 0) serial_.emplace(port);
        if (const int listener = std::stoi(setting("DEBUGGER")); listener >= 0) debug(listener);
        if (const auto path = setting("BUS_TRACE"); !path.empty()) bus_trace_.open(path);
    }

    [[noreturn]] void run() {
        const bool is_observed = profiling_ || trace_ || debugger_;
        for (;; soc_.clock()) {
            if (soc_.cycle() >= next_watch_) watch();
            if (const BusCycle bus = soc_.fetch_bus(); bus.active) check_fetch(bus.word_address);
            if (const BusCycle bus = soc_.data_bus(); bus.active) follow_data(bus);
            if (const BusCycle bus = soc_.accelerator_bus(); bus.active) follow_accelerator(bus);
            if (serial_) soc_.set_serial_rx(serial_->clock(soc_.serial_tx()));
            if (is_observed) observe();
            if (soc_.retires()) {
                has_moved_ |= std::exchange(retired_pc_, soc_.pc()) != soc_.pc();
                if ((soc_.instruction() & kOpcode) == kStore) store_pc_ = soc_.pc();
            }
        }
    }

private:
    // The crossbar never answers for an address that it does not map, so a board would hang.
    void check_fetch(uint32_t address) {
        if (!rom_.window.holds(address) && !ram_.window.holds(address))
            fail(retired_pc_, "jump to an address outside ROM and RAM, near " + hex(address));
    }

    void follow_data(const BusCycle &bus) {
        const uint32_t address = bus.address();
        if (ram_.window.holds(address) || (rom_.window.holds(address) && !bus.write)) return;
        // A store has retired by the time it reaches the bus, and a load waits for it.
        const uint32_t pc = bus.write ? store_pc_ : soc_.pc();
        const bool is_link = kHostLink.holds(address);
        if (!is_link && !kRegisters.holds(address) &&
            !(SOC_HAS_ACCELERATOR && kAccelerator.holds(address)))
            fail(pc, bad_access(bus.transfer()));
        if (!bus.acknowledged) return;
        const Transfer transfer = bus.transfer();
        record(transfer);
        if (!bus.write) return;
        if (is_link) write_host_link(transfer, pc, soc_.cycle());
        if (address == UART_BASE && !serial_) print(static_cast<uint8_t>(transfer.data));
    }

    std::string bad_access(const Transfer &transfer) const {
        if (rom_.window.holds(transfer.address)) return "write to ROM address " + hex(transfer.address);
        return unmapped_access(transfer, ram_, soc_.registers()[kSp]) +
               (kAccelerator.holds(transfer.address) ? ": offload none has no accelerator" : "");
    }

    // The first cycle of an access is its address phase, and the next can end it.
    void follow_accelerator(const BusCycle &bus) {
        if (!bus.acknowledged) {
            access_cycles_++;
            return;
        }
        const uint32_t wait_states = std::exchange(access_cycles_, 0) - 1;
        const uint64_t start = soc_.cycle() - wait_states - 1;
        const Transfer transfer = bus.transfer();
        if (trace_) trace_->access(start, transfer, wait_states, bus_cycles_);
        if (!bus_trace_.is_open()) return;
        const BusAccess access{start, transfer.address, transfer.data,
                               static_cast<uint16_t>(transfer.bytes), transfer.write, wait_states};
        bus_trace_.write(reinterpret_cast<const char *>(&access), sizeof access);
    }

    // An instruction is charged with the cycles since the one before it retired.
    void observe() {
        const uint64_t now = soc_.cycle();
        if (trace_ && soc_.accelerator_busy()) {
            trace_->works(now);
            if (soc_.sleeps()) trace_->waits(now, now + 1);
        }
        const uint32_t *const x = soc_.registers();
        if (trace_ && soc_.traps()) trace_->enter_handler(charged_, retired_pc_, x[kSp], x[kRa]);
        if (!soc_.retires()) return;
        const uint32_t pc = soc_.pc();
        if (profiling_) profile_[index_of(pc)] += now + 1 - charged_;
        if (trace_) {
            trace_->arrive(charged_, pc, x[kSp], x[kRa]);
            if (soc_.instruction() == kMret) trace_->leave_handler();
        }
        if (debugger_) step_debugger(pc, soc_.instruction());
        charged_ = now + 1;
    }

    size_t index_of(uint32_t pc) const {
        return (rom_.window.holds(pc) ? pc : pc - ram_.window.base + rom_.window.size) / 4;
    }

    // It only reads: a write would miss the caches, and the instructions already under way.
    void debug(int listener) {
        Debuggee cpu{"riscv:rv32", "org.gnu.gdb.riscv.cpu", {},
                     [this](unsigned number) {
                         return number == kPc ? debugger_pc_ : soc_.registers()[number];
                     },
                     [](unsigned, uint32_t) { return false; },
                     [this](uint32_t address, bool write) {
                         uint8_t *const byte = ram_.find(address, 1);
                         return write ? nullptr : byte ? byte : rom_.find(address, 1);
                     },
                     [this] { return soc_.cycle(); }};
        for (unsigned number = 0; number < kPc; number++)
            cpu.registers.push_back("x" + std::to_string(number));
        cpu.registers.push_back("pc");
        debugger_ = std::make_unique<Debugger>(listener, std::move(cpu));
    }

    // The registers hold the results of all earlier instructions, but a store may be on its way.
    void step_debugger(uint32_t pc, uint32_t instruction) {
        if (const BusCycle bus = soc_.data_bus(); bus.active && bus.write) {
            const Transfer store = bus.transfer();
            if (uint8_t *bytes = ram_.find(store.address, store.bytes))
                std::memcpy(bytes, &store.data, store.bytes);
        }
        debugger_pc_ = pc;
        if (!debugger_->before_instruction(pc)) fail(pc, "killed by the debugger");
        const bool stores = (instruction & kOpcode) == kStore;
        if (!stores && (instruction & kOpcode) != kLoad) return;
        uint32_t offset = static_cast<uint32_t>(static_cast<int32_t>(instruction) >> 20);
        if (stores) offset = (offset & ~31u) | (instruction >> 7 & 31);
        debugger_->after_access(soc_.registers()[instruction >> 15 & 31] + offset,
                                1u << (instruction >> 12 & 3), stores);
    }

    void watch() {
        const uint64_t now = soc_.cycle();
        if (now >= last_cycle_) exit(0);
        next_watch_ = std::min(now + kWatchPeriod, last_cycle_);
        if (serial_) return;  // A board waits for its line, and halts, in loops of its own.
        if (!std::exchange(has_moved_, false) && !soc_.enabled_interrupts()) fail_asleep(retired_pc_);
        check_silence(retired_pc_, now);
    }

    void report() override {
        bus_trace_.flush();
        if (trace_) trace_->send(charged_);
        if (!profiling_) return;
        std::vector<uint64_t> pairs;
        for (const Window &memory : {rom_.window, ram_.window})
            for (uint32_t pc = memory.base; memory.holds(pc); pc += 4)
                if (const uint64_t cycles = profile_[index_of(pc)])
                    pairs.insert(pairs.end(), {pc, cycles});
        host_.send(Event::Profile, pairs.data(), pairs.size() * sizeof pairs[0]);
    }

    void finish() override { soc_.close_waves(); }

    Soc &soc_;
    const Memory rom_ = soc_.rom(), ram_ = soc_.ram();
    // What a polling loop takes here beyond its time on a Cortex-M.
    const uint64_t bus_cycles_ = wait_states_ + 4;

    std::vector<uint64_t> profile_;  // By index_of().
    std::optional<SerialPort> serial_;
    std::ofstream bus_trace_;

    uint64_t charged_ = 0, next_watch_ = 0;
    uint32_t retired_pc_ = 0, store_pc_ = 0, debugger_pc_ = 0, access_cycles_ = 0;
    bool has_moved_ = true;
};

}  // namespace
}  // namespace spicule

int main() {
    using namespace spicule;
    static Soc soc{std::stoi(setting("SEED")), setting("WAVES")};
    static Harness harness{soc};
    harness.run();
}

// An FST file of a Verilated model's signals, if the model was built with --trace-fst.
#pragma once

#include <cstdint>
#include <string>

#if VM_TRACE_FST
#include "verilated_fst_c.h"
#endif

namespace spicule {

#if VM_TRACE_FST
class Waves {
public:
    static constexpr bool kWanted = true;

    template <typename Model> void open(Model &model, const std::string &path) {
        model.contextp()->traceEverOn(true);
        model.trace(&file_, kAllLevels);
        file_.set_time_unit("ns");
        file_.set_time_resolution("ns");
        file_.open(path.c_str());
    }

    // Cycle n lasts from 10 n to 10 n + 10 ns, and ends with a rising edge.
    void before_edge(uint64_t cycle) { dump(10 * cycle + 5); }
    void after_edge(uint64_t cycle) { dump(10 * cycle + 10); }
    void close() { file_.close(); }

private:
    static constexpr int kAllLevels = 99;

    void dump(uint64_t time) {
        if (file_.isOpen()) file_.dump(time);
    }

    VerilatedFstC file_;
};
#else
struct Waves {
    static constexpr bool kWanted = false;

    template <typename Model> void open(Model &, const std::string &) {}
    void before_edge(uint64_t) {}
    void after_edge(uint64_t) {}
    void close() {}
};
#endif

}  // namespace spicule

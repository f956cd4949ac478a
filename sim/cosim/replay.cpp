// Plays accesses that the SoC's RTL made, each at its cycle, through the lockstep engine.
#include "accelerator.h"
#include "bus_trace.h"

#pragma GCC visibility push(default)

// Overwrites the data of each read, and all wait states. Returns why it could not go on, or null.
extern "C" const char *spicule_replay(spicule::BusAccess *accesses, size_t count, int seed,
                                      size_t *played) {
    using namespace spicule;
    uint8_t nothing;
    DmaPort no_memory(Platform{{}, {{}, &nothing}, {}, {}, nullptr, nullptr});
    const auto accelerator = Accelerator::create(seed, no_memory, {nullptr, ""});
    for (*played = 0; *played < count; ++*played) {
        BusAccess &access = accesses[*played];
        Transfer transfer{access.address, access.bytes, access.write != 0,
                          access.write ? access.data : 0};
        const auto response = accelerator->serve(transfer, access.cycle);
        if (response.failure) return response.failure;
        access.data = transfer.data;
        access.wait_states = static_cast<uint32_t>(response.wait_states);
    }
    return nullptr;
}

#pragma GCC visibility pop

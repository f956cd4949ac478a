// Renode's library of translated code, into which native hooks go in place of its C# ones.
// The names here are those of Renode 1.16.1.
#pragma once

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "transfer.h"

namespace spicule {

struct TranslationLibrary {
    using Serve = void(Transfer &);

    void *handle;

    template <typename Type> Type *find(const std::string &name) const {
        void *symbol = dlsym(handle, name.c_str());
        if (!symbol) {
            std::fprintf(stderr, "this Renode has no %s\n", name.c_str());
            std::_Exit(EXIT_FAILURE);
        }
        return reinterpret_cast<Type *>(symbol);
    }

    template <typename Result = void, typename Argument>
    Result call(const std::string &name, Argument argument) const {
        return find<Result(Argument)>(name)(argument);
    }

    template <typename Hook> void attach(const std::string &name, Hook hook) const {
        call("renode_external_attach__" + name, hook);
    }

    // Sends each access that is not to memory to `serve`.
    template <Serve serve> void attach_bus() const {
        attach_width<serve, 1>("Byte");
        attach_width<serve, 2>("Word");
        attach_width<serve, 4>("DoubleWord");
        attach_width<serve, 8>("QuadWord");
    }

private:
    template <Serve serve, unsigned Bytes> void attach_width(const std::string &width) const {
        attach("FuncUInt64UInt64UInt64__Read" + width + "FromBus", on_read<serve, Bytes>);
        attach("ActionUInt64UInt64UInt64__Write" + width + "ToBus", on_write<serve, Bytes>);
    }

    template <Serve serve, unsigned Bytes> static uint64_t on_read(uint64_t address, uint64_t state) {
        if constexpr (Bytes == 8) {
            const uint64_t low = on_read<serve, 4>(address, state);
            return low | on_read<serve, 4>(address + 4, state) << 32;
        }
        Transfer transfer{static_cast<uint32_t>(address), Bytes, false, 0};
        serve(transfer);
        return transfer.data;
    }

    template <Serve serve, unsigned Bytes>
    static void on_write(uint64_t address, uint64_t value, uint64_t state) {
        if constexpr (Bytes == 8) {
            on_write<serve, 4>(address, value, state);
            return on_write<serve, 4>(address + 4, value >> 32, state);
        }
        Transfer transfer{static_cast<uint32_t>(address), Bytes, true, static_cast<uint32_t>(value)};
        serve(transfer);
    }
};

}  // namespace spicule

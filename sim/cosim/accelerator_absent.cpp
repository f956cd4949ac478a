#include "accelerator.h"

std::unique_ptr<spicule::Accelerator> spicule::Accelerator::create(int, DmaPort &, const Probes &) {
    return nullptr;
}

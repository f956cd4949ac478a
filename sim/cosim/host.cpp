#include "host.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <thread>

namespace spicule {
namespace {

void await(int descriptor, short events) {
    pollfd request{descriptor, events, 0};
    while (poll(&request, 1, -1) < 1) {}
}

}  // namespace

std::string setting(const std::string &name) {
    const char *value = std::getenv(("SPICULE_COSIM_" + name).c_str());
    if (value) return value;
    std::fprintf(stderr, "SPICULE_COSIM_%s is not set\n", name.c_str());
    std::_Exit(EXIT_FAILURE);
}

Host::Host(int input, int events, std::string scratch)
    : input_(input), events_(events), scratch_(std::move(scratch)) {
    const rlimit no_core_file{0, 0};  // It would hold the firmware's keys.
    setrlimit(RLIMIT_CORE, &no_core_file);
    fcntl(input_, F_SETFL, O_NONBLOCK);
    std::thread([this] {
        await(input_, 0);  // A hang-up is reported without being asked for.
        end_process();
    }).detach();
}

void Host::send(Event event, const void *payload, size_t length) {
    const std::lock_guard lock(sending_);
    const uint32_t header[] = {static_cast<uint32_t>(event), static_cast<uint32_t>(length)};
    write_all(header, sizeof header);
    write_all(payload, length);
}

size_t Host::receive(uint8_t *data, size_t length) {
    const ssize_t count = read(input_, data, length);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) return 0;
    if (count <= 0) end_process();
    received_ += static_cast<size_t>(count);
    return static_cast<size_t>(count);
}

void Host::wait_for_input() {
    send(Event::Waiting, &received_, sizeof received_);
    await(input_, POLLIN);
}

void Host::receive_all(void *data, size_t length) {
    for (size_t done = 0; done < length;) {
        await(input_, POLLIN);
        done += receive(static_cast<uint8_t *>(data) + done, length - done);
    }
}

void Host::exit(int32_t status) {
    send(Event::Exit, &status, sizeof status);
    end_process();
}

void Host::fail(uint32_t pc, const std::string &cause) {
    const std::string payload = std::string(reinterpret_cast<const char *>(&pc), sizeof pc) + cause;
    send(Event::Failure, payload.data(), payload.size());
    end_process();
}

void Host::write_all(const void *data, size_t length) {
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(events_, static_cast<const char *>(data) + done, length - done);
        if (count >= 0) done += static_cast<size_t>(count);
        else if (errno != EINTR) end_process();
    }
}

// Renode's own way out waits for the CPU thread, which is the one that usually gets here.
void Host::end_process() {
    ending_.lock();
    std::error_code ignored;
    std::filesystem::remove_all(scratch_, ignored);
    _exit(0);
}

}  // namespace spicule

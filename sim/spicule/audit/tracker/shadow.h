// Arithmetic on values that know which of their bits depend on a secret.
//
// A rule may call a public bit secret, and never the reverse. What it calls secret depends only on
// the operands' public bits.
#pragma once

#include <cstdint>

namespace audit {

struct Value {
    uint64_t bits, secret;

    uint64_t least() const { return bits & ~secret; }
    uint64_t greatest() const { return bits | secret; }
};

constexpr uint64_t all_if(bool condition) { return condition ? ~0ull : 0; }

// The lowest set bit and all above it.
constexpr uint64_t upwards(uint64_t bits) { return bits | (0 - bits); }

inline Value bit_and(Value a, Value b) {
    return {a.bits & b.bits, (a.secret | b.secret) & a.greatest() & b.greatest()};
}

inline Value bit_or(Value a, Value b) {
    return {a.bits | b.bits, (a.secret | b.secret) & ~(a.least() | b.least())};
}

inline Value bit_xor(Value a, Value b) { return {a.bits ^ b.bits, a.secret | b.secret}; }

// Carries grow with the operands, so one that is the same at both extremes is public.
// In: carry is 0 or 1.
inline Value add(Value a, Value b, Value carry) {
    const uint64_t least = a.least() + b.least() + carry.least();
    const uint64_t greatest = a.greatest() + b.greatest() + carry.greatest();
    return {a.bits + b.bits + carry.bits, (least ^ greatest) | a.secret | b.secret};
}

inline Value subtract(Value a, Value b) { return add(a, {~b.bits, b.secret}, {1, 0}); }

inline Value multiply(Value a, Value b) { return {a.bits * b.bits, upwards(a.secret | b.secret)}; }

// Unsigned.
inline Value multiply_high(Value a, Value b) {
    return {uint64_t(__uint128_t(a.bits) * b.bits >> 64), all_if(a.secret | b.secret)};
}

// A division by zero gives zero, as on Arm.
inline Value divide(Value a, Value b, bool is_unsigned) {
    const auto wide = [=](Value x) { return is_unsigned ? __int128_t(x.bits) : int64_t(x.bits); };
    return {b.bits ? uint64_t(wide(a) / wide(b)) : 0, all_if(a.secret | b.secret)};
}

inline Value shift_left(Value a, Value count) {
    if (count.bits > 63) return {0, all_if(count.secret)};
    return {a.bits << count.bits, a.secret << count.bits | all_if(count.secret)};
}

// Copies bit 63.
inline Value shift_right(Value a, Value count) {
    const uint64_t by = count.bits < 63 ? count.bits : 63;
    const auto shifted = [by](int64_t word) { return uint64_t(word >> by); };
    return {shifted(a.bits), shifted(a.secret) | all_if(count.secret)};
}

// The `width` bits from bit `first` up, with their sign. In: both are public.
inline Value signed_field(Value a, Value first, Value width) {
    return shift_right(shift_left(a, {64 - first.bits - width.bits, 0}), {64 - width.bits, 0});
}

inline Value is_zero(Value a) { return {a.bits == 0, a.secret != 0 && a.least() == 0}; }

// Of the low word.
inline Value leading_zeros(Value a) {
    const auto word = uint32_t(a.bits);
    return {word ? uint64_t(__builtin_clz(word)) : 32, all_if(a.secret) & 63};
}

// In: condition is 0 or 1.
inline Value select(Value condition, Value a, Value b) {
    const Value chosen = condition.bits ? a : b;
    if (!condition.secret) return chosen;
    return {chosen.bits, a.secret | b.secret | (a.bits ^ b.bits)};
}

}  // namespace audit

// libFuzzer's entry points. MOTE_FUZZ_TRY names one of the functions in promises.h.
#include <algorithm>
#include <cstdint>
#include <random>
#include <string>

#include "fuzz/promises.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mote::fuzz::MOTE_FUZZ_TRY({reinterpret_cast<const char*>(data), size});
    return 0;
}

// Changing bytes mostly breaks the syntax, so half the time a whole number is swapped for an awkward one.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    constexpr std::string_view awkward[] = {"0",    "-0",  "1",     "-1",    "2",      "0.5",        "0.999999", "1e-4",
                                            "1e-9", "255", "1e-30", "1e-45", "1e-320", "1000",       "10000",    "1e6",
                                            "-1e6", "2e7", "1e9",   "-1e9",  "1e12",   "4294967295", "1e308"};
    constexpr std::string_view in_a_number = "0123456789.-";
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    const std::size_t digit = text.find_first_of("0123456789", random() % (size + 1));
    if (random() % 2 == 0 || digit == std::string::npos) return LLVMFuzzerMutate(data, size, most);

    const std::size_t start = text.find_last_not_of(in_a_number, digit) + 1;
    text.replace(start, text.find_first_not_of(in_a_number, digit) - start, awkward[random() % std::size(awkward)]);
    return text.copy(reinterpret_cast<char*>(data), most);
}
// NOLINTEND(readability-identifier-naming)

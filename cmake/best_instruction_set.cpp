// Prints Highway's bit for the best of Mote's x86 instruction sets that this processor has, or 0.
#include <hwy/targets.h>

#include <cstdio>

int main() {
    const long long supported = hwy::SupportedTargets() & (HWY_SSE4 | HWY_AVX2 | HWY_AVX3);
    std::printf("%lld", supported & -supported);
}

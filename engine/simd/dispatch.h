// Each kernel is written once over lanes, in a file named *_kernel.cpp, and compiled for every instruction set.
#pragma once

#include "simd/machine.h"

// The copy of a kernel, exported with HWY_EXPORT, that was compiled for an instruction set.
#define MOTE_KERNEL(name, instructions) HWY_DISPATCH_TABLE(name)[(instructions).dispatch_index()]

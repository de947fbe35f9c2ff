# shellcheck shell=bash
# Usage: build_sanitized FOLDER MORE_SANITIZERS TARGET...
# The processor's own instruction set alone, and one unit for each layer, keep the build short.
build_sanitized() {
    ./run tools clang-19 libclang-rt-19-dev
    local flags="-O1 -gline-tables-only -fsanitize=address,undefined${2:+,$2} -fno-sanitize-recover=all"
    flags+=" -D_GLIBCXX_ASSERTIONS -DHWY_COMPILE_ONLY_STATIC -march=native -w"
    cmake -S . -B "$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Sanitized -DMOTE_TESTS=ON \
        -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS="$flags" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
    cmake --build "$1" --target "${@:3}"
}

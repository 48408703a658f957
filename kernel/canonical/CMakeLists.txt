gridfold_kernel(canonical bindings.cpp)
# GCC for Arm warns of an overflow in std::next_permutation on a range that cannot occur.
target_compile_options(canonical PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)

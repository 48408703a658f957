gridfold_kernel(canonical bindings.cpp)

gridfold_kernel(canonical module.cpp)

gridfold_kernel(text bindings.cpp)

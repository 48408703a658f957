gridfold_kernel(chains bindings.cpp graph.cpp trail.cpp alternating.cpp forcing.cpp)

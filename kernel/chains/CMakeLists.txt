gridfold_kernel(chains module.cpp graph.cpp trail.cpp alternating.cpp forcing.cpp)

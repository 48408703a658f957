gridfold_kernel(bingo bindings.cpp scan.cpp shuffle.cpp wins.cpp)

gridfold_kernel(bingo module.cpp scan.cpp shuffle.cpp wins.cpp)

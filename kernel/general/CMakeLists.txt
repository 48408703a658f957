gridfold_kernel(general
  branching.cpp cage.cpp clauses.cpp diagram.cpp learning.cpp model.cpp module.cpp
  propagation.cpp rules.cpp search.cpp sum.cpp)

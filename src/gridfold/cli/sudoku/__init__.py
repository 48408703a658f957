"""`gridfold sudoku`: one file a command."""

"""`gridfold bingo`: one file a command."""

"""From a file to a table: its bytes, then a sheet of cells, then what each column means."""
